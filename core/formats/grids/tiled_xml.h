#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace sightline {

/// A Tiled map or tileset in XML, in the shape that Tiled's JSON gives it, so that one reader serves both.
Result<Value> parseTiledXml(std::string_view text);

} // namespace sightline
