#include "core/combat/blast/supports.h"

#include "core/world/overlap.h"

namespace sightline {
namespace {

/// A piece this near a fixed object rests on it.
constexpr double restingGap = 0.01;

} // namespace

Supports::Supports(const WorldState& level, std::size_t object)
    : m_level(level), m_whole(*level.world().solid(object)), m_others(level.near(m_whole.bounds().grown(restingGap))) {
    const Solid box = m_whole.box();
    std::erase_if(m_others, [&](std::size_t other) {
        return other == object || level.fieldsOf(other).mass > 0 ||
               !touches(std::bind_front(&Solid::farthest, &box), *level.solid(other), restingGap);
    });
    m_hangs = std::ranges::none_of(m_others, [&](std::size_t other) {
        return level.solid(other)->bounds().low.y < box.bounds().low.y + restingGap;
    });
}

bool Supports::hold(std::vector<Vec3> corners, Vec3 through) const {
    for (Vec3& corner : corners)
        corner = m_whole.center + m_whole.axes * corner;
    // An object that stands on nothing, such as the ground, hangs by its own border, whatever stands on it.
    if (m_hangs)
        return std::ranges::any_of(corners, [through, box = m_whole.box()](Vec3 corner) {
            return glm::any(glm::greaterThan(glm::abs(box.toLocal(corner)) * (1.0 - through), box.half - tolerance));
        });
    const Bounds around = Bounds::of(corners).grown(restingGap);
    return std::ranges::any_of(m_others, [&](std::size_t other) {
        return around.overlaps(m_level.solid(other)->bounds()) &&
               touches(convexOf(corners), *m_level.solid(other), restingGap);
    });
}

} // namespace sightline
