#pragma once

#include "core/base/math.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace sightline {

/// What is due between two ticks, in order of time.
class EventQueue {
public:
    /// Of one instant, commands go first, then all shots, fired or arriving at the server, and then blows and what the
    /// shots hit.
    enum class Kind : std::uint8_t { Command, Shot, Arrival, Blow, Contact };
    struct Entry {
        double instant;
        Kind kind;
        std::uint32_t index;

        auto operator<=>(const Entry&) const = default;
    };

    /// Times that count as equal share one.
    static double instantOf(double time) { return std::round(time / tolerance); }

    void schedule(double time, Kind kind, std::size_t index) {
        m_heap.push_back({instantOf(time), kind, static_cast<std::uint32_t>(index)});
        std::ranges::push_heap(m_heap, std::greater{});
    }
    /// So that booking this many more allocates nothing.
    void makeRoomFor(std::size_t count) { m_heap.reserve(m_heap.size() + count); }

    [[nodiscard]] bool hasDueBy(double time, Kind kind) const {
        return std::ranges::any_of(m_heap, [&, last = instantOf(time)](const Entry& entry) {
            return entry.kind == kind && entry.instant <= last;
        });
    }
    std::optional<Entry> takeDueBy(double time) {
        if (m_heap.empty() || m_heap.front().instant > instantOf(time))
            return std::nullopt;
        std::ranges::pop_heap(m_heap, std::greater{});
        const Entry due = m_heap.back();
        m_heap.pop_back();
        return due;
    }

private:
    std::vector<Entry> m_heap;
};

} // namespace sightline
