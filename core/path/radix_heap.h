#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace sightline {

/// A queue for searches whose keys never fall. Of equal keys the newest comes first, which leads A* straight on along
/// one of many equally good paths.
class RadixHeap {
public:
    struct Entry {
        std::uint64_t key; ///< The bits of a double that is not negative sort as it does.
        std::uint32_t item;
    };

    void clear() {
        for (std::vector<Entry>& bucket : m_buckets)
            bucket.clear();
        m_filled = m_least = 0;
    }
    [[nodiscard]] bool empty() const { return m_filled == 0; }

    /// A key below the last that was taken counts as that.
    void push(double key, std::uint32_t item) { file({std::max(std::bit_cast<std::uint64_t>(key), m_least), item}); }

    /// Gives the item. Its key is then `least`.
    std::uint32_t pop() {
        if (m_buckets[0].empty()) {
            const int nearest = std::countr_zero(m_filled);
            std::vector<Entry>& bucket = m_buckets[static_cast<std::size_t>(nearest)];
            m_least = std::ranges::min(bucket, {}, &Entry::key).key;
            m_filled ^= std::uint64_t{1} << nearest;
            for (const Entry entry : bucket)
                file(entry);
            bucket.clear();
        }
        const std::uint32_t item = m_buckets[0].back().item;
        m_buckets[0].pop_back();
        m_filled ^= m_buckets[0].empty() ? 1U : 0U;
        return item;
    }
    [[nodiscard]] double least() const { return std::bit_cast<double>(m_least); }

private:
    void file(Entry entry) {
        const auto bucket = static_cast<std::size_t>(std::bit_width(entry.key ^ m_least));
        m_buckets[bucket].push_back(entry);
        m_filled |= std::uint64_t{1} << bucket;
    }

    std::array<std::vector<Entry>, 64> m_buckets; ///< By the highest bit in which a key differs from the least.
    std::uint64_t m_filled = 0;
    std::uint64_t m_least = 0;
};

} // namespace sightline
