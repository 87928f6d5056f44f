#pragma once

#include "core/analysis/checks/knob.h"
#include "core/analysis/checks/tally.h"
#include "core/base/effort.h"

namespace sightline {

/// A knob, and the values to give it.
struct Stretch {
    Knob knob;
    double from = 0;
    double to = 1;
    int steps = 11; ///< Values, with both ends.

    /// Evenly spaced and rising. Whole numbers are rounded, and each comes once. An error if the field refuses an end.
    [[nodiscard]] Result<std::vector<double>> values(const Document& document) const;

    bool operator==(const Stretch&) const = default;
};

/// One of the equal shares into which a sweep's points are dealt.
struct Shard {
    std::size_t index = 0; ///< From 0.
    std::size_t count = 1;

    bool operator==(const Shard&) const = default;
};

/// A check's runs with its knobs at one value each.
struct Trial {
    std::size_t index = 0; ///< Among all of a sweep's, with the first knob changing quickest.
    std::vector<double> values;
    std::optional<Error> fault; ///< What those values broke. With this there are no runs.
    Tally tally;
};

/// Runs a check, with its own number of runs, for each trial's values. The runs of many trials go side by side, and
/// all that leave the scene's objects alone share its geometry.
void runTrials(const Document& document, const Check& check, std::span<const Knob> knobs, std::span<Trial> trials,
               std::shared_ptr<const World>& world, const Effort& effort);

/// One or two fields against a measure.
struct Sweep {
    struct Setup {
        Document document;
        NamedEntry<Check> check; ///< It needs no bounds, unless it is of a state.
        std::vector<Stretch> stretches;
        Shard shard;

        bool operator==(const Setup&) const = default;
    };

    Setup setup;
    std::optional<Error> fault;            ///< With this there are no points.
    std::vector<std::vector<double>> axes; ///< The values of each stretch.
    std::vector<Trial> points;             ///< The shard's.

    static Sweep of(const Setup& setup, const Sweep* earlier = nullptr, const Effort& effort = {});
};

} // namespace sightline
