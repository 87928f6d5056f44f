#pragma once

#include "core/io/import/level_import.h"

namespace sightline {

/// Solid brushes become hulls, and spawn points and monsters become actors. What is left out is counted in a warning.
Result<ImportedLevel> parseQuakeLevel(std::string_view text);

} // namespace sightline
