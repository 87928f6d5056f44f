#include "widgets/timeline/timeline.h"

#include "core/trace/event_text.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/playhead.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace sightline {
namespace {

constexpr int laneNameWidth = 150;
constexpr int rulerHeight = 22;
constexpr int laneHeight = 22;
constexpr int laneEndMargin = 24;

} // namespace

Timeline::Timeline(EditSink& sink, Playhead& playhead) : m_sink(sink), m_playhead(playhead) {
    setAccessibleName(tr("Timeline"));
    setFrameShape(NoFrame);
    verticalScrollBar()->setSingleStep(laneHeight / 3);
    connect(&playhead, &Playhead::changed, this, &Timeline::followPlayhead);
}

void Timeline::setRun(std::shared_ptr<const SceneRun> run) {
    m_run = std::move(run);
    m_lanes = m_run ? lanesOf(*m_run) : std::vector<Lane>{};
    resizeEvent(nullptr);
    followPlayhead();
}

QPointF Timeline::pointOf(std::size_t lane, double time) const {
    return {laneNameWidth + (time - m_firstTime) * pixelsPerSecond(),
            rulerHeight + (static_cast<double>(lane) + 0.5) * laneHeight - verticalScrollBar()->value()};
}

bool Timeline::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Lane::Mark* mark = markAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       mark ? plainTip(qt(summaryOf(m_run->recording, m_run->recording[mark->event]))) : QString{},
                       this);
    return true;
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{viewport()};
    const QRect area = viewport()->rect();
    painter.fillRect(area, theme().panel);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_lanes.empty()) {
        drawText(painter, area, Qt::AlignCenter, tr("Each actor and charge of a running scene gets a lane here."),
                 theme().dim, uiFont());
        return;
    }
    drawRuler(painter);
    for (std::size_t index = laneAt(rulerHeight).value_or(0);
         index < m_lanes.size() && pointOf(index, 0).y() < area.height() + laneHeight; ++index)
        drawLane(painter, index);
    painter.setClipRect(area.adjusted(laneNameWidth - 6, 0, 0, 0));
    const double x = pointOf(0, m_playhead.position()).x();
    painter.setPen(QPen{theme().selection, 1.5});
    painter.drawLine(QLineF{x, rulerHeight - 4, x, static_cast<double>(area.height())});
    drawArrowHead(painter, {x, 0}, {x, rulerHeight + 1}, 9, theme().selection);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0,
                                  rulerHeight + static_cast<int>(m_lanes.size()) * laneHeight - viewport()->height());
}

void Timeline::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        setRun(m_run);
    QAbstractScrollArea::changeEvent(event);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    const auto lane = laneAt(event->position().y());
    const Lane::Mark* mark = markAt(event->position());
    const bool onName = event->position().x() < laneNameWidth - 8;
    m_scrubbing = !mark && !onName;
    if (mark)
        emit eventChosen(mark->event);
    else if (onName && lane)
        m_sink.select({m_lanes[*lane].thing});
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (m_scrubbing && event->buttons().testFlag(Qt::LeftButton))
        m_playhead.scrubTo(timeAt(event->position().x()));
}

void Timeline::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const double anchor = timeAt(event->position().x());
    m_zoom =
        std::clamp(m_zoom * std::pow(1.3, event->angleDelta().y() / 120.0), 1.0, std::max(m_playhead.end() * 20, 1.0));
    m_firstTime =
        std::clamp(m_firstTime + anchor - timeAt(event->position().x()), 0.0, m_playhead.end() * (1 - 1 / m_zoom));
    viewport()->update();
}

void Timeline::followPlayhead() {
    const double shown = m_playhead.end() / m_zoom;
    const double time = m_playhead.position();
    m_firstTime = std::clamp(std::clamp(m_firstTime, time - shown, time), 0.0, m_playhead.end() - shown);
    viewport()->update();
}

