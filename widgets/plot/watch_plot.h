#pragma once

#include "core/analysis/machines/machine_analysis.h"

#include <QWidget>

namespace sightline {

class Playhead;
class Plot;

/// Each watch over time, in a strip and on a scale of its own. Dragging in it scrubs.
class WatchPlot : public QWidget {
    Q_OBJECT

public:
    explicit WatchPlot(Playhead& playhead);

    /// May be null.
    void setAnalysis(std::shared_ptr<const MachineAnalysis> analysis);
    /// At the playhead.
    [[nodiscard]] QString valueText(std::size_t watch) const;
    /// The middle of a strip at a time.
    [[nodiscard]] QPointF pointOf(std::size_t watch, double time) const;

signals:
    /// By a click on its name.
    void watchChosen(std::size_t watch);

private:
    void fill();
    void drawCaptions(QPainter& painter) const;
    void takeMouse(const QMouseEvent& event);

    Playhead& m_playhead;
    Plot* m_plot;
    std::shared_ptr<const MachineAnalysis> m_analysis;
    std::vector<Vec2> m_ranges; ///< Of the finite values of each.
};

} // namespace sightline
