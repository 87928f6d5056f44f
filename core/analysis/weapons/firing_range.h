#pragma once

#include "core/edit/things.h"

namespace sightline {

inline constexpr const char* rangeShooter = "shooter";

/// With a new scene: rangeShooter, who holds `fitting` and carries other weapons, and `target` straight ahead at
/// `range` before a wall. More stand at fixed distances to the right, and behind thin cover to the left.
Added withFiringRange(Document document, const std::string& fitting, const std::string& target, double range);

} // namespace sightline
