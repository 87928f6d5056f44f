#pragma once

#include "core/edit/thing_edits.h"

namespace sightline {

inline constexpr const char* rangeShooter = "shooter";

/// With a new scene: rangeShooter, who holds `fitting` and carries other weapons, and `target` straight ahead at
/// `range` before a wall. More stand at fixed distances to the right, and behind thin cover to the left. Those in the
/// open can walk from side to side.
AddedThings withFiringRange(Document document, const std::string& fitting, const std::string& target, double range,
                            bool targetsMove = false);

} // namespace sightline
