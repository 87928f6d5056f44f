#pragma once

#include "core/analysis/playtest/level_survey.h"

namespace sightline {

/// Some of the seeds of a playtest, with all that joining them to the others needs.
struct PlaytestShard {
    std::string fingerprint; ///< Of the design and the scene.
    int runs = 0;            ///< Of the whole.
    LevelSurvey survey;
    Tally tally;

    [[nodiscard]] Value toValue() const;
    /// Returns nothing for a value that `toValue` did not give.
    static std::optional<PlaytestShard> from(const Value& value);
};

} // namespace sightline
