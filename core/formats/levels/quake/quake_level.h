#pragma once

#include "core/formats/levels/level_import.h"

namespace sightline {

/// Reads a map of Quake, Quake 2, Quake 3 or Half-Life, with its entities and its game's player. Warnings count what
/// is left out. If `job` is stopped, the result is an error.
Result<ImportedLevel> parseQuakeLevel(std::string_view text, const JobContext& job = {});

} // namespace sightline
