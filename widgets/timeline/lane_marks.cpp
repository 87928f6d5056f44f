#include "widgets/timeline/lane_marks.h"

#include "core/analysis/explain/explain_network.h"
#include "core/analysis/replay/carried_weapons.h"
#include "core/model/state_chart.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"
#include "widgets/timeline/lanes.h"

#include <QFontMetricsF>

#include <ranges>

namespace sightline {
namespace {

using MarkSign = LaneMarks::Mark::Sign;

constexpr double pixelsPerMark = 3;

std::vector<LaneMarks::Bar> stateBars(const SceneRun& run, NameId actor, const TimeWindow& window) {
    const Recording& recording = run.recording;
    const Machine& machine = run.document.machines.findOrDefault(run.actor(actor).machine);
    const StateChart chart{run.isTraced() ? Machine{} : machine};
    const auto barOf = [&](NameId state, double time) {
        const std::string& name = recording.name(state);
        LaneMarks::Bar bar{time, time, qt(name),
                           run.isTraced() ? theme().seriesColor(static_cast<std::size_t>(state))
                                          : stateColor(machine, name)};
        if (const auto found = chart.find(name)) {
            bar.chain = qt(chart.chainText(chart[*found]));
            for (const std::size_t outer : std::span{chart[*found].chain}.first(chart[*found].depth()))
                bar.outer.push_back(theme().seriesColor(outer));
        }
        return bar;
    };
    const auto changes = recording.history<StateEvent>(actor);
    std::vector<LaneMarks::Bar> bars;
    std::optional<NameId> last;
    for (double time = window.from; time < std::min(window.to, recording.info().duration);) {
        const std::size_t passed = recording.upTo(changes, time).size();
        const NameId state = passed == 0 ? recording.statusAt(actor, -1).value_or(ActorStatus{}).state
                                         : recording[changes[passed - 1]].as<StateEvent>()->to;
        if (std::exchange(last, state) != state)
            bars.push_back(barOf(state, time));
        bars.back().to = time = passed == changes.size()
                                    ? recording.info().duration
                                    : std::max(recording[changes[passed]].time, time + 2 / window.pixelsPerSecond);
    }
    return bars;
}

std::vector<LaneMarks::Bar> movingBars(const Recording& recording, NameId actor, const TimeWindow& window) {
    const RunInfo& info = recording.info();
    const auto stride = static_cast<std::size_t>(std::ceil(info.tickRate / window.pixelsPerSecond));
    std::vector<LaneMarks::Bar> bars;
    for (std::size_t tick = info.tickAt(window.from); tick < info.tickAt(window.to); tick += stride) {
        const double from = info.timeOf(tick);
        const double to = info.timeOf(tick + stride);
        if (glm::distance(recording.poseAt(actor, from).position, recording.poseAt(actor, to).position) < 1e-4)
            continue;
        if (bars.empty() || bars.back().to < from)
            bars.push_back({from, from, QObject::tr("moving"), theme().selection});
        bars.back().to = to;
    }
    return bars;
}

/// Adds a bar for each ride on a link, each time that a door stands open, and each wait for a pickup to come back.
void addLevelBars(std::vector<LaneMarks::Bar>& bars, const SceneRun& run, NameId subject) {
    const Recording& recording = run.recording;
    for (const EventId id : recording.history<LinkEvent>(subject)) {
        const LinkEvent& ride = *recording[id].as<LinkEvent>();
        bars.push_back({recording[id].time, recording[id].time + ride.duration, qt(recording.name(ride.link)),
                        thingColor(run.document, run.pathOf("links", ride.link))});
    }
    for (const EventId id : recording.history<DoorEvent>(subject)) {
        if (recording[id].as<DoorEvent>()->isOpen)
            bars.push_back({recording[id].time, recording.info().duration, QObject::tr("open"), theme().good});
        else if (!bars.empty())
            bars.back().to = recording[id].time;
    }
    for (const EventId id : recording.history<RespawnEvent>(subject))
        if (const Event* taking = lastTakingOf(recording, subject, recording[id].time - 1e-6))
            bars.push_back({taking->time, recording[id].time, QObject::tr("taken"), theme().dim});
}

/// Which of the events that share a place gets it. One of no weight gets no mark: it is a bar, or would lie on the
/// mark of its cause.
int weightOf(const Event& event) {
    if (event.as<ImpactEvent>() || event.as<StateEvent>() || (event.as<NoiseEvent>() && event.cause != EventId::None))
        return 0;
    constexpr std::array rising{Tone::Dim, Tone::Sight, Tone::Good, Tone::Accent, Tone::Reduced, Tone::Harm};
    return static_cast<int>(std::ranges::find(rising, toneOf(event)) - rising.begin()) + 1;
}

LaneMarks::Mark markOf(const Recording& recording, EventId id) {
    const Event& event = recording[id];
    LaneMarks::Mark mark{event.time, id, toneOf(event), MarkSign::Diamond, event.time};
    if (event.as<PredictEvent>())
        mark.sign = isUpheld(recording, event) ? MarkSign::Ring : MarkSign::Cross;
    else if (const Event* shot = event.as<ConfirmEvent>() ? recording.origin<ShotEvent>(event) : nullptr)
        mark.since = shot->time;
    else if (event.as<ListenEvent>() || event.as<NoiseEvent>() || event.as<LookEvent>())
        mark.sign = MarkSign::Notch;
    return mark;
}

std::vector<LaneMarks::Mark> marksOf(const Recording& recording, NameId subject, const TimeWindow& window) {
    constexpr std::size_t mostWeighed = 12;
    const double width = pixelsPerMark / window.pixelsPerSecond;
    const auto deaths = recording.history<DeathEvent>(subject);
    auto ids = recording.upTo(recording.notable(subject), window.to);
    ids = ids.subspan(recording.upTo(ids, window.from - 2 * tolerance).size());
    std::vector<LaneMarks::Mark> marks;
    while (!ids.empty()) {
        const auto sharing = recording.upTo(ids, recording[ids.front()].time + width);
        EventId chosen = std::ranges::max(sharing.first(std::min(sharing.size(), mostWeighed)), {},
                                          [&](EventId id) { return weightOf(recording[id]); });
        if (const auto death = std::ranges::lower_bound(deaths, sharing.front());
            death != deaths.end() && *death <= sharing.back() && toneOf(recording[chosen]) != Tone::Harm)
            chosen = *death;
        if (weightOf(recording[chosen]) > 0)
            marks.push_back(markOf(recording, chosen));
        ids = ids.subspan(sharing.size());
    }
    // In a throng, larger marks would hide the bars and each other.
    if (static_cast<double>(marks.size()) > (window.to - window.from) * window.pixelsPerSecond / 12)
        for (LaneMarks::Mark& mark : marks)
            mark.sign = mark.tone == Tone::Harm ? mark.sign : MarkSign::Notch;
    return marks;
}

void drawMark(QPainter& painter, const LaneMarks::Mark& mark, QPointF center, double bottom) {
    const QColor color = theme().of(mark.tone);
    if (mark.sign == MarkSign::Notch)
        // On the bar's lower edge, clear of its label.
        painter.fillRect(QRect{qRound(center.x()) - 1, qRound(bottom) - 2, 2, 4}, color);
    else if (mark.sign == MarkSign::Ring)
        drawDisc(painter, center, 4, theme().panel, QPen{color, 2});
    else if (mark.sign == MarkSign::Cross)
        drawCross(painter, center, 4.5, theme().harm);
    else
        drawDiamond(painter, center, mark.tone == Tone::Harm ? 7 : 5.5, color);
}

} // namespace

LaneMarks LaneMarks::of(const SceneRun& run, NameId subject, const TimeWindow& window) {
    LaneMarks laneMarks{window};
    if (subject == NameId::None && !run.isTraced())
        return laneMarks;
    laneMarks.marks = marksOf(run.recording, subject, window);
    const auto status = run.recording.statusAt(subject, 0);
    if (!run.recording.history<StateEvent>(subject).empty() || (status && status->state != NameId::None))
        laneMarks.bars = stateBars(run, subject, window);
    else if (status)
        laneMarks.bars = movingBars(run.recording, subject, window);
    if (!run.isTraced())
        addLevelBars(laneMarks.bars, run, subject);
    return laneMarks;
}

void LaneMarks::draw(QPainter& painter, const QRectF& lane) const {
    const auto xOf = [&](double time) {
        return lane.left() + (std::clamp(time, window.from, window.to) - window.from) * window.pixelsPerSecond;
    };
    const QFont font = uiFont(11);
    for (const Bar& bar : bars) {
        QRectF box{QPointF{xOf(bar.from), lane.top()}, QPointF{xOf(bar.to) - 1, lane.bottom()}};
        // Each state round it is a band over it, which runs on unbroken for as long as that state lasts.
        for (const QColor& color : bar.outer | std::views::take(3)) {
            painter.fillRect(QRectF{box.left(), box.top() - 1, box.width() + 1, 2}, color);
            box.setTop(box.top() + 2.5);
        }
        const QColor fill = blended(theme().panel, bar.color, 0.32);
        if (box.width() < 20) {
            painter.fillRect(box.toAlignedRect(), fill);
            continue;
        }
        fillRounded(painter, box, 3, fill);

        // The label goes in the first gap between marks that it fits, if there is one.
        const double needed = QFontMetricsF{font}.horizontalAdvance(bar.label) + 2;
        QRectF label = box.adjusted(5, 0, -1, -1);
        for (auto mark = std::ranges::lower_bound(marks, bar.from - 7 / window.pixelsPerSecond, {}, &Mark::time);
             mark != marks.end() && xOf(mark->time) < std::min(label.left() + needed + 5, box.right()); ++mark)
            if (mark->sign != MarkSign::Notch)
                label.setLeft(std::max(label.left(), xOf(mark->time) + 9));
        const auto isLaterDiamond = [&](const Mark& mark) {
            return mark.sign != MarkSign::Notch && xOf(mark.time) > label.left();
        };
        if (const auto next = std::ranges::find_if(marks, isLaterDiamond); next != marks.end())
            label.setRight(std::min(label.right(), xOf(next->time) - 4));
        if (label.width() >= std::min(needed, 48.0))
            drawText(painter, label, Qt::AlignVCenter,
                     !bar.chain.isEmpty() && QFontMetricsF{font}.horizontalAdvance(bar.chain) + 2 < label.width()
                         ? bar.chain
                         : bar.label,
                     theme().text, font);
    }
    for (const Mark& mark : marks)
        if (mark.since < mark.time && mark.sign != MarkSign::Notch)
            painter.fillRect(
                QRectF{QPointF{xOf(mark.since), lane.center().y() - 1}, QPointF{xOf(mark.time), lane.center().y() + 1}},
                faded(theme().of(mark.tone), 0.7));
    for (const Mark& mark : marks)
        drawMark(painter, mark, {xOf(mark.time), lane.center().y()}, lane.bottom());
}

} // namespace sightline
