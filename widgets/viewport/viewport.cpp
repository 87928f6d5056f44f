#include "widgets/viewport/viewport.h"

#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

#include <QFrame>
#include <QMouseEvent>

namespace sightline {

Viewport::Viewport() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds{150});
    connect(&m_settling, &QTimer::timeout, this, [this] { invalidate(false); });
    m_flight.setInterval(std::chrono::milliseconds{16});
    connect(&m_flight, &QTimer::timeout, this, &Viewport::fly);
}

void Viewport::zoomTo(std::vector<Vec3> points) {
    m_framed = std::move(points);
    m_camera.frame(m_framed);
    invalidate(false);
    emit cameraChanged();
}

void Viewport::lookFrom(Vec2 look, bool isFlat) {
    m_camera.look = look;
    m_camera.isFlat = isFlat;
    zoomTo(m_framed);
}

void Viewport::follow(const Viewport& other) {
    const auto take = [this, &other] {
        m_camera = other.m_camera;
        m_camera.screen = size();
        m_framed = other.m_framed;
        invalidate(true);
    };
    connect(&other, &Viewport::cameraChanged, this, take);
    take();
}

std::vector<PlacedLabel> Viewport::placedLabels() const {
    std::vector<QRectF> covered = overlayBoxes();
    for (const QWidget* bar : window()->findChildren<QFrame*>("floating"))
        if (bar->isVisible())
            covered.emplace_back(mapFromGlobal(bar->mapToGlobal(QPoint{})), bar->size());
    std::vector<PlacedLabel> labels = placeLabels(m_list.labels, placeSymbols(m_list, m_camera), m_camera, covered);
    if (m_hovered) {
        const auto symbol = symbolAt(*m_hovered);
        expandHoveredLabel(labels, *m_hovered, symbol ? &*symbol : nullptr, m_camera.screen);
    }
    return labels;
}

std::optional<PlacedSymbol> Viewport::symbolAt(QPointF point) const {
    std::optional<PlacedSymbol> found;
    double nearest = symbolRadius;
    for (const PlacedSymbol& placed : placeSymbols(m_list, m_camera)) {
        // Those of another storey are only a reminder, and must not take clicks from the one in view.
        if (const double pixels = QLineF{point, placed.center}.length();
            pixels <= nearest && placed.symbol->opacity == 1) {
            nearest = pixels;
            found = placed;
        }
    }
    return found;
}

void Viewport::setDrawList(DrawList list) {
    m_list = std::move(list);
    invalidate(true);
}

void Viewport::setCamera(Camera camera) {
    camera.screen = size();
    m_camera = camera;
    cameraMoved();
}

bool Viewport::isNavigation(const QMouseEvent& event) {
    const Qt::MouseButtons buttons = event.buttons() | event.button();
    return buttons.testAnyFlags(Qt::RightButton | Qt::MiddleButton) ||
           (buttons.testFlag(Qt::LeftButton) && event.modifiers().testFlag(Qt::AltModifier));
}

bool Viewport::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut)
        m_flight.stop();
    // While flying, W and E are not the tools' shortcuts.
    if (!m_flight.isActive() ||
        (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease))
        return QWidget::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyPress)
        m_heldKeys.insert(key->key());
    else if (type == QEvent::KeyRelease && !key->isAutoRepeat())
        m_heldKeys.remove(key->key());
    event->accept();
    return true;
}

