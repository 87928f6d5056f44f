#pragma once

#include "core/path/search.h"

#include <QWidget>

namespace sightline {

class Playhead;
class Plot;

/// A search's timeline: the f of each cell in the order closed. Dragging in it scrubs.
class StepChart : public QWidget {
    Q_OBJECT

public:
    explicit StepChart(Playhead& playhead);

    /// May be null.
    void setSearch(std::shared_ptr<const Search> search);

private:
    void fill();

    Playhead& m_playhead;
    Plot* m_plot;
    std::shared_ptr<const Search> m_search;
};

} // namespace sightline
