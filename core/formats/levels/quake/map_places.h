#pragma once

#include "core/formats/levels/quake/map_solids.h"
#include "core/formats/levels/quake/player_probe.h"

namespace sightline::quake {

bool isSpawn(const Entity& entity);
bool isMonster(const Entity& entity);

/// Adds the spawns, actors, pickups, objectives and hazards, resting on the floor, and counts the entities and brushes
/// that became nothing.
void addPlaces(std::span<const ShapedEntity> all, const PlayerProbe& probe, LevelDraft& draft);

} // namespace sightline::quake
