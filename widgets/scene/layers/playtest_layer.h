#pragma once

#include "core/analysis/playtest/finding.h"
#include "core/analysis/playtest/lineups.h"
#include "core/analysis/playtest/timings.h"
#include "widgets/viewport/draw_list.h"

namespace sightline {

/// Draws a line between the eyes of each two rival spawns that see each other.
void addExposedSpawns(DrawList& list, const Timings& timings);
/// Draws where two first see each other, and where each of them came from.
void addContact(DrawList& list, const Timings& timings, const Contact& contact);
void addSightlines(DrawList& list, const Timings& timings);
/// Draws each finding's number at its place.
void addFindings(DrawList& list, std::span<const Finding> findings);
/// Draws a line from each killer to its victim.
void addDeaths(DrawList& list, std::span<const Tally::Death> deaths);
/// Colours the floor that has a throw, by the aim that this forgives.
void addLineups(DrawList& list, const Lineups& lineups);
/// Draws a throw's arc, and what the crosshair is on.
void addThrow(DrawList& list, const Lineups::Throw& chosen, const Lineups::Replay& replay);

} // namespace sightline
