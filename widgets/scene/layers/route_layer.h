#pragma once

#include "core/analysis/levels/scene_routes.h"
#include "widgets/scene/scene_picture.h"

namespace sightline {

/// Draws each route with its seconds and metres, its ghost, and what stops one that has no path.
void addRoutes(DrawList& list, const SceneFrame& frame);
/// Draws the asked route's search as it stood after the frame's step.
void addRouteSearch(DrawList& list, const SceneFrame& frame);

/// Returns a leg's points as they are drawn: a little above the floor, which would otherwise hide parts of the line.
std::vector<Vec3> drawnLineOf(const MeasuredRoute::Leg& leg);
/// Returns such as "5.2 s (+0.4)  ·  20.8 m (+1.6)". `ghost` is the analysis from before the last edit, or null.
QString routeFigures(const RouteAnalysis::Entry& route, const RouteAnalysis* ghost);

} // namespace sightline
