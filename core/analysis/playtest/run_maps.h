#pragma once

#include "core/analysis/levels/heat_map.h"

namespace sightline {

/// Fills in a map of deaths, kills or traffic, whose spots have been laid.
Status mapRuns(HeatMap& map, const JobContext& job);

} // namespace sightline
