#pragma once

#include "core/analysis/playtest/level_survey.h"

namespace sightline {

/// Returns the survey's findings and those of the matches, the gravest first. With no matches it has only the survey's.
std::vector<Finding> findingsOf(const Tally& tally, const LevelSurvey& survey);

} // namespace sightline
