#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/playtest/playtest.h"
#include "core/analysis/playtest/timings.h"

namespace sightline {

Explanation explainFinding(const Playtest& playtest, const Finding& finding);
Explanation explainContact(const Timings& timings, const Contact& contact);
/// `name` is that of a side, or of a player in a team.
Explanation explainScore(const Playtest& playtest, const std::string& name);
/// Sums up some of a playtest's deaths, such as those at one spot.
Explanation explainDeaths(const Playtest& playtest, std::span<const Tally::Death> deaths);

} // namespace sightline
