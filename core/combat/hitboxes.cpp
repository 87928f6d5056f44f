#include "core/combat/hitboxes.h"

namespace sightline {

Hitboxes::Hitboxes(const Character& character) {
    for (const auto& part : character.hitboxes())
        if (const auto& solid = m_solids.emplace_back(Solid::from(part.value)))
            m_reach = std::max(m_reach, glm::length(solid->box().center) + glm::length(solid->box().half));
}

Hitboxes Hitboxes::placed(Vec3 feet, double yaw) const {
    const Mat3 axes = rotationMatrix({yaw, 0, 0});
    Hitboxes moved = *this;
    for (std::optional<Solid>& solid : moved.m_solids)
        if (solid)
            solid = solid->placed(feet, axes);
    return moved;
}

std::optional<PartHit> Hitboxes::firstOn(const Ray& ray, double radius) const {
    std::optional<PartHit> first;
    for (std::size_t part = 0; part < m_solids.size(); ++part)
        if (const auto passage = m_solids[part] ? m_solids[part]->passage(ray, radius) : std::nullopt;
            passage && (!first || passage->enter < first->passage.enter))
            first = {part, *passage};
    return first;
}

} // namespace sightline
