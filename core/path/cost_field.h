#pragma once

#include "core/path/walk_map.h"

#include <stop_token>

namespace sightline {

enum class CostDirection : std::uint8_t { FromCell, ToCell };

/// The optimal cost between a free cell and every other, by the map's index. It is infinite where there is no way.
/// The two directions differ on mixed terrain, since a step pays for the cell that it enters.
std::vector<double> costField(const WalkMap& map, int index, CostDirection direction, const std::stop_token& stop);

} // namespace sightline
