#include "core/combat/projectile/look_ahead.h"

namespace sightline {

LookAhead::LookAhead(const World& world, const Motion& motion, double gravity, double radius, double step,
                     double distance, double time) {
    // A longer look needs a wider ball, which suits the open and not a crowd of objects. This does well in both.
    constexpr double seconds = 0.17;
    // This covers the rounding of the tree's floats, and a curve's being longer than its chords.
    constexpr double margin = 1e-3;
    const double stray = std::abs(gravity) * seconds * seconds / 2 + margin;
    const Ray ahead{motion.position, unitOr(motion.velocity, worldUp),
                    glm::length(motion.velocity) * seconds + 3 * stray};
    // Gravity may add to the way flown, or take from it, as much as it can turn the projectile aside.
    const auto soonestAt = [&](double along) { return (distance + along * (1 - margin) - stray) * (1 - 1e-6); };
    const auto latestAt = [&](double along) { return (distance + along * (1 + margin) + 3 * stray) * (1 + 1e-6); };
    double end = ahead.length;
    std::array<double, most> entries{};
    entries.fill(infinity);
    const auto consider = [&](std::size_t object) {
        auto [entry, exit] = world.solid(object)->spanOfBox(ahead, stray + radius);
        if (entry > exit || exit < 0 || entry > end)
            return end;
        // It will most likely meet the first that lies ahead, so there is little use in looking past that.
        end = entry > 0 ? std::min(end, entry + 1.2 * step + 2 * stray) : end;
        Candidate candidate{static_cast<std::uint32_t>(object), static_cast<float>(soonestAt(entry)),
                            static_cast<float>(latestAt(exit))};
        for (std::size_t place = 0; place < most; ++place) {
            if (entry < entries[place]) {
                std::swap(entry, entries[place]);
                std::swap(candidate, m_candidates[place]);
            }
        }
        // It ends at the nearest that there is no room for.
        return end = std::min(end, entry);
    };
    world.fixedTree().along(ahead, consider, stray + radius);
    m_distance = soonestAt(end);
    m_time = time + seconds;
}

} // namespace sightline
