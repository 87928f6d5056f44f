#pragma once

#include <algorithm>
#include <atomic>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace sightline {

/// A vector that only grows, and whose copies share its items. A copy costs the same however long it is, and never
/// sees what is added to another, so one thread may read a copy while another thread adds to the original.
template <class T>
class AppendOnlyVector {
public:
    using value_type = T;

    AppendOnlyVector() = default;
    explicit AppendOnlyVector(std::vector<T> items)
        : m_size(items.size()), m_block(std::make_shared<Block>(std::move(items), m_size)) {}

    [[nodiscard]] std::size_t size() const { return m_block ? m_size : 0; }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] const T* data() const { return m_block ? m_block->items.data() : nullptr; }
    [[nodiscard]] const T* begin() const { return data(); }
    [[nodiscard]] const T* end() const { return data() + size(); }
    [[nodiscard]] auto rbegin() const { return std::reverse_iterator{end()}; }
    [[nodiscard]] auto rend() const { return std::reverse_iterator{begin()}; }
    const T& operator[](std::size_t index) const { return m_block->items[index]; }
    [[nodiscard]] const T& front() const { return (*this)[0]; }
    [[nodiscard]] const T& back() const { return (*this)[m_size - 1]; }

    void push_back(T item) {
        const std::size_t index = size();
        // The first copy to want the next place takes it, and any other moves to a block of its own.
        if (std::size_t used = index;
            !m_block || index == m_block->items.size() || !m_block->used.compare_exchange_strong(used, index + 1)) {
            std::vector<T> items;
            items.reserve(index + index / 2 + 2);
            items.assign(begin(), end());
            items.resize(items.capacity());
            m_block = std::make_shared<Block>(std::move(items), index + 1);
        }
        m_block->items[index] = std::move(item);
        m_size = index + 1;
    }

private:
    struct Block {
        Block(std::vector<T> room, std::size_t count) : items(std::move(room)), used(count) {}

        std::vector<T> items;
        std::atomic<std::size_t> used;
    };

    std::size_t m_size = 0;
    std::shared_ptr<Block> m_block;
};

} // namespace sightline
