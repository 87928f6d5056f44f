#pragma once

#include "core/edit/grid_edits.h"
#include "core/edit/thing_edits.h"

namespace sightline {

/// Few boxes that do not overlap, and cover just the blocked cells.
std::vector<CellBox> blockedBoxes(const Grid& grid);

inline std::string wallGroupOf(const std::string& grid) {
    return grid + " walls";
}

/// Keeps each scene's walls of a grid with it, when it is renamed.
Document withWallGroupRenamed(Document document, const std::string& oldName, const std::string& newName);

/// Stands a wall on each of those, in a group named after the grid. It takes the place of the grid's earlier one.
Result<AddedThings> withGridExtruded(Document document, const std::string& scene, const std::string& grid,
                                     double height, const std::string& material);

} // namespace sightline
