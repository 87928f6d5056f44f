#pragma once

#include "core/edit/thing_edits.h"

/// These leave the things of copies to be placed by `resolved`.
namespace sightline {

/// Returns the same things, but with a copy in place of any that are inside it.
std::vector<Path> outermostOf(const Document& document, std::span<const Path> things);

/// Makes a prefab of those of a scene's things that one can hold, and puts a copy in their place. It returns that copy,
/// or none if there are no such things.
AddedThings withPrefabMade(Document document, const std::string& scene, std::span<const Path> things);
AddedThings withCopyAdded(Document document, const std::string& scene, const PrefabCopy& copy);
/// Adds the mirror image of a copy beyond its east side, or for the axis 2 its south side. What was red in it is blue,
/// and the other way round.
AddedThings withMirrorImage(Document document, const Path& copy, int axis);
/// Puts into a copy the things that an edit of `before` has added to its scene. `things` follow their new names.
AddedThings withAddedThingsIn(const Path& copy, const Document& before, AddedThings added);
/// Makes a copy's things the scene's own. Those that are in no group get one.
AddedThings withCopyDetached(Document document, const Path& copy);

} // namespace sightline
