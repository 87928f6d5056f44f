#pragma once

#include "tests/bench/contest.h"

/// Trials of how quickly widgets answer.
namespace sightline::bench {

/// Runs a trial in an application that needs no display.
TrialResult withWidgets(TrialResult (*trial)());

/// Times `step(share)` with shares from all over 0 to 1, each with the painting that it causes. It gives one line.
std::string framesOf(const char* name, const std::function<void(double)>& step);

inline constexpr std::string_view frameHeading = "  ms of a 16 ms frame:               median    95%   most";

} // namespace sightline::bench
