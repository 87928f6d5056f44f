#pragma once

#include "core/base/result.h"
#include "core/nav/nav_path.h"
#include "core/nav/route_search.h"

#include <functional>

namespace sightline {

/// What goes through a space. Sound ignores hazards, doors and teleporters, and takes ledges and links both ways.
enum class Traveller : std::uint8_t { Walker, Sound };

/// It is given a place and the metres of the walk to it, and returns whether to go on.
using SpotVisitor = std::function<bool(Vec3 spot, double metres)>;

/// Where one body can go in a scene: over its grids if it lists any, and otherwise over a navmesh. Walkers, sound,
/// cover and routes ask only this. One serves a single thread.
class NavSpace {
public:
    virtual ~NavSpace() = default;

    /// Returns whether the space has anything under a point. From where it has not, ways are straight.
    [[nodiscard]] virtual bool hasFloorUnder(Vec3 point) = 0;
    /// Returns the quickest way. If `log` is not null, a navmesh adds its search to it.
    virtual NavPath route(Vec3 from, Vec3 to, RouteSearch* log) = 0;
    /// Returns the length of the shortest way. It is infinite if there is none, and may be if that is past `limit`.
    virtual double metresBetween(Vec3 from, Vec3 to, double limit) = 0;
    /// Visits the places within `limit` metres of plain walking, nearest first.
    virtual void visitSpots(Vec3 from, double limit, const SpotVisitor& visit) = 0;
    /// Returns whether a way from `from` to one point serves for the other too.
    [[nodiscard]] virtual bool isSameGoal(Vec3 from, Vec3 a, Vec3 b) const = 0;
    /// Returns whether a walker who is at a goal as seen from above is on its storey too.
    [[nodiscard]] virtual bool isSameStorey(Vec3 walker, Vec3 goal) const = 0;
    /// Returns why a question could not be answered, once one has been past a limit.
    [[nodiscard]] virtual std::optional<Error> refusal() const { return std::nullopt; }
};

} // namespace sightline
