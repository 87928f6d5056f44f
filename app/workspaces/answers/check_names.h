#pragma once

#include "core/model/check.h"

/// A check's question in two parts, so that its name need not hold a number which an edit would make untrue.
namespace sightline {

/// Such as "time to kill of rifle on soldier".
std::string lastingNameFor(const Check& check);
/// Such as " at 30 m" or " at 2 s". Empty for a route, and for the end of a scene.
std::string whereOrWhenText(const Check& check);

} // namespace sightline
