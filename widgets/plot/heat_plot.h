#pragma once

#include "core/base/math.h"

#include <QWidget>

#include <optional>

namespace sightline {

/// A figure for each pair of values, as a coloured cell.
class HeatPlot : public QWidget {
    Q_OBJECT

public:
    struct Cell {
        double value = NAN; ///< One that is not a number leaves the cell bare.
        double doubt = 0;   ///< How far the true value may be from it. It shows as a bar, to the scale of the colours.
        bool fails = false; ///< It is crossed in a corner.
        QString text;       ///< Written in it, if there is room.
        QString readout;
    };

    struct Content {
        QString acrossTitle;
        QString uprightTitle;
        std::vector<double> across;
        std::vector<double> upright;
        std::vector<Cell> cells; ///< Row by row, from the bottom.
    };

    explicit HeatPlot(const QString& name);

    void setContent(Content content);
    [[nodiscard]] const Content& content() const { return m_content; }
    [[nodiscard]] QRectF boxOf(std::size_t cell) const;

signals:
    void chosen(std::size_t cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] std::optional<std::size_t> cellAt(QPointF point) const;
    void drawCell(QPainter& painter, std::size_t index) const;
    void drawAxes(QPainter& painter) const;
    void drawScale(QPainter& painter) const;

    Content m_content;
    Vec2 m_range{0};
    std::optional<std::size_t> m_hovered;
};

} // namespace sightline
