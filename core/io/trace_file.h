#pragma once

#include "core/base/result.h"
#include "core/trace/recording.h"

#include <filesystem>
#include <iosfwd>

namespace sightline {

inline constexpr int traceVersion = 1;

/// A header line, and then one JSON object for each event.
void writeTrace(std::ostream& out, const Recording& recording);

Status writeTrace(const std::filesystem::path& file, const Recording& recording);

} // namespace sightline
