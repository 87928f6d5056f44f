#pragma once

#include "app/run/live_result.h"
#include "core/analysis/checks/check_results.h"
#include "widgets/common/result_table.h"

namespace sightline {

/// One run of a check, to be shown in the workspace that has its thing.
struct RunToShow {
    Check check;
    std::int64_t seed = 0;
    double time = 0;

    static RunToShow of(const Check& check, const RunStatistics& statistics) {
        return {check, statistics.seed, statistics.shown.time};
    }
};

/// The open document's checks, run again at each edit.
class CheckList : public ResultTable {
    Q_OBJECT

public:
    explicit CheckList(OpenDocument& document);

    [[nodiscard]] std::span<const CheckResult> checkResults() const;
    /// Highlights a check, and scrolls to it once it has a result.
    void mark(const std::string& check);
    /// Null if it has yet to be run.
    [[nodiscard]] const CheckResult* checkResultOf(const std::string& check) const;

signals:
    void checkResultsChanged();
    void runWanted(const sightline::RunToShow& run);
    void checkWanted(const sightline::Path& check);

private:
    void showCheckResults();

    LiveResult<Document, CheckResults> m_results;
    std::string m_marked;
};

ResultCell checkResultFigure(const CheckResult& checkResult);
/// A check's question without a number that an edit would make untrue, such as "time to kill of rifle on soldier".
std::string lastingNameFor(const Check& check);

} // namespace sightline
