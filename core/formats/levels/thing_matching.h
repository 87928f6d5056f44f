#pragma once

#include "core/formats/levels/source_record.h"

namespace sightline {

/// Tells which of the things in a file are those that it had before. For each of `now`, it gives a place in `before`,
/// or none for a new thing.
using Matches = std::vector<std::optional<std::size_t>>;

/// For a file that names its things, as a mesh file does.
Matches matchedByName(std::span<const SourceRecord::Thing> before, std::span<const SourceRecord::Thing> now);

/// For a file whose things have only numbers, which change when one is inserted. Things with the same geometry match
/// first, then those that overlap, and then the nearest of those that have the same size.
Matches matchedByGeometry(std::span<const SourceRecord::Thing> before, std::span<const SourceRecord::Thing> now);

} // namespace sightline
