#include "widgets/plot/curve_editor.h"

#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/plot/plot.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

Vec2 placeOfKey(const CurveKey& key) {
    return {key.x, key.y};
}

} // namespace

std::vector<Vec2> samplesOf(const Curve& curve, double span) {
    constexpr int samples = 200;
    std::vector<Vec2> points;
    for (int index = 0; index <= samples; ++index)
        points.emplace_back(span * index / samples, curve.at(span * index / samples));
    // Just before each key too, so that a step is upright.
    for (const CurveKey& key : curve.keys)
        points.insert(points.end(), {{key.x - 1e-6, curve.at(key.x - 1e-6)}, placeOfKey(key)});
    std::ranges::sort(points, {}, [](Vec2 point) { return point.x; });
    return points;
}

CurveEditor::CurveEditor(EditSink& sink, Size size)
    : m_sink(sink), m_size(size), m_plot(new Plot{this, "m"}), m_drag(sink) {

    setMinimumSize(160, 110);
    if (size == Size::Small)
        m_plot->axisRect()->setMargins({36, 10, 18, 24});
    m_plot->setFocusPolicy(Qt::ClickFocus);
    m_plot->installEventFilter(this);
    m_plot->overlay = [this](QPainter& painter) { drawOverlay(painter); };
    m_plot->refill = [this] { fill(); };
    connect(m_plot, &Plot::mousePress, this, [this](QMouseEvent* event) { press(*event); });
    connect(m_plot, &Plot::mouseMove, this, [this](QMouseEvent* event) {
        m_drag.move({event->position(), event->modifiers()});
        if (!m_drag.isActive())
            m_hotKey = keyNear(event->position());
        m_plot->setCursor(m_hotKey || tangentNear(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
    });
    connect(m_plot, &Plot::mouseRelease, this, [this] {
        m_drag.release();
        fill();
    });
    connect(m_plot, &Plot::mouseDoubleClick, this, [this](QMouseEvent* event) {
        if (event->button() != Qt::LeftButton || keyNear(event->position()) || tangentNear(event->position()))
            return;
        applyCurve(tr("Add key"), withKeyAdded(m_content.curve, placeAt(event->position())));
        if (m_markerBeforeClick) // The first of the two clicks has moved it.
            emit distanceChosen(*m_markerBeforeClick);
    });
}

void CurveEditor::setContent(Content content) {
    if (content.field != m_content.field || content.curve.keys.size() != m_content.curve.keys.size())
        m_pickedKey.reset();
    m_content = std::move(content);
    fill();
}

QPointF CurveEditor::toScreen(Vec2 point) const {
    return m_plot->toScreen(point);
}

bool CurveEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut) {
        m_pickedKey.reset();
        m_plot->update();
    }
    // Here Delete is for a key or for nothing. The command would remove the whole thing that the curve belongs to.
    if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress) ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
        return false;
    if (type == QEvent::KeyPress && m_pickedKey && !m_drag.isActive())
        applyCurve(tr("Delete key"), withoutKey(m_content.curve, *m_pickedKey));
    event->accept();
    return true;
}

