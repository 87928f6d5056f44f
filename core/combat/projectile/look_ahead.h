#pragma once

#include "core/combat/flight.h"
#include "core/world/world.h"

#include <boost/container/static_vector.hpp>

namespace sightline {

/// The few fixed objects that a projectile in still air may meet in the next moments.
///
/// Drag only shortens a flight along the line that it is on now, and gravity takes it no farther from that line than it
/// would in a vacuum. So one query with a ball that large stands for the queries of many ticks. Distances are those
/// that the projectile has flown in all.
class LookAhead {
public:
    static constexpr std::size_t most = 2;
    using Objects = boost::container::static_vector<std::uint32_t, most>;

    /// This one holds for no flight.
    LookAhead() = default;
    /// `step` is about how far the projectile flies in a tick.
    LookAhead(const World& world, const Motion& motion, double gravity, double radius, double step, double distance,
              double time);

    /// Returns whether it still holds for one that has flown so far, by then.
    [[nodiscard]] bool holdsFor(double distance, double time) const { return distance <= m_distance && time <= m_time; }
    /// Returns whether it holds for a part of the flight, and no object is near that.
    [[nodiscard]] bool isClearFor(double from, double to, double time) const {
        return holdsFor(to, time) &&
               std::ranges::none_of(m_candidates, [&](const Candidate& each) { return each.isNear(from, to); });
    }
    [[nodiscard]] Objects objectsBetween(double from, double to) const {
        Objects objects;
        for (const Candidate& candidate : m_candidates)
            if (candidate.isNear(from, to))
                objects.push_back(candidate.object);
        return objects;
    }

private:
    struct Candidate {
        std::uint32_t object = 0;
        /// It can be met only between these distances.
        float first = std::numeric_limits<float>::infinity();
        float last = 0;

        [[nodiscard]] bool isNear(double from, double to) const { return first <= to && last >= from; }
    };

    std::array<Candidate, most> m_candidates; ///< The nearest come first.
    double m_distance = -infinity;
    double m_time = 0;
};

} // namespace sightline
