#pragma once

#include "app/run/live_result.h"
#include "core/analysis/levels/level_analysis.h"
#include "core/analysis/levels/problem_report.h"
#include "widgets/common/result_table.h"

namespace sightline {

/// The open document's errors and warnings, kept up to date.
class ProblemList : public ResultTable {
    Q_OBJECT
public:
    explicit ProblemList(OpenDocument& document);

    /// Lists the warnings of the scene in view after the others. `analysis` may be null.
    void setLevelAnalysis(const LevelAnalysis* analysis);
    [[nodiscard]] std::span<const Problem> problems() const { return m_problems; }

signals:
    void problemsChanged();
    void fieldChosen(const sightline::Path& field);

private:
    void showProblems();

    const OpenDocument& m_open;
    LiveResult<Document, ProblemReport> m_found;
    std::vector<Problem> m_levelWarnings;
    std::vector<Problem> m_problems;
};

} // namespace sightline
