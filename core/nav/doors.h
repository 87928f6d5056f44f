#pragma once

#include "core/nav/nav_path.h"
#include "core/world/ground_probe.h"

namespace sightline {

/// Objects with `door` that touch each other, and so open as one, as the leaves of a double door do.
struct Door {
    std::vector<std::size_t> objects;
    double seconds = 0; ///< The longest of theirs.
    Bounds bounds;
};

/// Returns false if, seen from above, a straight walk surely keeps farther than `reach` from a door.
bool passesNear(const Door& door, Vec3 from, Vec3 to, double reach);
/// Returns the doors of a level in which they are all shut.
std::vector<Door> doorsOf(const WorldState& level);

/// Tells whether a door, when it is shut, is where a body is.
class DoorShape {
public:
    DoorShape(const WorldState& shut, const Door& door, const Agent& agent);

    /// Returns its heights, and the highest of its floors, over a disc.
    [[nodiscard]] std::pair<HeightRange, double> heightsWithin(Vec2 center, double radius) const;
    [[nodiscard]] bool bars(Vec3 base, double radius) const {
        return heightsWithin(planOf(base), radius).first.overlaps({base.y + m_step, base.y + m_height});
    }

private:
    std::vector<Facet> m_facets;
    double m_step;
    double m_height;
};

/// Splits the walks of a way where they meet a door, with a wait there. One that only brushes a door slides past it.
/// It is for grids, which do not know where doors are.
void addDoorWaits(NavPath& way, const WorldState& shut, std::span<const Door> doors, const Agent& agent);

} // namespace sightline
