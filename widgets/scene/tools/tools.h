#pragma once

#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

// The gizmos, which select.

/// An arrow for each axis. The hub, or the thing itself, slides it level or over surfaces.
SceneTool moveTool();
/// A ring for each axis, about which the selection turns as one. Actors and markers stay upright.
SceneTool rotateTool();
/// A handle on each face of one object or box of weather; the opposite face stays put. The hub scales the selection
/// evenly.
SceneTool resizeTool();
/// Returns the selected things of the frame's scene, with all that they carry.
Selection thingsToMove(const SceneFrame& frame);
/// Lowers each selected thing onto what is under it.
Document withSelectionDropped(const SceneFrame& frame);

// Tools that add to a scene where they are clicked or dragged.

/// Puts a copy of `stock`, which stands on the origin in a scene of `library`, on the surface under the pointer. A
/// timed charge goes off at the playhead.
SceneTool placeTool(const Document& library, const Path& stock);
/// Puts down a copy of the selected prefab, of the selected copy's, or else of the latest.
SceneTool copyTool();
enum class DrawKind : std::uint8_t { Box, Wall, Floor, Room, Stairs, Ramp };
/// Draws what stands on the surface where the drag began, between there and the pointer. It takes the material of
/// `stock`, which is an object of `library`.
SceneTool drawTool(DrawKind kind, const Document& library, const Path& stock);
enum class OpeningKind : std::uint8_t { Doorway, Window, Hatch };
/// Adds a cutter that goes through a wall or a floor, and through those that adjoin it. With a `door`, which is an
/// object of `library`, it hangs a copy of that in the opening.
SceneTool openingTool(OpeningKind kind, const Document& library = {}, const Path& door = {});
/// Joins the floor of one click to that of the next, with a copy of a ready-made link.
SceneTool linkTool(const NamedEntry<Link>& stock);
/// Adds a route between two clicks. A click on a marker, pickup or actor names it, and any other is a point.
SceneTool routeTool();
/// A tape from one surface to another.
SceneTool measureTool();

struct WalkPaint {
    std::string grid;
    char symbol = wallSymbol;
};
/// Paints a walk grid where the pointer meets its plane. `paint` must outlive it.
SceneTool walkBrush(const WalkPaint& paint);

// Tools that direct the selected actor, from the playhead on.

/// Adds a point to the end of its patrol. Each point has a handle, and a cross that removes it.
SceneTool patrolTool();
/// Scripts it to walk to the pointer.
SceneTool walkTool();
/// Scripts it to aim at the actor or the point under the pointer, and to fire.
SceneTool shootTool();
/// Scripts it to throw at the pointer, by the low arc. It first draws something to throw, if it has to. One who
/// has nothing to throw is given something, which is the `weapon` of `library` if the design has none.
SceneTool throwTool(const Document& library, const std::string& weapon);
/// Points the selected action at what is under the pointer. A shot gets an aim before it, and so does a selected actor.
SceneTool aimTool();
/// Whether the aim tool can point an action of this kind.
bool isAimable(Verb verb);
/// A playhead's place, as a time that reads well in a file and is not after it.
double scriptTime(double playhead);

} // namespace sightline
