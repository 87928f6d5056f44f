#pragma once

#include "core/world/world_state.h"

namespace sightline {

/// A spot on a wall or a floor, with all that lies behind it, for a cutter to go through. A place on it is metres to
/// the right and up a wall, or east and south on a floor.
class Opening {
public:
    /// Returns nothing for a surface that is neither about upright nor about level.
    static std::optional<Opening> at(const WorldState& level, Vec3 point, Vec3 normal);

    [[nodiscard]] bool isInWall() const { return m_normal.y == 0; }
    [[nodiscard]] Vec3 point() const { return m_point; }
    [[nodiscard]] Vec3 normal() const { return m_normal; }
    /// Returns how far it goes in, through every wall or slab that adjoins the first.
    [[nodiscard]] double depth() const { return m_depth; }
    /// Returns the height of the higher of the floors on a wall's two sides.
    [[nodiscard]] double floor() const { return m_floor; }

    [[nodiscard]] Vec2 placeOf(Vec3 point) const;
    /// Returns the box that goes right through, between two corners.
    [[nodiscard]] Form boxBetween(Vec2 one, Vec2 other) const;

private:
    [[nodiscard]] double yaw() const;

    Vec3 m_point{0};
    Vec3 m_normal = worldUp;
    double m_depth = 0;
    double m_floor = 0;
};

} // namespace sightline
