#pragma once

#include "widgets/scene/tools/scene_tool.h"

/// The handles of the one selected thing, which show with any gizmo.
namespace sightline {

/// How far a gizmo reaches from its hub.
inline constexpr double gizmoPixels = 74;

/// A charge's radius, or a thinker's field of view.
std::vector<Handle> reachHandles(const SceneFrame& frame, const Camera& camera);
/// The ends of a thing that has two points, as a link does.
std::vector<Handle> endHandles(const SceneFrame& frame, const Camera& camera);
/// A route's places, a cross for each via point, and its line.
std::vector<Handle> routeHandles(const SceneFrame& frame, const Camera& camera);
/// Each corner of a zone's foot, and one above a corner for its height. With `offersBox`, a thing that could have a
/// zone and has none gets them too.
std::vector<Handle> zoneHandles(const SceneFrame& frame, const Camera& camera, bool offersBox);
/// An actor's patrol points.
std::vector<Handle> patrolHandles(const SceneFrame& frame, const Camera& camera);
/// Each arc that an action does not take. A click chooses it.
std::vector<Handle> arcHandles(const SceneFrame& frame, const Camera& camera);

/// Returns the route or link whose line is under a point of the screen, or an empty path.
Path routeOrLinkAt(const SceneFrame& frame, const Camera& camera, QPointF point);

} // namespace sightline
