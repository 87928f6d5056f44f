#include "core/analysis/weapons/target_silhouette.h"

#include "core/analysis/weapons/time_to_kill.h"

namespace sightline {

TargetSilhouette::TargetSilhouette(const Character& character, double radius, std::string_view aimAt)
    : m_hitboxes(Hitboxes{character}.placed(
          -(rotationMatrix({180, 0, 0}) *
            (character.parts.find(aimAt) ? character.parts.at(aimAt) : usualPart(character).value).position),
          180)),
      m_radius(radius) {
    const Named<BodyPart> parts = character.hitboxes();
    for (std::size_t index = 0; const std::optional<Solid>& solid : solids()) {
        const BodyPart& part = parts[index++].value;
        m_boxes.push_back({solid ? solid->bounds().grown(radius) : Bounds{},
                           radius == 0 && part.shape == Shape::Box && part.rotation == Vec3{0}});
    }
}

TargetSilhouette::Shot::Shot(const TargetSilhouette& target, Vec3 direction)
    : m_target(target), m_direction(direction) {
    constexpr double leastSlope = 1e-30;
    if (direction.z >= 0)
        return;
    const Vec2 ahead = -direction.z / glm::mix(Vec2{direction}, Vec2{leastSlope}, glm::equal(Vec2{direction}, Vec2{0}));
    for (std::size_t part = 0; part < target.m_boxes.size(); ++part) {
        const PartBox& box = target.m_boxes[part];
        const Vec2 from = glm::min(Vec2{box.low} * ahead, Vec2{box.high} * ahead);
        const Vec2 to = glm::max(Vec2{box.low} * ahead, Vec2{box.high} * ahead);
        if (const Overlap overlap{part, std::max({from.x, from.y, 0.0}), std::min(to.x, to.y)};
            overlap.from <= overlap.to && target.solids()[part]) {
            m_overlaps.push_back(overlap);
            m_farthest = std::max(m_farthest, overlap.to + box.high.z);
        }
    }
}

std::optional<std::size_t> TargetSilhouette::Shot::partHit(double range) const {
    std::optional<std::size_t> first;
    double nearest = infinity;
    for (const auto& [part, from, to] : m_overlaps) {
        const PartBox& box = m_target.m_boxes[part];
        double enter = std::max(from, range - box.high.z);
        if (enter > std::min(to, range - box.low.z) || enter >= nearest)
            continue;
        if (!box.isFilled) {
            const auto passage = m_target.solids()[part]->passage({{0, 0, range}, m_direction}, m_target.m_radius);
            enter = passage ? passage->enter * -m_direction.z : infinity;
        }
        if (enter < nearest) {
            nearest = enter;
            first = part;
        }
    }
    return first;
}

} // namespace sightline
