#include "core/combat/projectile/look_ahead.h"

namespace sightline {

LookAhead::LookAhead(const World& world, const Motion& motion, double gravity, double radius, double distance,
                     double time) {
    constexpr double seconds = 0.25;
    // This covers the rounding of the tree's floats, and a curve's being longer than its chords.
    constexpr double margin = 1e-3;
    const double stray = std::abs(gravity) * seconds * seconds / 2 + margin;
    const Ray ahead{motion.position, unitOr(motion.velocity, worldUp),
                    glm::length(motion.velocity) * seconds + 3 * stray};
    const auto flownBy = [&](double along) { return (distance + along * (1 - margin) - stray) * (1 - 1e-6); };
    m_time = time + seconds;
    double end = ahead.length;
    std::array<double, most> entries{};
    entries.fill(infinity);
    world.fixedTree().alongBoxes(ahead, stray + radius, [&](std::size_t item, double entry) {
        auto object = static_cast<std::uint32_t>(item);
        for (std::size_t place = 0; place < most; ++place) {
            if (entry < entries[place]) {
                std::swap(entry, entries[place]);
                std::swap(object, m_candidates[place].object);
            }
        }
        // It ends at the nearest that there is no room for.
        return end = std::min(end, entry);
    });
    m_distance = flownBy(end);
    for (std::size_t place = 0; place < most; ++place)
        m_candidates[place].from = static_cast<float>(flownBy(entries[place]));
}

} // namespace sightline
