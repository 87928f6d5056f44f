#pragma once

#include "app/run/live.h"
#include "core/analysis/levels/level_study.h"
#include "core/analysis/levels/review.h"
#include "widgets/common/figure_table.h"

namespace sightline {

/// The open document's errors and warnings, kept up to date.
class ProblemList : public FigureTable {
    Q_OBJECT
public:
    explicit ProblemList(OpenDocument& document);

    /// Lists the warnings of the scene in view after the others. `study` may be null.
    void setLevelStudy(const LevelStudy* study);
    [[nodiscard]] std::span<const Problem> problems() const { return m_problems; }

signals:
    void problemsChanged();
    void fieldChosen(const sightline::Path& field);

private:
    void showProblems();

    const OpenDocument& m_open;
    Live<Document, Review> m_found;
    std::vector<Problem> m_levelWarnings;
    std::vector<Problem> m_problems;
};

} // namespace sightline