void CurveEditor::fill() {
    // Axes that followed a drag would move the key away from the pointer.
    if (!m_drag.isActive()) {
        double highest = std::ranges::max(m_content.curve.keys, {}, &CurveKey::y).y;
        for (const PlotTrace& other : m_content.others)
            for (const Vec2 point : other.points)
                highest = std::max(highest, point.y);
        // A small one is in a list, which the wheel must scroll.
        m_plot->setExtent({0, std::max(m_content.span, 0.1)}, {0, highest > 0 ? highest * 1.35 : 1},
                          m_size == Size::Small ? Qt::Orientations{} : Qt::Horizontal | Qt::Vertical);
    }
    const double span = std::max(m_plot->xAxis->range().upper, m_content.span);
    m_plot->clearGraphs();
    if (m_content.ghost && m_content.ghost != m_content.curve)
        m_plot->addTrace({.points = samplesOf(*m_content.ghost, span), .look = PlotTrace::Look::Ghost});
    for (const PlotTrace& other : m_content.others)
        m_plot->addTrace(other);
    QCPGraph* line = m_plot->addTrace({{}, m_content.color, samplesOf(m_content.curve, span), PlotTrace::Look::Main});
    if (m_content.bands.empty())
        line->setBrush(faded(m_content.color, 0.12));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void CurveEditor::drawOverlay(QPainter& painter) const {
    m_plot->clipIfZoomed(painter);
    drawBands(painter);
    std::vector<QRectF> taken{
        m_plot->area().adjusted(m_plot->area().width() - 58, 0, 0, 0)}; // It has the bands' names.
    const Curve& curve = m_content.curve;
    const std::optional<double> hovered = m_plot->hoveredX();
    std::optional<double> read = hovered ? placeAt(toScreen({*hovered, 0})).x : m_content.marker;
    if (m_hotKey && *m_hotKey < curve.keys.size())
        read = curve.keys[*m_hotKey].x;
    if (read) {
        const QString text = tr("%1 at %2 m").arg(numberText(curve.at(*read), 1), numberText(*read));
        taken.push_back(m_plot->drawMarker(painter, {*read, curve.at(*read)},
                                           m_content.readout ? text + " · " + m_content.readout(*read) : text));
    }
    std::ranges::transform(curve.keys, std::back_inserter(taken), [&](const CurveKey& key) {
        return centeredOn(toScreen(placeOfKey(key)), {12, 12});
    });
    m_plot->drawNames(painter, m_content.others, std::move(taken));
    for (const Tangent& tangent : tangents()) {
        painter.setPen(roundPen(theme().dim, 1));
        painter.drawLine(toScreen(placeOfKey(curve.keys[tangent.key])), tangent.tip);
        drawDiamond(painter, tangent.tip, 4.5, theme().text);
    }
    for (std::size_t key = 0; key < curve.keys.size(); ++key)
        drawDisc(painter, toScreen(placeOfKey(curve.keys[key])), 5,
                 key == m_hotKey || key == m_pickedKey ? m_content.color : theme().background,
                 QPen{m_content.color, 1.8});
}

void CurveEditor::drawBands(QPainter& painter) const {
    const QRectF area = m_plot->area();
    double top = area.top();
    for (std::size_t index = 0; index < m_content.bands.size(); ++index) {
        const double bottom = std::min(toScreen({0, m_content.bands[index]}).y(), area.bottom());
        if (bottom <= top)
            continue;
        const QRectF band{area.left(), top, area.width(), bottom - top};
        if (index % 2 == 0)
            painter.fillRect(band, faded(theme().selection, 0.11));
        const bool curveEndsHere = std::abs(toScreen({0, m_content.curve.keys.back().y}).y() - band.center().y()) < 9;
        if (band.height() > 11)
            drawText(painter, band.adjusted(6, 0, -6, 0),
                     (curveEndsHere ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter,
                     qt(counted(index + 1, "shot")), theme().dim, uiFont(11));
        top = bottom;
    }
}

void CurveEditor::press(const QMouseEvent& event) {
    const Pointer down{event.position(), event.modifiers()};
    m_markerBeforeClick = m_content.marker;
    const auto key = m_pickedKey = m_hotKey = keyNear(down.screen);
    if (const auto tangent = tangentNear(down.screen); tangent && !key && event.button() == Qt::LeftButton) {
        m_drag.press(turnTangent(*tangent), down);
        return;
    }
    if (key)
        emit keyGrabbed();
    if (key && event.button() == Qt::LeftButton)
        m_drag.press(moveKey(*key, down), down);
    else if (key && event.button() == Qt::RightButton)
        showKeyMenu(*key, event.globalPosition().toPoint());
    else if (event.button() == Qt::LeftButton)
        emit distanceChosen(placeAt(down.screen).x);
}

void CurveEditor::showKeyMenu(std::size_t key, QPoint where) {
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Curve curve = m_content.curve;
    for (const auto& [mode, label] : {std::pair{CurveMode::Linear, tr("Straight to the next key")},
                                      {CurveMode::Step, tr("Hold until the next key")},
                                      {CurveMode::Cubic, tr("Smooth to the next key")}}) {
        Curve changed = curve;
        changed.keys[key] = {.x = curve.keys[key].x, .y = curve.keys[key].y, .mode = mode};
        QAction* choice = menu->addAction(label, this, [this, changed] { applyCurve(tr("Set key mode"), changed); });
        choice->setCheckable(true);
        choice->setChecked(curve.keys[key].mode == mode);
    }
    menu->addSeparator();
    menu->addAction(tr("Delete key"), this,
                    [this, curve, key] { applyCurve(tr("Delete key"), withoutKey(curve, key)); })
        ->setEnabled(curve.keys.size() > 1);
    menu->popup(where);
}

Drag<CurveEditor::Pointer> CurveEditor::moveKey(std::size_t key, const Pointer& down) const {
    const Vec2 start = placeOfKey(m_content.curve.keys[key]);
    return {tr("Move key"), [this, before = m_sink.document(), field = m_content.field, curve = m_content.curve, key,
                             start, down](const Pointer& now) {
                const QPointF moved = now.screen - down.screen;
                // It stays in view. The axes make more room once it is let go.
                Vec2 place = placeAt(keptInside({toScreen(start) + moved, QSizeF{0, 0}}, m_plot->area()).topLeft());
                if (now.modifiers.testFlag(Qt::ShiftModifier))
                    place = std::abs(moved.x()) > std::abs(moved.y()) ? Vec2{place.x, start.y} : Vec2{start.x, place.y};
                return withCurve(before, field, withKeyMoved(curve, key, place));
            }};
}

Drag<CurveEditor::Pointer> CurveEditor::turnTangent(const Tangent& tangent) const {
    return {tr("Turn tangent"), [this, before = m_sink.document(), field = m_content.field, curve = m_content.curve,
                                 tangent](const Pointer& now) {
                const Vec2 key = placeOfKey(curve.keys[tangent.key]);
                // It keeps to its own side of the key.
                const double way = tangent.side == KeySide::Out ? 1 : -1;
                const double x = toScreen(key).x() + way * std::max(way * (now.screen.x() - toScreen(key).x()), 2.0);
                const Vec2 arm = m_plot->fromScreen({x, now.screen.y()}) - key;
                const double slope = now.modifiers.testFlag(Qt::ShiftModifier) ? 0 : snapped(arm.y / arm.x, 0.001);
                Curve turned = curve;
                for (const KeySide side : {KeySide::In, KeySide::Out})
                    if (side == tangent.side || !now.modifiers.testFlag(Qt::AltModifier))
                        turned = withSlope(std::move(turned), tangent.key, side, slope);
                return withCurve(before, field, turned);
            }};
}

std::vector<CurveEditor::Tangent> CurveEditor::tangents() const {
    constexpr double armPixels = 34;
    std::vector<Tangent> all;
    for (std::size_t key = 0; key < m_content.curve.keys.size(); ++key) {
        const Vec2 place = placeOfKey(m_content.curve.keys[key]);
        for (const KeySide side : {KeySide::In, KeySide::Out}) {
            if (const auto slope = slopeAt(m_content.curve, key, side)) {
                QLineF arm{toScreen(place), toScreen(place + Vec2{1, *slope} * (side == KeySide::Out ? 1.0 : -1.0))};
                arm.setLength(armPixels);
                all.push_back({key, side, arm.p2()});
            }
        }
    }
    return all;
}

std::optional<CurveEditor::Tangent> CurveEditor::tangentNear(QPointF screen) const {
    constexpr double reach = 8;
    for (const Tangent& tangent : tangents())
        if (QLineF{screen, tangent.tip}.length() <= reach)
            return tangent;
    return std::nullopt;
}

std::optional<std::size_t> CurveEditor::keyNear(QPointF screen) const {
    constexpr double reach = 10;
    const auto& keys = m_content.curve.keys;
    const auto distance = [&](const CurveKey& key) { return QLineF{screen, toScreen(placeOfKey(key))}.length(); };
    const auto nearest = std::ranges::min_element(keys, {}, distance);
    return distance(*nearest) <= reach ? std::optional{static_cast<std::size_t>(nearest - keys.begin())} : std::nullopt;
}

Vec2 CurveEditor::placeAt(QPointF screen) const {
    const Vec2 place = glm::max(m_plot->fromScreen(screen), 0.0);
    const Vec2 grain = glm::abs(m_plot->fromScreen(screen + QPointF{2, 2}) - m_plot->fromScreen(screen));
    return {snapped(place.x, roundStep(grain.x)), snapped(place.y, roundStep(grain.y))};
}

void CurveEditor::applyCurve(const QString& label, const Curve& curve) {
    m_sink.apply(label, withCurve(m_sink.document(), m_content.field, curve));
}

} // namespace sightline
