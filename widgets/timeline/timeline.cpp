#include "widgets/timeline/timeline.h"

#include "core/model/schema/enum_words.h"
#include "core/trace/event_text.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/playhead.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace sightline {
namespace {

constexpr int laneNameWidth = 150;
constexpr int rulerHeight = 22;
constexpr int laneHeight = 22;
constexpr int laneEndMargin = 24;
constexpr int addButtonLeft = laneNameWidth - 30;

} // namespace

Timeline::Timeline(EditSink& sink, Playhead& playhead) : m_sink(sink), m_playhead(playhead), m_drag(sink) {
    viewport()->setMouseTracking(true);
    setAccessibleName(tr("Timeline"));
    setFrameShape(NoFrame);
    verticalScrollBar()->setSingleStep(laneHeight / 3);
    connect(&playhead, &Playhead::changed, this, &Timeline::followPlayhead);
}

void Timeline::setRun(std::shared_ptr<const SceneRun> run) {
    if (run != m_run)
        m_breaks.clear();
    m_run = std::move(run);
    m_lanes = m_run ? lanesOf(*m_run) : std::vector<Lane>{};
    m_laneMarks.assign(m_lanes.size(), {});
    resizeEvent(nullptr);
    followPlayhead();
}

void Timeline::setBreaks(std::vector<double> times) {
    m_breaks = std::move(times);
    viewport()->update();
}

void Timeline::setDivergence(std::optional<double> time) {
    m_divergence = time;
    viewport()->update();
}

const LaneMarks& Timeline::laneMarksOf(std::size_t lane) const {
    const TimeWindow window{m_firstTime, timeAt(viewport()->width()), pixelsPerSecond()};
    if (m_laneMarks[lane].window != window && !m_lanes[lane].isScript)
        m_laneMarks[lane] = LaneMarks::of(*m_run, m_run->recording.idOf(m_lanes[lane].thing.name()), window);
    return m_laneMarks[lane];
}

QPointF Timeline::pointOf(std::size_t lane, double time) const {
    return {laneNameWidth + (time - m_firstTime) * pixelsPerSecond(),
            rulerHeight + (static_cast<double>(lane) + 0.5) * laneHeight - verticalScrollBar()->value()};
}

std::vector<Timeline::Chip> Timeline::chipsOf(std::size_t lane) const {
    const Path& owner = m_lanes[lane].thing;
    const SharedList<Action>& script = m_sink.document().scenes.findOrDefault(owner.key(1)).script;
    std::vector<Chip> chips;
    // A charge that is kept from going off has no diamond to drag.
    if (const Charge* charge = m_sink.document().scenes.findOrDefault(owner.key(1)).charges.find(owner.key(3));
        charge && isEditable() && charge->time && !m_lanes[lane].isScript &&
        !explosionOf(m_run->recording, owner.name()))
        chips.push_back({owner, *charge->time, tr("due")});
    for (std::size_t index = 0; m_lanes[lane].isScript && index < script.size(); ++index)
        if (ownerOf(script[index]) == owner.key(3))
            chips.push_back({owner.first(2) / "script" / index, script[index].time, qt(wordFor(script[index].verb))});
    std::ranges::stable_sort(chips, {}, &Chip::time);
    const QFontMetricsF metrics{uiFont(11)};
    for (std::size_t index = 0; index < chips.size(); ++index) {
        Chip& chip = chips[index];
        const QPointF start = pointOf(lane, chip.time);
        const bool follows = index > 0 && chips[index - 1].box.right() >= start.x();
        chip.box = {follows ? chips[index - 1].box.right() + 1 : start.x(), start.y() - laneHeight / 2.0 + 2,
                    metrics.horizontalAdvance(chip.label) + 12, laneHeight - 4};
    }
    return chips;
}

bool Timeline::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const LaneMarks::Mark* mark = markAt(help->pos());
    QString tip = chipAt(help->pos()) ? tr("Drag it in time. Press A, and click in the view, to aim it.")
                                      : tr("Double-click a lane, or click its +, to add an action.");
    if (!isEditable())
        tip.clear();
    if (mark)
        tip = qt(summaryOf(m_run->recording.names(), m_run->recording[mark->event]));
    QToolTip::showText(help->globalPos(), plainTip(tip), this);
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
    if (m_divergence)
        drawDivergence(painter);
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

