#pragma once

#include "core/analysis/checks/parameter.h"
#include "core/analysis/checks/run_statistics.h"
#include "core/base/job_context.h"

namespace sightline {

/// A parameter, and the values to give it.
struct SweepAxis {
    Parameter parameter;
    double from = 0;
    double to = 1;
    int steps = 11; ///< Values, with both ends.

    /// Evenly spaced and rising. Whole numbers are rounded, and each comes once. An error if the field refuses an end.
    [[nodiscard]] Result<std::vector<double>> values(const Document& document) const;

    bool operator==(const SweepAxis&) const = default;
};

/// One of the equal shares into which a sweep's points are dealt.
struct Shard {
    std::size_t index = 0; ///< From 0.
    std::size_t count = 1;

    bool operator==(const Shard&) const = default;
};

/// A check's runs with its parameters at one value each.
struct SweepPoint {
    std::size_t index = 0; ///< Among all of a sweep's, with the first parameter changing quickest.
    std::vector<double> values;
    std::optional<Error> fault; ///< What those values broke. With this there are no runs.
    RunStatistics statistics;
};

/// Runs a check, with its own number of runs, for each point's values. The runs of many points go side by side, and
/// all that leave the scene's objects alone share its geometry.
void runPoints(const Document& document, const Check& check, std::span<const Parameter> parameters,
               std::span<SweepPoint> points, std::shared_ptr<const World>& world, const JobContext& job);

/// One or two fields against a measure.
struct Sweep {
    struct Setup {
        Document document;
        NamedEntry<Check> check; ///< It needs no bounds, unless it is of a state.
        std::vector<SweepAxis> axes;
        Shard shard;

        bool operator==(const Setup&) const = default;
    };

    Setup setup;
    std::optional<Error> fault;            ///< With this there are no points.
    std::vector<std::vector<double>> axes; ///< The values of each stretch.
    std::vector<SweepPoint> points;        ///< The shard's.

    static Sweep of(const Setup& setup, const Sweep* earlier = nullptr, const JobContext& job = {});
};

} // namespace sightline
