#include "widgets/common/canvas.h"

#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace sightline {

Canvas::Canvas(EditSink& sink, Setup setup) : m_sink(sink), m_setup(setup), m_drag(sink) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Canvas::fit() {
    m_fitting = true;
    contentChanged();
}

QPointF Canvas::toScreen(Vec2 point) const {
    const Vec2 offset = (point - m_center) * m_zoom * m_stretch;
    return QRectF{rect()}.center() + QPointF{offset.x, m_setup.yUp ? -offset.y : offset.y};
}

Vec2 Canvas::fromScreen(QPointF point) const {
    const QPointF offset = (point - QRectF{rect()}.center()) / m_zoom;
    return m_center + Vec2{offset.x(), m_setup.yUp ? -offset.y() : offset.y()} / m_stretch;
}

void Canvas::doubleClick(const CanvasPointer& down) {
    m_drag.press(press(down), down);
}

void Canvas::contentChanged() {
    // A view that refitted under a drag would move the handle away from the pointer.
    if (m_fitting && !isDragging()) {
        constexpr double margins = 28;
        const QRectF bounds = contentBounds();
        m_center = {bounds.center().x(), bounds.center().y()};
        m_zoom = std::min({(width() - margins) / bounds.width() / m_stretch.x,
                           (height() - margins) / bounds.height() / m_stretch.y, m_setup.closestFit});
    }
    update();
}

void Canvas::lookAt(Vec2 center, double zoom) {
    m_center = center;
    m_zoom = zoom;
    holdView();
    update();
}

void Canvas::lookAs(const Canvas& other) {
    other.m_fitting ? fit() : lookAt(other.m_center, other.m_zoom);
}

CanvasPointer Canvas::pointerAt(QPointF screen, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) const {
    return {screen, fromScreen(screen), 1 / m_zoom, modifiers, button};
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.fillRect(rect(), theme().background);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    contentChanged();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const CanvasPointer down = pointerAt(event->position(), event->modifiers(), event->button());
    m_hover = down;
    if (event->button() != Qt::MiddleButton && !isDragging())
        m_drag.press(press(down), down);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::MiddleButton) && m_hover) {
        m_center += m_hover->at - fromScreen(event->position());
        holdView();
        emit moved();
    }
    const CanvasPointer now = pointerAt(event->position(), event->modifiers());
    m_hover = now;
    m_drag.move(now);
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::MiddleButton)
        m_drag.release();
    update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        doubleClick(pointerAt(event->position(), event->modifiers(), event->button()));
    else
        mousePressEvent(event);
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const Vec2 anchor = fromScreen(event->position());
    const QRectF bounds = contentBounds();
    const double farthest = std::min(m_zoom, 80 / std::max(bounds.width(), bounds.height()));
    m_zoom = std::clamp(m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0), farthest, m_setup.closestZoom);
    m_center += anchor - fromScreen(event->position());
    holdView();
    update();
    emit moved();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    m_hover.reset();
    update();
}

} // namespace sightline