bool Timeline::isEditable(const Lane& lane) const {
    return isEditable() && (!isIn(lane.thing, ThingKind::Actor) || hasThing(m_sink.document(), lane.thing));
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    const TimePointer down = pointerOf(*event);
    const auto lane = laneAt(down.screen.y());
    const bool onName = down.screen.x() < laneNameWidth - 8;
    const bool asksToAdd = event->button() == Qt::RightButton || (onName && down.screen.x() >= addButtonLeft);
    m_scrubbing = false;
    if (lane && asksToAdd && isEditable(m_lanes[*lane])) {
        offerActionsAt(*lane, onName ? snapped(m_playhead.position(), 0.001) : snapped(down.time, down.step),
                       event->globalPosition().toPoint());
    } else if (const LaneMarks::Mark* mark = markAt(down.screen); mark && lane) {
        pressMark(m_lanes[*lane], *mark, down);
    } else if (const auto chip = chipAt(down.screen)) {
        m_sink.select({chip->action});
        m_drag.press(retiming(m_sink.document(), chip->action, chip->time, down), down);
    } else if (onName && lane) {
        isEditable(m_lanes[*lane]) ? m_sink.select({m_lanes[*lane].thing})
                                   : emit actorChosen(m_lanes[*lane].thing.name());
    } else {
        m_scrubbing = !onName;
        mouseMoveEvent(event);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag.isActive())
        m_drag.move(pointerOf(*event));
    else if (m_scrubbing && event->buttons().testFlag(Qt::LeftButton))
        m_playhead.scrubTo(timeAt(event->position().x()));
    else
        viewport()->setCursor(chipAt(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_drag.release();
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    const TimePointer down = pointerOf(*event);
    const auto lane = laneAt(down.screen.y());
    if (lane && isEditable(m_lanes[*lane]) && down.screen.x() >= laneNameWidth && !markAt(down.screen) &&
        !chipAt(down.screen))
        offerActionsAt(*lane, snapped(down.time, down.step), event->globalPosition().toPoint());
    else
        mousePressEvent(event);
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
    for (auto next = std::ranges::lower_bound(m_breaks, m_firstTime); next != m_breaks.end() && *next <= last;
         next = std::ranges::upper_bound(m_breaks, *next + 4 / pixelsPerSecond()))
        drawDisc(painter, {pointOf(0, *next).x(), rulerHeight - 4}, 3, theme().harm);
}

void Timeline::drawDivergence(QPainter& painter) const {
    const double x = pointOf(0, *m_divergence).x();
    const QString text = tr("the runs part");
    painter.setPen(QPen{theme().reduced, 1.5, Qt::DashLine});
    painter.drawLine(QLineF{x, 0, x, static_cast<double>(viewport()->height())});
    drawPill(painter, keptInside({QPointF{x + 7, 0}, pillSize(text)}, viewport()->rect()), text, theme().reduced);
}

void Timeline::drawLane(QPainter& painter, std::size_t index) const {
    const Lane& lane = m_lanes[index];
    const double top = pointOf(index, 0).y() - laneHeight / 2.0;
    const QRect area = viewport()->rect().adjusted(0, rulerHeight, 0, 0);
    const bool isUnderOwner = lane.isScript && lane.thing.size() > 2;
    const QString name = lane.thing.name().empty() ? tr("the game") : qt(lane.thing.name());
    painter.setClipRect(area);
    drawText(painter, {14, top, addButtonLeft - 16, laneHeight}, Qt::AlignVCenter,
             isUnderOwner ? tr("    script")
                          : QFontMetrics{uiFont(12)}.elidedText(name, Qt::ElideMiddle, addButtonLeft - 17),
             m_sink.isSelected(lane.thing) ? theme().text : theme().dim, uiFont(12));
    if (!isUnderOwner && isEditable(lane) && lane.takesActions())
        themedIcon("add", Tone::Dim).paint(&painter, {addButtonLeft + 3, static_cast<int>(top) + 5, 12, 12});
    painter.setClipRect(area.adjusted(laneNameWidth - 6, 0, 0, 0));
    laneMarksOf(index).draw(painter, {laneNameWidth, top + 2, 1.0 * area.width() - laneNameWidth, laneHeight - 4});
    drawChips(painter, index);
}

void Timeline::drawChips(QPainter& painter, std::size_t lane) const {
    for (const Chip& chip : chipsOf(lane)) {
        const bool isSelected = m_sink.isSelected(chip.action);
        fillRounded(painter, chip.box.adjusted(0.5, 0.5, -0.5, -0.5), 3, isSelected ? theme().selected : theme().raised,
                    QPen{isSelected ? theme().selection : theme().dim, 1});
        drawText(painter, chip.box, Qt::AlignCenter, chip.label, theme().text, uiFont(11));
    }
}

void Timeline::offerActionsAt(std::size_t lane, double time, QPoint where) {
    if (!m_lanes[lane].takesActions())
        return;
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    offerActions(*menu, m_sink, m_lanes[lane].thing, std::clamp(time, 0.0, m_playhead.end()),
                 [this](Verb verb) { emit actionAdded(verb); });
    menu->popup(where);
}

void Timeline::pressMark(const Lane& lane, LaneMarks::Mark mark, const TimePointer& down) {
    const Path thing = lane.thing;
    const Charge* charge = m_sink.document().scenes.findOrDefault(thing.key(1)).charges.find(thing.name());
    const bool isTimer =
        charge && isEditable() && charge->time == mark.time && m_run->recording[mark.event].as<ExplosionEvent>();
    if (isTimer)
        m_sink.select({thing});
    emit eventChosen(mark.event);
    if (isTimer)
        m_drag.press(retiming(m_sink.document(), thing, mark.time, down), down);
}

TimePointer Timeline::pointerOf(const QMouseEvent& event) const {
    const bool snaps = event.modifiers().testFlag(Qt::ControlModifier);
    return {event.position(), timeAt(event.position().x()),
            snaps ? 0.25 : std::max(roundStep(1 / pixelsPerSecond()), 0.001)};
}

std::optional<Timeline::Chip> Timeline::chipAt(QPointF point) const {
    std::optional<Chip> topmost;
    if (const auto lane = laneAt(point.y()); lane && point.x() >= laneNameWidth)
        for (const Chip& chip : chipsOf(*lane))
            if (chip.box.contains(point))
                topmost = chip;
    return topmost;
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

const LaneMarks::Mark* Timeline::markAt(QPointF point) const {
    const auto lane = laneAt(point.y());
    if (!lane || laneMarksOf(*lane).marks.empty())
        return nullptr;
    const auto pixelsOff = [&](const LaneMarks::Mark& mark) {
        return std::abs(pointOf(*lane, mark.time).x() - point.x());
    };
    const LaneMarks::Mark& nearest = *std::ranges::min_element(laneMarksOf(*lane).marks, {}, pixelsOff);
    return pixelsOff(nearest) <= 6 ? &nearest : nullptr;
}

} // namespace sightline
