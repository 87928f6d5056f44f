#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/levels/scene_routes.h"

namespace sightline {

/// Returns a point as "3, 0, -4.5".
std::string pointText(Vec3 point);
/// Returns how a stretch is covered, in a word.
std::string_view travelText(TravelMode travel);

/// Gives each leg a line with its seconds. For a route with no way, it gives the obstacle first.
Explanation explainRoute(const RouteAnalysis& analysis, const RouteAnalysis::Entry& entry);
/// Says which place the search closes after `step` steps, and why. Once the search has ended, it explains the route.
Explanation explainRouteStep(const RouteAnalysis& analysis, const RouteAnalysis::Entry& entry, std::size_t step);

/// Returns the arrivals that are open after a step. The one that is closed next comes first, and the rest by f.
std::vector<std::size_t> openListAfter(const RouteSearch& search, std::size_t step);

} // namespace sightline
