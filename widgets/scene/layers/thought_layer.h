#pragma once

#include "widgets/viewport/draw_list.h"

namespace sightline {

/// Solid, with a dot where it ends. One that is stopped is dashed, and ends in a red cross.
void addSightRay(DrawList& list, Vec3 eyes, Vec3 end, bool isStopped, EventId id);

} // namespace sightline
