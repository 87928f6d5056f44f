#pragma once

#include "widgets/common/drag.h"

#include <QColor>
#include <QWidget>

namespace sightline {

class Plot;

/// A curve of distance, whose keys can be dragged, added with a double click, and changed with the right button.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    struct Content {
        Path field;
        Curve curve;
        std::optional<Curve> ghost;
        double span = 100; ///< Metres shown.
        QColor color;
        std::vector<double> bands; ///< The least value that kills in one shot, in two, and so on.
        std::optional<double> marker;
        std::function<QString(double distance)> readout; ///< What follows the value at the marker or the mouse.
    };

    enum class Size : std::uint8_t { Full, Small };
    CurveEditor(EditSink& sink, Size size);

    void setContent(Content content);
    [[nodiscard]] QPointF toScreen(Vec2 point) const;

signals:
    /// A click that was on no key.
    void distanceChosen(double distance);
    void keyGrabbed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Pointer {
        QPointF screen;
        Qt::KeyboardModifiers modifiers;
    };

    void fill();
    void drawOverlay(QPainter& painter) const;
    void drawBands(QPainter& painter) const;
    void press(const QMouseEvent& event);
    void showKeyMenu(std::size_t key, QPoint where);
    [[nodiscard]] Drag<Pointer> moveKey(std::size_t key, const Pointer& down) const;
    [[nodiscard]] std::optional<std::size_t> keyNear(QPointF screen) const;
    /// The place under a pixel, to as few decimals as pixels can tell apart.
    [[nodiscard]] Vec2 placeAt(QPointF screen) const;
    void applyCurve(const QString& label, const Curve& curve);

    EditSink& m_sink;
    Plot* m_plot;
    Content m_content;
    DragTracker<Pointer> m_drag;
    std::optional<std::size_t> m_hotKey;
    std::optional<std::size_t>
        m_pickedKey; ///< The one last pressed, which Delete removes while the plot has the focus.
};

} // namespace sightline
