#pragma once

#include "core/trace/trace.h"

namespace sightline {

/// Returns `played`, which is the recording of `before`, with what has been added to that trace since. It costs only
/// what was added. It returns nothing if that would change what is there already, as an event that is out of order or a
/// new actor does, and then the trace must be played over its scene again.
std::optional<Recording> withGrowth(Recording played, const Trace& before, const Trace& now);

} // namespace sightline
