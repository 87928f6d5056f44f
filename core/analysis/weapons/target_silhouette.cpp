#include "core/analysis/weapons/target_silhouette.h"

#include "core/analysis/weapons/time_to_kill.h"

namespace sightline {
namespace {

/// Whether a box, seen from the front, overlaps a rectangle.
inline bool covers(const Bounds& box, Vec2 low, Vec2 high) {
    return std::max(std::max(low.x - box.high.x, box.low.x - high.x),
                    std::max(low.y - box.high.y, box.low.y - high.y)) <= 0;
}

} // namespace

TargetSilhouette::TargetSilhouette(const Character& character, double radius, std::string_view aimAt)
    : m_hitboxes(Hitboxes{character}.placed(
          -(rotationMatrix({180, 0, 0}) *
            (character.parts.find(aimAt) ? character.parts.at(aimAt) : usualPart(character).value).position),
          180)),
      m_radius(radius) {
    for (const std::optional<Solid>& solid : solids())
        m_bounds.include(m_boxes.emplace_back(solid ? solid->bounds().grown(radius) : Bounds{}));
}

std::optional<std::size_t> TargetSilhouette::partHit(Vec2 slope, double range) const {
    const auto mayHit = [&](std::size_t part) {
        const Vec2 front = slope * (range - m_boxes[part].high.z);
        const Vec2 back = slope * (range - m_boxes[part].low.z);
        return covers(m_boxes[part], glm::min(front, back), glm::max(front, back));
    };
    const auto hit = m_hitboxes.firstOn({{0, 0, range}, glm::normalize(Vec3{slope, -1})}, m_radius, mayHit);
    return hit ? std::optional{hit->part} : std::nullopt;
}

double TargetSilhouette::farthestHit(Vec2 slope) const {
    const Vec2 side =
        glm::max(glm::mix(Vec2{m_bounds.high}, -Vec2{m_bounds.low}, glm::lessThan(slope, Vec2{0})), tolerance);
    return std::min(side.x / std::abs(slope.x), side.y / std::abs(slope.y)) + m_bounds.high.z;
}

} // namespace sightline
