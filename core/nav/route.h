#pragma once

#include "core/base/job_context.h"
#include "core/base/result.h"
#include "core/model/document.h"
#include "core/model/path.h"
#include "core/nav/route_search.h"

namespace sightline {

class World;

/// The quickest way through some places of a scene, or why there is none.
struct MeasuredRoute {
    /// A stretch that is covered in one manner.
    struct Leg {
        TravelMode travel = TravelMode::Walk;
        std::string name;         ///< Of the link or the door.
        std::vector<Vec3> points; ///< They follow the floor, or the arc through the air. A door has one.
        double metres = 0;
        double seconds = 0;
        std::size_t stop = 1; ///< The place in `stops` that it leads toward.
    };
    /// Why a place cannot be reached.
    struct Obstacle {
        std::string cause; ///< Such as "a step of 0.6 m; the limit is 0.4".
        Path field;        ///< What to change to mend it. It may be empty.
        Vec3 position{0};
        std::size_t stop = 1; ///< The place in `stops` that cannot be reached.
    };

    std::vector<Vec3> stops; ///< The floor that the start, each via place and the goal stand for.
    std::vector<Leg> legs;   ///< With an obstacle, they lead to the nearest place that can be reached.
    std::optional<Obstacle> obstacle;
    RouteSearch search; ///< Of each stop to the next, in turn. It is empty unless asked for, and on grids.

    [[nodiscard]] bool isFound() const { return !obstacle; }
    [[nodiscard]] double metres() const;
    [[nodiscard]] double seconds() const;
    /// Returns the points of all the legs, each once.
    [[nodiscard]] std::vector<Vec3> points() const;
    /// Returns where the legs end.
    [[nodiscard]] Vec3 end() const;
};

/// Returns the name of the character that walks a route. It is empty for the stock body.
inline const std::string& walkerNameOf(const Scene& scene, const SceneRoute& route) {
    return route.character.empty() ? scene.player : route.character;
}

struct RouteOptions {
    std::shared_ptr<const World> world; ///< It is reused if it holds the scene's objects.
    bool logsSearch = false;
    JobContext job;
    bool findsCause = true; ///< Without it, an obstacle on a navmesh is not looked into.
};

/// The route need not be one of the scene's. It is refused if it names what is not there, or is past a limit.
Result<MeasuredRoute> measureRoute(const Document& document, const std::string& scene, const SceneRoute& route,
                                   const RouteOptions& options = {});
/// Does the same for many routes of one character, which then share the work of preparing the level.
Result<std::vector<MeasuredRoute>> measureRoutes(const Document& document, const std::string& scene,
                                                 std::span<const SceneRoute> routes, const RouteOptions& options = {});

} // namespace sightline