void Viewport::paintEvent(QPaintEvent* event) {
    if (!std::exchange(m_rendererTried, true))
        m_renderer = Renderer::create();
    if (m_renderer && m_picture.isNull())
        m_picture = m_renderer->render(m_list, m_camera, devicePixelRatio(),
                                       m_settling.isActive() ? Renderer::Quality::Draft : Renderer::Quality::Smooth);
    QPainter painter{this};
    if (!m_renderer) {
        painter.fillRect(rect(), theme().background);
        drawText(painter, rect(), Qt::AlignCenter,
                 tr("The 3D view needs OpenGL 3.3, which this display does not offer.\n"
                    "Install the graphics card's own driver. The rest of Sightline works without it."),
                 theme().dim, uiFont());
        return;
    }
    painter.drawImage(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawMarks(painter);
    const std::vector<PlacedLabel> labels = placedLabels();
    for (const PlacedLabel& placed : labels)
        drawLeader(painter, placed, m_camera);
    for (const PlacedSymbol& placed : placeSymbols(m_list, m_camera))
        drawSymbol(painter, placed, m_camera, isCovered(placed.symbol->at));
    drawOverlay(painter);
    for (const auto& [label, box, shownText] : labels)
        drawPill(painter, box, shownText, label.color, m_hovered && box.contains(*m_hovered));
    drawCompass(painter);
    // A bar that comes or goes has only its own part painted again, but may move labels elsewhere.
    std::vector<QRectF> boxes(labels.size());
    std::ranges::transform(labels, boxes.begin(), &PlacedLabel::box);
    if (std::exchange(m_paintedLabels, boxes) != boxes && event->rect() != rect())
        update();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    m_camera.screen = size();
    m_camera.frame(m_framed);
    invalidate(true);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_lastMouse = event->position();
    if (event->button() == Qt::RightButton) {
        m_heldKeys.clear();
        m_flight.start();
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_lastMouse, event->position());
    hover(event->buttons() == Qt::NoButton ? std::optional{event->position()} : std::nullopt);
    if (!isNavigation(*event))
        return;
    const bool looks = event->buttons().testFlag(Qt::RightButton);
    if (looks ? m_camera.isFlat : event->modifiers().testFlag(Qt::ShiftModifier))
        m_camera.pan(moved);
    else if (looks)
        m_camera.lookAround(moved);
    else
        m_camera.orbit(moved);
    cameraMoved();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton)
        m_flight.stop();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    m_camera.dolly(std::pow(0.85, event->angleDelta().y() / 120.0), event->position());
    cameraMoved();
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    hover(std::nullopt);
}

void Viewport::hover(std::optional<QPointF> pointer) {
    const auto isUnder = [&](const PlacedLabel& placed) { return placed.box.contains(*pointer); };
    if (pointer && !symbolAt(*pointer) && std::ranges::none_of(placedLabels(), isUnder))
        pointer.reset();
    if (std::exchange(m_hovered, pointer) != pointer)
        update();
}

void Viewport::cameraMoved() {
    m_framed.clear();
    invalidate(true);
    emit cameraChanged();
}

void Viewport::invalidate(bool inMotion) {
    if (inMotion && m_renderer && m_renderer->isSoftware())
        m_settling.start();
    m_picture = {};
    update();
}

void Viewport::fly() {
    const auto push = [&](Qt::Key more, Qt::Key less) {
        return static_cast<double>(m_heldKeys.contains(more)) - static_cast<double>(m_heldKeys.contains(less));
    };
    const Vec3 heading = m_camera.axes() * Vec3{push(Qt::Key_D, Qt::Key_A), 0, push(Qt::Key_S, Qt::Key_W)} +
                         worldUp * push(Qt::Key_E, Qt::Key_Q);
    if (heading == Vec3{0})
        return;
    m_camera.target += heading * std::max(m_camera.distance, 5.0) * (m_heldKeys.contains(Qt::Key_Shift) ? 0.03 : 0.01);
    cameraMoved();
}

void Viewport::drawMarks(QPainter& painter) const {
    for (const auto& [at, sign, color] : m_list.marks) {
        const auto point = m_camera.project(at);
        if (point && (sign == DrawList::Mark::Sign::Cross || sign == DrawList::Mark::Sign::BoldCross))
            drawCross(painter, *point, sign == DrawList::Mark::Sign::Cross ? 3.5 : 8, color);
        else if (point && sign == DrawList::Mark::Sign::Ring)
            drawDisc(painter, *point, 3, theme().background, QPen{color, 1.3});
        else if (point)
            drawDisc(painter, *point, sign == DrawList::Mark::Sign::Tick ? 1.6 : 3, color);
    }
}

void Viewport::drawCompass(QPainter& painter) const {
    const QPointF center{40, height() - 40.0};
    drawDisc(painter, center, 31, faded(theme().background, 0.6));
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 seen = Mat3{1}[axis] * m_camera.axes();
        const QPointF tip = center + QPointF{seen.x, -seen.y} * 22;
        const QColor color = theme().axes[static_cast<std::size_t>(axis)];
        painter.setPen(roundPen(color, 1.6));
        painter.drawLine(center, tip);
        drawDisc(painter, tip, 6.5, color);
        drawText(painter, centeredOn(tip, {14, 14}), Qt::AlignCenter, QChar{'X' + axis}, theme().background,
                 uiFont(9, QFont::Bold));
    }
}

} // namespace sightline
