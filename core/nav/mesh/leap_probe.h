#pragma once

#include "core/nav/mesh/tile_set.h"
#include "core/nav/traversal.h"

#include <boost/container/static_vector.hpp>

namespace sightline {

/// A drop or a jump that the body has been seen to make.
struct Leap {
    PathLeg leg;
    double hoverTime = 0; ///< The end of its time, in which it only falls, and could as well be moving on.
    bool endsInTrigger = false;
};

/// Makes a drop or a jump with `body`. Returns it if it ends on the mesh or in a trigger, and touches no hazard.
std::optional<Leap> tryLeap(const NavSource& source, const TileSet& tiles, CharacterController& body, TravelMode travel,
                            Vec3 from, Vec3 aim);

/// A look for other floor, from a point on the edge of a navmesh.
struct LeapProbe {
    enum class Edge : std::uint8_t {
        Long,  ///< It looks straight out, and for a body that jumps to either side as well.
        Short, ///< The same, and it tries each way back too, since looks from elsewhere may miss so small a target.
        Corner ///< It looks only straight out, and tries each way back.
    };

    Vec2 point{0}; ///< In cells.
    double height = 0;
    Vec2 outward{0};
    Edge edge = Edge::Long;
    /// Only a change in this box can change what it finds, and then only if it is within the margin of a line.
    Bounds seen;
    double margin = 0;
    boost::container::static_vector<std::array<Vec2, 2>, 3> lines; ///< In metres, as seen from above.
    std::vector<Leap> leaps;

    [[nodiscard]] auto key() const { return std::tuple{point.x, point.y, height, outward.x, outward.y, edge}; }
    [[nodiscard]] bool isNear(const Bounds& change) const;
    /// Sets what it has seen, and `leaps`.
    void run(const NavSource& source, const TileSet& tiles, CharacterController& body);
};

} // namespace sightline
