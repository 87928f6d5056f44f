#pragma once

#include "core/analysis/levels/heat_map.h"

namespace sightline {

/// Fills in a map of arrival, whose spots have been laid. It drops those that none of its spawns can get to.
Status mapArrival(HeatMap& map, const ReachableFloor& reach, const JobContext& job);

} // namespace sightline
