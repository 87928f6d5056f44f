#pragma once

#include "widgets/scene/stage.h"
#include "widgets/viewport/draw_list.h"

/// What a stage looks like. Each function adds one layer.
namespace sightline {

DrawList pictureOf(const Stage& stage);

/// Objects, actors with their labels, and charges with their reach.
void addThings(DrawList& list, const Stage& stage);
/// Blast rays and the traces of shots.
void addRays(DrawList& list, const Stage& stage);
/// What thinkers see and where they mean to walk.
void addThoughts(DrawList& list, const Stage& stage);

/// Whether a thinker's sight is drawn: all are, until one is selected.
bool isWatched(const Stage& stage, const NamedEntry<Actor>& actor);

} // namespace sightline
