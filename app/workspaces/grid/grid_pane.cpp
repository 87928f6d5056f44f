#include "app/workspaces/grid/grid_pane.h"

#include "app/workspaces/grid/compared_settings.h"
#include "app/workspaces/grid/grid_tables.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace sightline {
namespace {

QString outcomeText(const GridAnalysis& analysis, const GridAnalysis* ghost) {
    const PathResult& path = analysis.search->result();
    return path.found() ? QObject::tr("cost %1").arg(costText(analysis, ghost, analysis.setup.steppedRoute))
                        : QObject::tr("no path: %1").arg(qt(path.cause()));
}

} // namespace

GridPane::GridPane(EditSink& sink, GridListener& listener)
    : m_view(new GridView{sink, listener}), m_title(plainLabel({}, "title")), m_summary(yieldingLabel({}, "dim")),
      m_totals(yieldingLabel({}, "dim")), m_heading(row(nullptr, {}, 16)) {
    m_totals->setAccessibleName(tr("Totals"));
    m_totals->setWordWrap(true);
    m_heading->addWidget(m_title);
    m_heading->addWidget(m_summary, 1);
    QVBoxLayout* lines = column(nullptr, {18, 12, 8, 0}, 2);
    lines->addLayout(m_heading);
    lines->addWidget(m_totals);
    QVBoxLayout* layout = column(this);
    layout->addLayout(lines);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);
}

void GridPane::addButton(QWidget* button) {
    m_heading->addWidget(button);
}

void GridPane::showPicture(GridPicture picture, const GridAnalysis* ghost, bool isCompared) {
    const QString name = qt(picture.routeName.empty() ? picture.gridName : picture.routeName).simplified();
    m_title->setText(isCompared ? settingsTitle(picture.grid) : name);
    m_title->setMaximumWidth(isCompared ? QWIDGETSIZE_MAX : 260);
    m_title->setMinimumWidth(1);
    QString text = picture.routeName.empty() ? tr("Add a route to search this grid.") : QString{};
    const bool overestimates = picture.analysis && picture.analysis->optimum;
    if (const Search* search = picture.search()) {
        const std::size_t step = std::min(picture.step, search->stepCount());
        text = outcomeText(*picture.analysis, ghost);
        if (isCompared)
            text += qt("  ·  " + counted(search->stepCount(), "cell") + " expanded  ·  " +
                       counted(search->result().turns(), "turn"));
        if (overestimates)
            text += tr("  ·  h can overestimate: the optimum is %1").arg(numberText(picture.analysis->optimum->cost));
        if (!isCompared)
            text += tr("  ·  %1 open  ·  %2 closed").arg(search->openCount(step)).arg(step);
    }
    m_totals->setVisible(isCompared);
    m_summary->clear();
    QLabel* line = isCompared ? m_totals : m_summary;
    line->setText(text);
    setRole(line, overestimates ? "warning" : "dim");
    m_view->setPicture(std::move(picture));
}

} // namespace sightline
