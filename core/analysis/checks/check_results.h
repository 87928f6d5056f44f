#pragma once

#include "core/analysis/checks/run_statistics.h"
#include "core/base/job_context.h"

namespace sightline {

struct CheckResult {
    std::string name;
    Check check;                ///< With the scene, weapon or grid that it left out.
    std::optional<Error> fault; ///< Why it could not be run. With this there are no runs.
    RunStatistics statistics;

    [[nodiscard]] bool passed() const { return !fault && statistics.side(check) == BoundSide::Within; }
};

/// Every check of a document, run.
struct CheckResults {
    Document document;
    std::vector<CheckResult> all;                     ///< In the document's order.
    std::vector<std::shared_ptr<const World>> worlds; ///< Kept for the next time.

    [[nodiscard]] std::size_t failures() const;

    /// `earlier` may be null. A check is not run again if nothing that it reads has changed since.
    static CheckResults of(const Document& document, const CheckResults* earlier = nullptr, const JobContext& job = {});
};

/// Whether a check's runs would be the same in both.
bool readsAlike(const Check& check, const Document& one, const Document& other);

/// With the bounds that hold a value as it is: the value itself, or the hundredths on each side of one that has more.
Check holding(Check check, const Value& value);
/// The same, for the check's runs: the band of a mean, or from the least to the most. It runs them.
Check holdingRuns(const Document& document, Check check, const JobContext& job);

} // namespace sightline
