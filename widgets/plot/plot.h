#pragma once

#include "widgets/plot/plot_trace.h"

#include <qcustomplot.h>

#include <functional>

namespace sightline {

/// A QCustomPlot in the theme's colours, which fills its owner. Its header is slow, so only sources include this one.
class Plot final : public QCustomPlot {
public:
    explicit Plot(QWidget* owner, const QString& xUnit = {});

    /// They follow the numbers on the axes.
    void setUnits(const QString& xUnit, const QString& yUnit);

    /// Sets all that there is to see. The wheel then zooms in on it along the `zoomed` axes, and the middle button
    /// pans.
    void setExtent(Vec2 across, Vec2 upright, Qt::Orientations zoomed = Qt::Horizontal | Qt::Vertical);
    /// Keeps what is drawn over a plot that is zoomed in off its axes.
    void clipIfZoomed(QPainter& painter) const;

    /// Drawn over the plot at every paint, for handles and read-outs.
    std::function<void(QPainter&)> overlay;
    /// Called when the theme changes, to fill the plot again.
    std::function<void()> refill;

    [[nodiscard]] QPointF toScreen(Vec2 point) const {
        return {xAxis->coordToPixel(point.x), yAxis->coordToPixel(point.y)};
    }
    [[nodiscard]] Vec2 fromScreen(QPointF point) const {
        return {xAxis->pixelToCoord(point.x()), yAxis->pixelToCoord(point.y())};
    }
    [[nodiscard]] QRectF area() const { return axisRect()->rect(); }
    [[nodiscard]] const std::optional<QPointF>& hover() const { return m_hover; }
    /// The x under the mouse, while it is over the plot's area.
    [[nodiscard]] std::optional<double> hoveredX() const;

    QCPGraph* addTrace(const PlotTrace& trace);
    /// Each at the right end of what is in view of its line, clear of the boxes that are `taken`.
    void drawNames(QPainter& painter, std::span<const PlotTrace> traces, std::vector<QRectF> taken = {}) const;
    /// A dashed upright line, with a dot and a read-out at `point`. It gives the read-out's box.
    QRectF drawMarker(QPainter& painter, Vec2 point, const QString& text) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void restyle();
    void showView();

    std::optional<QPointF> m_hover;
    Qt::Orientations m_zoomed;
    Vec2 m_low{0}; ///< Of the extent, as is m_high.
    Vec2 m_high{1};
    Vec2 m_corner{0}; ///< Of what is in view, in shares of the extent, as is m_span.
    Vec2 m_span{1};
};

} // namespace sightline
