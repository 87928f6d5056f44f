#pragma once

#include "widgets/plot/plot_trace.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace sightline {

class Plot;

/// Lines over one axis, with a read-out at the mouse or else at a marker.
class LinePlot : public QWidget {
    Q_OBJECT

public:
    struct Readout {
        double y = 0;
        QString text;
    };
    /// Shaded between two lines that have the same x.
    struct Band {
        QColor color;
        std::vector<Vec2> low;
        std::vector<Vec2> high;
    };
    /// A shaded box, whose sides may be infinite.
    struct Zone {
        Vec2 low{-infinity};
        Vec2 high{infinity};
        QColor color;
    };

    /// One that fails is a cross.
    struct Dot {
        Vec2 at{0};
        bool fails = false;
    };

    struct Content {
        std::vector<PlotTrace> traces;
        std::optional<Band> band;
        Vec2 across{0, 1};
        std::optional<Vec2> upright; ///< With none it fits the lines.
        double step = 1;             ///< To which the mouse's x is rounded.
        std::optional<double> marker;
        std::function<Readout(double x)> read; ///< It must own what it reads.
        std::vector<Zone> zones;
        std::vector<Dot> dots; ///< With these, the mouse's x is that of the nearest.
        QString acrossUnit;
        QString uprightUnit;
    };

    explicit LinePlot(const QString& name);

    void setContent(Content content);
    [[nodiscard]] const Content& content() const { return m_content; }
    /// The words at the mouse, or at the marker.
    [[nodiscard]] QString readout() const;
    [[nodiscard]] QPointF toScreen(Vec2 point) const;

signals:
    void chosen(double x);

private:
    void fill();
    void drawZonesAndDots(QPainter& painter) const;
    [[nodiscard]] std::optional<double> placeRead() const;
    [[nodiscard]] double roundedPlace(double x) const;

    Plot* m_plot;
    Content m_content;
};

} // namespace sightline
