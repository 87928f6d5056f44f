#pragma once

#include "core/model/document.h"
#include "core/model/path.h"

/// Which things of a scene belong together. Objects, actors, markers, pickups and charges can be in a group.
namespace sightline {

/// It is empty for a thing that is in no group.
std::string groupOf(const Document& document, const Path& thing);
std::vector<Path> membersOf(const Document& document, const std::string& scene, const std::string& group);

/// With an empty name, it takes the things out of their groups.
Document withGroupSet(Document document, const std::string& scene, std::span<const Path> things,
                      const std::string& group);
/// Puts the things in a new group, called `wanted` or "wanted 2" and so on.
Document withThingsGrouped(Document document, const std::string& scene, std::span<const Path> things,
                           const std::string& wanted);

/// Duplicates of a whole group make a group of their own, so that they can be picked apart from it.
Document withDuplicatesRegrouped(Document document, const Document& before, std::span<const Path> duplicates);

/// Returns the things and, after them, all that goes where they go: what is in their rooms, and the rest of each group
/// whose solid objects are all among them.
std::vector<Path> withCarried(const Document& document, const std::string& scene, std::vector<Path> things);

} // namespace sightline
