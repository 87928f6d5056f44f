#pragma once

#include "core/formats/levels/quake/game_rules.h"

namespace sightline::quake {

/// What fills a brush. A clip stops walkers only.
enum class Contents : std::uint8_t { Solid, Clip, Trigger, Illusion, Water, Slime, Lava, Tool };

Contents contentsOf(const Entity& owner, std::span<const QuakeMap::Face> faces, Game game);
/// Returns the word by which a warning counts such brushes.
const char* kindName(Contents contents);

bool isLadder(const Entity& owner, std::span<const QuakeMap::Face> faces, Game game);
bool isSky(std::string_view texture);
/// Returns the texture on most of the faces that the game draws. There must be a face.
const std::string& mainTexture(std::span<const QuakeMap::Face> faces);

} // namespace sightline::quake
