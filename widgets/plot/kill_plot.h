#pragma once

#include "core/analysis/time_to_kill.h"

#include <QColor>
#include <QWidget>

namespace sightline {

class Plot;

/// Time to kill by range, with a stepped line for each weapon.
class KillPlot : public QWidget {
    Q_OBJECT

public:
    struct Series {
        QString name;
        QColor color;
        std::vector<KillStep> steps;
    };
    struct Content {
        std::vector<Series> series;  ///< The first is the one that is read out.
        std::vector<KillStep> ghost; ///< Of that one.
        double span = 100;
        double marker = 0;
    };

    KillPlot();

    void setContent(Content content);
    /// The words at the marker, or at the mouse.
    [[nodiscard]] QString readout() const;

signals:
    void distanceChosen(double distance);

private:
    void fill();
    void drawOverlay(QPainter& painter) const;
    [[nodiscard]] double distanceRead() const;

    Plot* m_plot;
    Content m_content;
};

} // namespace sightline
