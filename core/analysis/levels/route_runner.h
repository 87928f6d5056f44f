#pragma once

#include "core/analysis/replay/scene_run.h"
#include "core/nav/route.h"

/// Sending an actor along a route, so that a designer can watch it.
namespace sightline {

/// Returns the actor that the route starts at, if the script alone moves it and it has the route's character.
/// Otherwise it returns the name of an actor that is the route's own, and that the scene may not have yet.
std::string runnerOf(const Scene& scene, const NamedEntry<SceneRoute>& route);

/// Scripts the runner to leave at time 0 and pass each stop, and makes the scene long enough for that.
/// The runner's earlier moves are replaced. `measured` must have reached its goal.
Document withRouteRun(Document document, const std::string& scene, const NamedEntry<SceneRoute>& route,
                      const MeasuredRoute& measured);

/// Returns when an actor that started on the route's first stop came to rest on its last, if it did.
std::optional<double> arrivalTime(const SceneRun& run, const std::string& actor, const MeasuredRoute& measured);

} // namespace sightline
