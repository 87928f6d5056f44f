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

TargetSilhouette::TargetSilhouette(const Character& character) {
    const Mat3 facing = rotationMatrix({180, 0, 0});
    const Vec3 feet = -(facing * usualPart(character).value.position);
    for (const auto& part : character.hitboxes()) {
        const auto solid = Solid::from(part.value);
        m_solids.push_back(solid ? std::optional{solid->placed(feet, facing)} : std::nullopt);
        m_outlines.push_back({solid ? m_solids.back()->bounds() : Bounds{},
                              solid && solid->shape == Shape::Box && part.value.rotation == Vec3{0}});
        m_bounds.include(m_outlines.back().box);
    }
}

std::optional<std::size_t> TargetSilhouette::partHit(Vec2 slope, double range) const {
    std::optional<std::size_t> first;
    double nearest = infinity; // Metres ahead.
    for (std::size_t part = 0; part < m_solids.size(); ++part) {
        const auto& [box, isFilled] = m_outlines[part];
        const Vec2 front = slope * (range - box.high.z);
        const Vec2 back = slope * (range - box.low.z);
        if (!m_solids[part] || !covers(box, glm::min(front, back), glm::max(front, back)))
            continue;
        double ahead = range - box.high.z;
        if (!isFilled || !covers(box, front, front)) {
            const Vec3 direction = glm::normalize(Vec3{slope, -1});
            const auto passage = m_solids[part]->passage({{0, 0, range}, direction});
            ahead = passage ? passage->enter * -direction.z : infinity;
        }
        if (ahead < nearest) {
            nearest = ahead;
            first = part;
        }
    }
    return first;
}

double TargetSilhouette::highestHit(double range) const {
    return glm::degrees(std::atan2(std::max(m_bounds.high.y, 0.0), range - m_bounds.high.z));
}

double TargetSilhouette::farthestHit(Vec2 slope) const {
    const Vec2 side =
        glm::max(glm::mix(Vec2{m_bounds.high}, -Vec2{m_bounds.low}, glm::lessThan(slope, Vec2{0})), tolerance);
    return std::min(side.x / std::abs(slope.x), side.y / std::abs(slope.y)) + m_bounds.high.z;
}

} // namespace sightline
