#pragma once

#include "core/analysis/checks/check_evaluator.h"

namespace sightline {

/// What the runs of one check come to. It takes the same room however many there are.
struct RunStatistics {
    int runs = 0;
    int below = 0; ///< Runs on each wrong side of the bounds.
    int above = 0;
    int counted = 0; ///< Runs that gave a number: see `add`.
    double mean = 0;
    double squares = 0; ///< Of the differences from the mean, summed.
    double least = infinity;
    double most = -infinity;
    Measurement shown;     ///< Of the first run that failed, or else of the first.
    std::int64_t seed = 0; ///< Of that run.

    /// Runs must come in order, since rounding depends on it. A flag counts as 1 or 0, and a state as 1 if it passes.
    void add(const Check& check, const Measurement& measurement, std::int64_t runSeed);

    [[nodiscard]] int passes() const { return runs - below - above; }
    [[nodiscard]] double share() const { return runs == 0 ? 0 : static_cast<double>(passes()) / runs; }
    /// Within, if enough of the runs pass.
    [[nodiscard]] BoundSide side(const Check& check) const;
    /// Where the true mean lies, 19 times in 20: by Student's t, or for a measure of yes or no by Wilson's score.
    [[nodiscard]] Vec2 confidence(const Check& check) const;

    bool operator==(const RunStatistics&) const = default;
};

} // namespace sightline
