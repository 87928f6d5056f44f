#pragma once

#include "core/model/character.h"
#include "core/model/document.h"
#include "core/model/grid.h"
#include "core/world/world_state.h"

#include <stop_token>

namespace sightline {

/// Open floor over all of a world, at a height, in cells of half a metre or as much more as keeps it quick to bake.
Grid gridOver(const World& world, double height);

/// With a wall in each cell where the character cannot stand within a step of the grid's height, and in one of any two
/// that it cannot walk between. Elsewhere walls become floor, and other terrains stay. If no cell has a surface to
/// stand on, the grid itself is the ground.
Grid baked(Grid grid, const WorldState& level, const Character& character, const std::stop_token& stop = {});

/// The same in a scene that may have walls which were extruded from this grid. They block just the cells that they
/// stand on, with no room left round them, or each extrusion and bake would thicken them.
Grid bakedInScene(const NamedEntry<Grid>& grid, const std::shared_ptr<const World>& world, const MeshFiles& meshes,
                  const Character& character, const std::stop_token& stop = {});

/// Returns the first scene that walks on a grid, or null.
const NamedEntry<Scene>* sceneWalking(const Document& document, const std::string& grid);

/// Returns `after` with each baked grid baked again, if it, its scene's objects or its character are not as in
/// `before`.
Document withGridsBakedAgain(const Document& before, Document after, const std::stop_token& stop = {});

/// Without the outer rows and columns that are only wall, but for one. It keeps its place in a scene, and no routes.
Grid croppedToFloor(Grid grid);

} // namespace sightline
