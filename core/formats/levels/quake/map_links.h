#pragma once

#include "core/formats/levels/quake/map_solids.h"
#include "core/formats/levels/quake/player_probe.h"

namespace sightline::quake {

/// Returns whether an entity is a teleporter, a push, a ladder or the place that one of them leads to.
bool belongsToLink(const ShapedEntity& owner, std::span<const ShapedEntity> all);

/// Adds the teleporters, pushes, lifts and ladders as links whose ends are on the floor. One with an end that has no
/// floor is left out, with a warning.
void addLinks(std::span<const ShapedEntity> all, const PlayerProbe& probe, LevelDraft& draft, const JobContext& job);

} // namespace sightline::quake
