#pragma once

#include "core/model/grid.h"

namespace sightline {

/// A route worth watching: two cells far apart in the grid's largest open region.
Route longRoute(const Grid& grid);

} // namespace sightline
