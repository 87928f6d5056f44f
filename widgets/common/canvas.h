#pragma once

#include "widgets/common/drag.h"

#include <QWidget>

namespace sightline {

struct CanvasPointer {
    QPointF screen;
    Vec2 at{0};       ///< In the canvas's own units.
    double pixel = 1; ///< The length of one, in those units.
    Qt::KeyboardModifiers modifiers;
    Qt::MouseButton button = Qt::NoButton;
};

using CanvasDrag = Drag<CanvasPointer>;

/// A flat view that zooms at the cursor and pans with the middle button. Until it is moved, it fits its content.
class Canvas : public QWidget {
    Q_OBJECT

public:
    /// Goes back to fitting the content.
    void fit();
    [[nodiscard]] QPointF toScreen(Vec2 point) const;
    [[nodiscard]] Vec2 fromScreen(QPointF point) const;
    /// Pixels for each of its units, along the axis that is not stretched.
    [[nodiscard]] double zoom() const { return m_zoom; }
    /// Looks where another of the same content does.
    void lookAs(const Canvas& other);

signals:
    /// By the mouse.
    void moved();

protected:
    struct Setup {
        double closestFit = 100; ///< The most that fitting zooms in.
        double closestZoom = 400;
        bool yUp = false;
    };
    Canvas(EditSink& sink, Setup setup);

    [[nodiscard]] virtual QRectF contentBounds() const = 0;
    virtual void draw(QPainter& painter) = 0;
    virtual std::optional<CanvasDrag> press(const CanvasPointer& down) = 0;
    virtual void doubleClick(const CanvasPointer& down);

    /// Call it when what is shown has changed.
    void contentChanged();
    /// Makes a unit so many times as wide as it is high.
    void setAspect(double aspect) { m_stretch = glm::max(Vec2{aspect, 1 / aspect}, 1.0); }
    void lookAt(Vec2 center, double zoom);
    /// Keeps the present view, whatever the content does.
    void holdView() { m_fitting = false; }
    [[nodiscard]] EditSink& sink() const { return m_sink; }
    [[nodiscard]] bool isDragging() const { return m_drag.isActive(); }
    /// None while the mouse is elsewhere.
    [[nodiscard]] const std::optional<CanvasPointer>& hover() const { return m_hover; }
    [[nodiscard]] CanvasPointer pointerAt(QPointF screen, Qt::KeyboardModifiers modifiers = {},
                                          Qt::MouseButton button = Qt::NoButton) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    EditSink& m_sink;
    Setup m_setup;
    DragTracker<CanvasPointer> m_drag;
    Vec2 m_center{0};
    double m_zoom = 1;
    Vec2 m_stretch{1};
    bool m_fitting = true;
    std::optional<CanvasPointer> m_hover;
};

} // namespace sightline
