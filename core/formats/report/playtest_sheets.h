#pragma once

#include "core/analysis/playtest/lineups.h"
#include "core/analysis/playtest/playtest.h"
#include "core/analysis/playtest/timings.h"

namespace sightline {

/// With `rows`, `exposed`, `contacts` and `sightlines`.
Value::Object timingsToValue(const Timings& timings);
/// With `throws`.
Value::Object lineupsToValue(const Lineups& lineups);
/// With `runs`, `sides`, `draws`, `players`, `weapons`, `pickups`, `stuck`, `winners` and `findings`.
Value::Object playtestToValue(const Playtest& playtest);

} // namespace sightline
