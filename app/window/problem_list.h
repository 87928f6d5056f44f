#pragma once

#include "app/document/live.h"
#include "core/analysis/review.h"
#include "widgets/common/figure_table.h"

namespace sightline {

/// The open document's errors and warnings, kept up to date.
class ProblemList : public FigureTable {
    Q_OBJECT
public:
    explicit ProblemList(OpenDocument& document);

    [[nodiscard]] std::span<const Problem> problems() const;

signals:
    void problemsChanged();
    void fieldChosen(const sightline::Path& field);

private:
    void showProblems();

    const OpenDocument& m_open;
    Live<Document, Review> m_found;
};

} // namespace sightline
