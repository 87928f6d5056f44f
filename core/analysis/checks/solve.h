#pragma once

#include "core/analysis/checks/sweep.h"

namespace sightline {

/// The values of one field for which a check passes.
struct Solution {
    struct Setup {
        Document document;
        NamedEntry<Check> check;
        SweepAxis axis; ///< Its steps are tried first. A stretch that passes between two that fail alike is missed.
        std::optional<double> step; ///< Of the values that it suggests. With none, it is a round one.

        bool operator==(const Setup&) const = default;
    };

    /// Both ends pass. Each is the search's own end, or is within a millionth of the search from a value that fails.
    struct Span {
        double from = 0;
        double to = 0;
    };

    struct Suggestion {
        Parameter parameter; ///< It has the step that the other keys of a curve keep to.
        SweepPoint point;
    };

    static constexpr int usualSteps = 41;

    Setup setup;
    std::optional<Error> fault;    ///< With this nothing was tried.
    std::vector<SweepPoint> tried; ///< By rising value.
    std::vector<Span> spans;
    std::string reason; ///< Why there are none.
    /// A value to use for each span: in whole steps, and off the edge of a breakpoint, as far as the span has room.
    std::vector<Suggestion> suggestions;

    /// Returns the suggestion that changes a value least, or null if there is none.
    [[nodiscard]] const Suggestion* nearestTo(double value) const;

    [[nodiscard]] bool passes(const SweepPoint& point) const {
        return !point.fault && point.statistics.side(setup.check.value) == BoundSide::Within;
    }
    [[nodiscard]] bool passesAt(std::optional<double> value) const {
        return value &&
               std::ranges::any_of(spans, [&](const Span& span) { return span.from <= *value && *value <= span.to; });
    }
    /// Such as "600 to 750 rpm", or the reason.
    [[nodiscard]] std::string text() const;

    static Solution of(const Setup& setup, const Solution* earlier = nullptr, const JobContext& job = {});
};

} // namespace sightline
