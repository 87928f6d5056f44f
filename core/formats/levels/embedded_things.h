#pragma once

#include "core/formats/levels/level_import.h"

/// Exported levels carry their things' fields, and what those things need, so that they import again as they were.
namespace sightline {

/// Returns a thing's fields without its notes and extra data, which are for the design's authors alone.
Value exportedFieldsOf(const Document& document, const Path& thing);
/// Returns a scene's gravity and player, and the materials, weapons, characters and machines that it needs.
std::vector<EmbeddedThing> settingsOf(const Document& document, const std::string& name);

/// Adds things to a level. One of the table "objects" only changes the object of its name, unless it has a shape.
/// What cannot be read is left out, with a warning.
void addEmbeddedThings(ImportedLevel& level, std::span<const EmbeddedThing> things);

} // namespace sightline
