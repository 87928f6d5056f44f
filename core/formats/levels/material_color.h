#pragma once

#include "core/base/math.h"

#include <string>

namespace sightline {

/// Returns a colour for a material that its file gives none, so that materials differ at a glance. A name with a word
/// such as "grass" or "red" gets that colour, and any other a hue of its own.
std::string colorForName(const std::string& name);

/// Returns the red, green and blue of a valid "#rrggbb", each from 0 to 1.
Vec3 channelsOf(const std::string& color);

} // namespace sightline