void Timeline::drawRuler(QPainter& painter) const {
    const double step = roundStep(70 / pixelsPerSecond());
    const double last = timeAt(viewport()->width() - laneEndMargin) + tolerance;
    for (auto index = static_cast<int>(std::ceil(m_firstTime / step)); index * step <= last; ++index) {
        const double x = std::round(pointOf(0, index * step).x()) + 0.5;
        painter.setPen(QPen{theme().line, 1});
        painter.drawLine(QLineF{x, rulerHeight - 4, x, static_cast<double>(viewport()->height())});
        drawText(painter, centeredOn({x, 7}, {70, 14}), Qt::AlignCenter, numberText(index * step, 3) + " s",
                 theme().dim, uiFont(11));
    }
}

void Timeline::drawLane(QPainter& painter, std::size_t index) const {
    const Lane& lane = m_lanes[index];
    const double top = pointOf(index, 0).y() - laneHeight / 2.0;
    const QRect area = viewport()->rect().adjusted(0, rulerHeight, 0, 0);
    painter.setClipRect(area);
    drawText(painter, {14, top, laneNameWidth - 26, laneHeight}, Qt::AlignVCenter, qt(lane.thing.name()),
             m_sink.isSelected(lane.thing) ? theme().text : theme().dim, uiFont(12));
    painter.setClipRect(area.adjusted(laneNameWidth - 6, 0, 0, 0));
    for (const Lane::Bar& bar : lane.bars) {
        const double left = std::max(pointOf(index, bar.from).x(), laneNameWidth - 1.0);
        const QRectF box{left, top + 2, std::min<double>(pointOf(index, bar.to).x(), area.right()) - left - 1,
                         laneHeight - 4};
        if (box.width() > 0)
            fillRounded(painter, box, 3, blended(theme().panel, bar.color, 0.32));
        if (box.width() < 34)
            continue;
        // The label goes in the first gap between marks that it fits.
        QRectF label = box.adjusted(9, 0, -2, 0);
        const double needed = QFontMetricsF{uiFont(11)}.horizontalAdvance(bar.label) + 6;
        for (auto mark = std::ranges::upper_bound(lane.marks, bar.from, {}, &Lane::Mark::time);
             mark != lane.marks.end() && pointOf(index, mark->time).x() < label.left() + needed; ++mark)
            label.setLeft(std::max(label.left(), pointOf(index, mark->time).x() + 9));
        drawText(painter, label.width() > needed ? label : box.adjusted(9, 0, -2, 0), Qt::AlignVCenter, bar.label,
                 theme().text, uiFont(11));
    }
    double lastX = -infinity;
    for (const Lane::Mark& mark : lane.marks) {
        const QPointF center = pointOf(index, mark.time);
        if (center.x() - lastX < 1 && mark.tone != Tone::Harm)
            continue;
        lastX = center.x();
        drawDiamond(painter, center, mark.tone == Tone::Harm ? 7 : 5.5, theme().of(mark.tone));
    }
}

double Timeline::pixelsPerSecond() const {
    return std::max(viewport()->width() - laneNameWidth - laneEndMargin, 1) * m_zoom / std::max(m_playhead.end(), 0.01);
}

double Timeline::timeAt(double x) const {
    return m_firstTime + (x - laneNameWidth) / pixelsPerSecond();
}

std::optional<std::size_t> Timeline::laneAt(double y) const {
    if (y < rulerHeight)
        return std::nullopt;
    const auto index = static_cast<std::size_t>((y - rulerHeight + verticalScrollBar()->value()) / laneHeight);
    return index < m_lanes.size() ? std::optional{index} : std::nullopt;
}

const Lane::Mark* Timeline::markAt(QPointF point) const {
    const auto lane = laneAt(point.y());
    if (!lane || m_lanes[*lane].marks.empty())
        return nullptr;
    const auto pixelsOff = [&](const Lane::Mark& mark) { return std::abs(pointOf(*lane, mark.time).x() - point.x()); };
    const Lane::Mark& nearest = *std::ranges::min_element(m_lanes[*lane].marks, {}, pixelsOff);
    return pixelsOff(nearest) <= 6 ? &nearest : nullptr;
}

} // namespace sightline
