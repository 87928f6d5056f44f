#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <vector>

namespace sightline {

/// A list whose copies share their items. Copying is constant, and changing an item copies that item, one chunk of
/// pointers and the table of chunks: an undo step costs about what it changed.
template <class T>
class SharedList {
public:
    using value_type = T;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const SharedList* list, std::size_t index) : m_list(list), m_index(index) {}

        const T& operator*() const { return (*m_list)[m_index]; }
        const T* operator->() const { return &**this; }
        Iterator& operator++() {
            ++m_index;
            return *this;
        }
        Iterator operator++(int) { return {m_list, m_index++}; }
        bool operator==(const Iterator&) const = default;

    private:
        const SharedList* m_list = nullptr;
        std::size_t m_index = 0;
    };

    SharedList() = default;
    SharedList(std::initializer_list<T> items) {
        for (const T& item : items)
            push_back(item);
    }

    [[nodiscard]] std::size_t size() const {
        return empty() ? 0 : (m_chunks->size() - 1) * chunkSize + m_chunks->back()->size();
    }
    [[nodiscard]] bool empty() const { return !m_chunks; }
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }
    const T& operator[](std::size_t index) const { return *pointerAt(index); }

    /// The item to change. Use the reference before the list is next copied.
    T& edit(std::size_t index) { return owned(owned(owned(m_chunks)[index / chunkSize])[index % chunkSize]); }

    void push_back(T item) { append(std::make_shared<T>(std::move(item))); }
    /// Adds an item of another list, which the two then share.
    void share(const SharedList& other, std::size_t index) { append(other.pointerAt(index)); }
    void insert(std::size_t index, T item) {
        if (index == size())
            push_back(std::move(item));
        else
            splice(index, 0, {std::make_shared<T>(std::move(item))});
    }
    void erase(std::size_t index) { splice(index, 1, {}); }
    void eraseIf(const auto& test) {
        SharedList kept;
        for (std::size_t index = 0; index < size(); ++index)
            if (!test((*this)[index]))
                kept.append(pointerAt(index));
        *this = std::move(kept);
    }

    /// Shared items are not compared, so finding that little changed is quick.
    bool operator==(const SharedList& other) const {
        if (m_chunks == other.m_chunks)
            return true;
        const auto sameItem = [](const Item& a, const Item& b) { return a == b || *a == *b; };
        const auto sameChunk = [&](const auto& a, const auto& b) {
            return a == b || std::ranges::equal(*a, *b, sameItem);
        };
        return size() == other.size() && std::ranges::equal(*m_chunks, *other.m_chunks, sameChunk);
    }

private:
    using Item = std::shared_ptr<T>;
    using Chunk = std::vector<Item>;
    static constexpr std::size_t chunkSize = 128;

    template <class Part>
    static Part& owned(std::shared_ptr<Part>& part) {
        if (part.use_count() != 1)
            part = part ? std::make_shared<Part>(*part) : std::make_shared<Part>();
        return *part;
    }

    [[nodiscard]] const Item& pointerAt(std::size_t index) const {
        return (*(*m_chunks)[index / chunkSize])[index % chunkSize];
    }

    void append(Item item) {
        auto& chunks = owned(m_chunks);
        if (chunks.empty() || chunks.back()->size() == chunkSize)
            chunks.emplace_back();
        owned(chunks.back()).push_back(std::move(item));
    }

    void splice(std::size_t index, std::size_t removed, const Chunk& added) {
        SharedList spliced;
        for (std::size_t i = 0; i < index; ++i)
            spliced.append(pointerAt(i));
        for (const Item& item : added)
            spliced.append(item);
        for (std::size_t i = index + removed; i < size(); ++i)
            spliced.append(pointerAt(i));
        *this = std::move(spliced);
    }

    std::shared_ptr<std::vector<std::shared_ptr<Chunk>>> m_chunks; ///< Null when empty.
};

} // namespace sightline
