#pragma once

#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// The search that gave an actor a plan.
struct WalkerSearch {
    std::string grid;
    Route route;
    Vec3 end{0};              ///< The point that the route leads to.
    std::vector<Cell> opened; ///< By breaches.

    /// None if the actor was on no grid. The plan must not be empty.
    static std::optional<WalkerSearch> of(const SceneRun& run, const Event& plan);
    /// The same, for a way of at least two points through the scene as it starts.
    static std::optional<WalkerSearch> along(const Document& document, const Scene& scene,
                                             std::span<const Vec3> points);
};

} // namespace sightline
