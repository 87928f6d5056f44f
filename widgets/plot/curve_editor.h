#pragma once

#include "core/edit/curve_edits.h"
#include "widgets/common/drag.h"
#include "widgets/plot/plot_trace.h"

#include <QColor>
#include <QWidget>

namespace sightline {

class Plot;

/// Enough points to draw it from 0 to `span`.
std::vector<Vec2> samplesOf(const Curve& curve, double span);

/// A curve of distance, whose keys can be dragged, added with a double click, and changed with the right button.
/// A smooth key has tangents, which turn together unless Alt is down.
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
        std::vector<PlotTrace> others;
        std::optional<double> marker;
        std::function<QString(double distance)> readout; ///< What follows the value at the marker or the mouse.
    };

    enum class Size : std::uint8_t { Full, Small };
    struct Tangent {
        std::size_t key = 0;
        KeySide side{};
        QPointF tip;
    };
    CurveEditor(EditSink& sink, Size size);

    void setContent(Content content);
    [[nodiscard]] const Content& content() const { return m_content; }
    [[nodiscard]] QPointF toScreen(Vec2 point) const;
    [[nodiscard]] std::vector<Tangent> tangents() const;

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
    [[nodiscard]] Drag<Pointer> turnTangent(const Tangent& tangent) const;
    [[nodiscard]] std::optional<Tangent> tangentNear(QPointF screen) const;
    [[nodiscard]] std::optional<std::size_t> keyNear(QPointF screen) const;
    /// The place under a pixel, to as few decimals as pixels can tell apart.
    [[nodiscard]] Vec2 placeAt(QPointF screen) const;
    void applyCurve(const QString& label, const Curve& curve);

    EditSink& m_sink;
    Size m_size;
    Plot* m_plot;
    Content m_content;
    DragTracker<Pointer> m_drag;
    std::optional<std::size_t> m_hotKey;
    std::optional<double> m_markerBeforeClick;
    /// The one last pressed, which Delete removes while the plot has the focus.
    std::optional<std::size_t> m_pickedKey;
};

} // namespace sightline
