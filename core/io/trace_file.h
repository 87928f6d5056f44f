#pragma once

#include "core/trace/recording.h"

#include <iosfwd>

namespace sightline {

/// A header line, and then one JSON object for each event.
void writeTrace(std::ostream& out, const Recording& recording);

} // namespace sightline
