#pragma once

#include "core/formats/levels/level_import.h"
#include "core/formats/levels/quake/game_rules.h"

/// How a map that Sightline wrote carries its things. The compilers drop keys that start with an underscore.
namespace sightline::quake {

/// Returns the keys of an entity that stands for a thing. Its place is left to the entity's own origin and angle, so
/// that it can be moved in a map editor.
Named<std::string> embeddingKeys(const EmbeddedThing& thing);
/// Returns how far above a thing's feet the origin of its entity is, in the map's units.
double originHeightOf(std::string_view classname);
/// Returns a name that every editor takes for a texture, and that leaves its brushes solid.
std::string textureFor(const std::string& material);

bool isEmbedded(const Entity& entity);
/// Adds the things that a map carries, and gives its brushes their materials back.
void addEmbedded(const QuakeMap& map, ImportedLevel& level);

} // namespace sightline::quake
