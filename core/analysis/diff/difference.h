#pragma once

#include "core/analysis/checks/check_results.h"
#include "core/analysis/diff/field_changes.h"
#include "core/analysis/diff/playtest_changes.h"
#include "core/trace/recording.h"

namespace sightline {

/// The first event in which two runs differ.
struct Divergence {
    double time = 0;
    std::string before; ///< What happens in each. Empty in one in which nothing does by then.
    std::string after;

    /// None if all the events that a list would show are alike.
    static std::optional<Divergence> of(const Recording& before, const Recording& after);
};

/// A result that differs between two documents.
struct ResultChange {
    Check question; ///< What was measured. For a weapon, in the middle of the stretch of range that changed.
    std::string text;
    Value before;
    Value after;
};

/// What changed from one document to another, and what that did.
struct Difference {
    struct Setup {
        Document before;
        Document after;
        int runs = 100; ///< Of each match, in each document.
        bool operator==(const Setup&) const = default;
    };

    /// Either is missing if only one document has the check.
    struct CheckChange {
        std::optional<CheckResult> before;
        std::optional<CheckResult> after;

        [[nodiscard]] const CheckResult& latest() const { return after ? *after : *before; }
        [[nodiscard]] bool broke() const { return after && !after->passed() && (!before || before->passed()); }
    };

    Setup setup;
    std::vector<FieldChange> fields;
    std::vector<ResultChange> effects; ///< Times to kill, routes' figures, and actors' damage, deaths and states.
    std::vector<CheckChange> checks;   ///< Those whose verdict or result differs.
    Named<Divergence> divergences;     ///< By scene.

    std::vector<PlaytestChange> playtests;
    Named<Playtest> playedBefore; ///< By scene. They are kept, so that the next edit need not play them again.

    static Difference of(const Setup& setup, const Difference* earlier = nullptr, const JobContext& job = {});
};

} // namespace sightline
