#pragma once

#include "core/edit/thing_edits.h"
#include "core/geometry/bounds.h"

/// Edits that lay out the things of one scene.
namespace sightline {

/// That of a copy is the box round its objects, and that of a thing with no shape is the box round its points.
/// Cutters stand out from their walls, so they count only if there is nothing else.
Bounds boundsOfThings(const Document& document, const std::string& scene, std::span<const Path> things);

/// Adds `count` duplicates of the things, each `offset` from the one before. Duplicates of a whole group make a new
/// group. It returns the last ones.
Result<AddedThings> withThingsDuplicated(Document document, const std::string& scene, std::vector<Path> things,
                                         Vec3 offset, int count = 1);

/// Mirrors the things about their middle, across x or for the axis 2 across z. Locked objects stay.
Document withThingsMirrored(Document document, const std::string& scene, std::span<const Path> things, int axis);

/// Lines the things up along an axis. With a `share` of 0 their low sides meet, with 0.5 their middles, and with 1
/// their high sides. The things of a group move as one.
Document withThingsAligned(Document document, const std::string& scene, std::span<const Path> things, int axis,
                           double share);

/// Returns the copies of the same prefabs, the objects of the same shape, size and material, and the markers, pickups,
/// charges and actors of the same kind.
std::vector<Path> thingsLike(const Document& document, const std::string& scene, std::span<const Path> things);

} // namespace sightline
