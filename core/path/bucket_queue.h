#pragma once

#include <queue>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace sightline {

/// A queue that sorts only into narrow bands of cost, which takes constant time. A search works through the present
/// band in whatever order it needs, and then advances to the next. `ringSize` is a multiple of 64: the
/// bands ahead that are that quick.
template <class Entry, std::int64_t ringSize>
class BucketQueue {
public:
    /// Empties it. The present band begins at `least`.
    void restart(double least, double bandWidth) {
        while (advance()) {
        }
        m_least = least;
        m_bandsPerCost = 1 / bandWidth;
        m_band = 0;
    }

    /// It also takes all costs below its own.
    [[nodiscard]] std::vector<Entry>& present() { return m_ring[placeOf(m_band)]; }
    [[nodiscard]] bool isAhead(double cost) const { return bandOf(cost) > m_band; }

    void push(double cost, const Entry& entry) {
        const std::int64_t band = std::max(bandOf(cost), m_band);
        if (band - m_band >= ringSize)
            return m_far.push({band, entry});
        m_ring[placeOf(band)].emplace_back() = entry;
        m_filled[placeOf(band) / 64] |= std::uint64_t{1} << placeOf(band) % 64;
    }

    /// Drops what is left in the present band. False if there is no other.
    bool advance() {
        present().clear();
        m_filled[placeOf(m_band) / 64] &= ~(std::uint64_t{1} << placeOf(m_band) % 64);
        const std::int64_t next = std::min(nextInRing(), m_far.empty() ? none : m_far.top().band);
        if (next == none)
            return false;
        for (m_band = next; !m_far.empty() && m_far.top().band == next; m_far.pop())
            present().push_back(m_far.top().entry);
        return true;
    }

private:
    static constexpr std::int64_t none = INT64_MAX;

    struct Far {
        std::int64_t band;
        Entry entry;

        bool operator<(const Far& other) const { return band > other.band; }
    };

    static std::size_t placeOf(std::int64_t band) { return static_cast<std::size_t>(band) % ringSize; }
    [[nodiscard]] std::int64_t bandOf(double cost) const {
        return static_cast<std::int64_t>(std::clamp((cost - m_least) * m_bandsPerCost, 0.0, 0x1p62));
    }
    [[nodiscard]] std::int64_t nextInRing() const {
        for (std::int64_t band = m_band; band < m_band + ringSize; band += 64 - band % 64)
            if (const std::uint64_t filled = m_filled[placeOf(band) / 64] >> band % 64; filled != 0)
                return band + std::countr_zero(filled);
        return none;
    }

    std::vector<std::vector<Entry>> m_ring{ringSize};
    std::array<std::uint64_t, ringSize / 64> m_filled{};
    std::priority_queue<Far> m_far; ///< Those beyond the ring's reach when they came.
    double m_least = 0;
    double m_bandsPerCost = 1;
    std::int64_t m_band = 0;
};

} // namespace sightline
