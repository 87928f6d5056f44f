#pragma once

#include "core/analysis/checks/check_results.h"

namespace sightline {

/// One test suite for each file's checks, by the file's name. A check that could not be run is an error.
std::string junitText(std::span<const NamedEntry<CheckResults>> files);

} // namespace sightline
