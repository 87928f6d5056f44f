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
    LookAhead(const World& world, const Motion& motion, double gravity, double radius, double distance, double time);

    /// Returns whether it still holds for one that has flown so far, by then.
    [[nodiscard]] bool holdsFor(double distance, double time) const { return distance <= m_distance && time <= m_time; }
    /// Returns whether it holds, and no object is that near.
    [[nodiscard]] bool isClearFor(double distance, double time) const {
        return holdsFor(distance, time) && distance < m_candidates[0].from;
    }
    [[nodiscard]] Objects objectsWithin(double distance) const {
        Objects objects;
        for (const Candidate& candidate : m_candidates)
            if (candidate.from <= distance)
                objects.push_back(candidate.object);
        return objects;
    }

private:
    struct Candidate {
        std::uint32_t object = 0;
        float from = std::numeric_limits<float>::infinity(); ///< It cannot be met before.
    };

    std::array<Candidate, most> m_candidates; ///< The nearest come first.
    double m_distance = -infinity;
    double m_time = 0;
};

} // namespace sightline
