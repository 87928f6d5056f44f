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

} // namespace sightline
