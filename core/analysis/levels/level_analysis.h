#pragma once

#include "core/base/job_context.h"
#include "core/geometry/mesh.h"
#include "core/model/document.h"
#include "core/model/problems.h"
#include "core/nav/travel_mode.h"

namespace sightline {

class World;

/// Where a scene's player can stand and go.
struct LevelAnalysis {
    struct Setup {
        Document document;
        std::string scene;
        std::shared_ptr<const World> world; ///< It is reused if it holds the scene's objects.

        bool operator==(const Setup&) const = default;
    };
    /// A piece of floor on which the middle of the body can be. It stops about a radius short of walls.
    struct Floor {
        Triangle corners{};     ///< They lie on the floor, to within about a step.
        std::size_t island = 0; ///< A place in `islands`.
    };
    /// Floor that can be walked all over with no drop, jump or link.
    struct Island {
        double area = 0;
        bool isReached = false; ///< From the spawns and the actors; with neither, from the largest floor.
    };
    /// A drop or a jump that the navmesh found, from floor that is reached.
    struct Leap {
        TravelMode travel = TravelMode::Drop;
        Vec3 from{0};
        Vec3 to{0};
    };

    std::vector<Floor> floors; ///< Roofs and ledges that nobody reaches are among them.
    std::vector<Island> islands;
    std::vector<Leap> leaps;
    Bounds reached;                ///< Round the floor that is reached. It is empty if there is none.
    std::vector<Problem> warnings; ///< Those that take a navmesh to see. `ProblemReport` has the rest.

    static LevelAnalysis of(const Setup& setup, const LevelAnalysis* earlier = nullptr, const JobContext& job = {});
};

} // namespace sightline
