#pragma once

#include "core/analysis/levels/floor_spots.h"
#include "core/base/job_context.h"
#include "core/base/result.h"
#include "core/model/document.h"

namespace sightline {

/// Where to stand and how to aim, so that a grenade bursts at a point.
struct Lineups {
    struct Setup {
        Document document;
        std::string scene;
        std::string weapon;
        Vec3 at{0};
        std::optional<Vec3> from; ///< With none, it tries the whole floor.
        double within = 0.5;
        std::shared_ptr<const World> world; ///< It is reused if it holds the scene's objects.
        bool operator==(const Setup&) const = default;
    };
    struct Throw {
        FloorSpot spot;
        Vec2 look{0};
        double time = 0; ///< From the throw to the burst.
        double miss = 0;
        double tolerance = 0; ///< The degrees by which its yaw or its pitch may be off, either way.
    };
    /// What a throw looks like.
    struct Replay {
        std::vector<Vec3> path;
        Vec3 crosshair{0};   ///< The point that it is on, or one far off.
        std::string aimedAt; ///< The object that it is on. It is empty for the sky.
    };

    Setup setup;
    std::optional<Error> fault;
    std::vector<Throw> throws; ///< The most forgiving come first.
    double spacing = 0;        ///< Of the spots that were tried.

    [[nodiscard]] Replay replay(const Throw& chosen) const;

    static Lineups of(const Setup& setup, const Lineups* earlier = nullptr, const JobContext& job = {});
};

} // namespace sightline
