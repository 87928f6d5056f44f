#pragma once

#include "app/run/live.h"
#include "core/analysis/checks/verdicts.h"
#include "widgets/common/figure_table.h"

namespace sightline {

/// One run of a check, to be shown in the workspace that has its thing.
struct RunToShow {
    Check check;
    std::int64_t seed = 0;
    double time = 0;

    static RunToShow of(const Check& check, const Tally& tally) { return {check, tally.seed, tally.shown.time}; }
};

/// The open document's checks, run again at each edit.
class CheckList : public FigureTable {
    Q_OBJECT

public:
    explicit CheckList(OpenDocument& document);

    [[nodiscard]] std::span<const Verdict> verdicts() const;
    /// Null if it has yet to be run.
    [[nodiscard]] const Verdict* verdictOf(const std::string& check) const;

signals:
    void verdictsChanged();
    void runWanted(const sightline::RunToShow& run);
    void checkWanted(const sightline::Path& check);

private:
    void showVerdicts();

    Live<Document, Verdicts> m_verdicts;
};

Figure verdictFigure(const Verdict& verdict);

} // namespace sightline
