#pragma once

#include "core/base/math.h"

namespace sightline {

/// Returns how many standard deviations either side of its mean hold a normal variable with some probability.
double deviationsFor(double confidence);

/// Returns where the true share lies, by Wilson's score. With no trials that is anywhere.
Vec2 shareInterval(double successes, double trials, double confidence = 0.95);

/// Returns whether two shares differ by more than chance would make them, at some confidence.
bool sharesDiffer(double successes, double trials, double otherSuccesses, double otherTrials, double confidence = 0.95);

} // namespace sightline
