#pragma once

#include "widgets/grid/grid_view.h"

class QHBoxLayout;
class QLabel;

namespace sightline {

/// A view of a grid, under a heading that says how its search went.
class GridPane : public QWidget {
    Q_OBJECT
public:
    GridPane(EditSink& sink, GridListener& listener);

    [[nodiscard]] GridView& view() const { return *m_view; }
    void addButton(QWidget* button);
    /// `ghost` may be null. Beside another pane it is headed by its settings, and gives the whole search's figures.
    void showPicture(GridPicture picture, const GridAnalysis* ghost, bool isCompared);

private:
    GridView* m_view;
    QLabel* m_title;
    QLabel* m_summary;
    QLabel* m_totals;
    QHBoxLayout* m_heading;
};

} // namespace sightline
