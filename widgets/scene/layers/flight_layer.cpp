#include "widgets/scene/layers/flight_layer.h"

#include "core/analysis/explain/explain_network.h"
#include "core/analysis/replay/flight_path.h"
#include "core/analysis/replay/miss.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

/// At each end of a stretch.
Vec2 valuesAlong(const FlightPath::Segment& segment, bool isDamage) {
    return isDamage ? segment.damage : Vec2{segment.speed};
}

FlightScale scaleOf(const FlightPath& path, const Overlays& overlays) {
    FlightScale scale{overlays.pathByDamage || path.segments.empty() || path.segments.front().speed == infinity,
                      infinity, 0};
    for (const FlightPath::Segment& segment : path.segments) {
        const Vec2 values = valuesAlong(segment, scale.isDamage);
        scale.low = std::min({scale.low, values.x, values.y});
        scale.high = std::max({scale.high, values.x, values.y});
    }
    scale.low = std::min(scale.low, scale.high);
    return scale;
}

void addOutcome(DrawList& list, const Recording& recording, const ImpactEvent& impact, bool isLabelled) {
    constexpr double normalLength = 0.6;
    const std::array verbs{QObject::tr("pierces %1"), QObject::tr("lodges in %1"), QObject::tr("bounces off %1"),
                           QObject::tr("stops at %1"), QObject::tr("ignores %1")};
    const bool goesOn = impact.goesOn();
    const QColor color = goesOn ? theme().reduced : theme().harm;
    list.lines.push_back(
        {impact.position, impact.position + impact.normal * normalLength, {theme().selection, 2, false, 0.5F}});
    list.marks.push_back({impact.position, goesOn ? DrawList::Mark::Sign::Ring : DrawList::Mark::Sign::Cross, color});
    if (isLabelled)
        list.labels.push_back(
            {impact.position,
             verbs.at(static_cast<std::size_t>(impact.outcome)).arg(qt(recording.name(impact.target)).left(24)) +
                 (goesOn && impact.factor != 1 ? "  × " + numberText(impact.factor) : ""),
             color});
}

/// The hitboxes of those near the shot that have moved: as its shooter saw them, and as the server tested them.
void addLaggedHitboxes(DrawList& list, const SceneFrame& frame, const RewindTimes& moments) {
    constexpr double nearShot = 3;
    const ShotEvent& shot = *frame.shot->as<ShotEvent>();
    const Recording& recording = frame.run->recording;
    for (const ActorStatus& start : recording.info().actors) {
        const ActorStatus seen = recording.statusAt(start, moments.seen);
        const ActorStatus tested = recording.statusAt(start, moments.tested);
        const Vec3 toward = seen.position - shot.from;
        if (start.name == shot.actor || !seen.isAlive() ||
            seen.position == recording.statusAt(start, frame.shot->time + shot.delay).position ||
            glm::distance(toward, shot.direction * std::max(glm::dot(toward, shot.direction), 0.0)) > nearShot)
            continue;
        const Character& character =
            frame.run->document.characters.findOrDefault(frame.run->actor(start.name).character);
        const auto add = [&](const ActorStatus& status, const QColor& color, const QString& text) {
            for (const Solid& solid : solidsOf(character, status))
                list.addOutline(solid, {color, 1.6F, false, 0.5F});
            list.labels.push_back({status.position, text, color});
        };
        const bool isSame = seen.position == tested.position;
        add(seen, theme().sight, isSame ? QObject::tr("seen and tested") : QObject::tr("seen"));
        if (!isSame)
            add(tested, theme().reduced, QObject::tr("tested"));
    }
}

void addMiss(DrawList& list, const Miss& miss) {
    for (const Solid& hitbox : miss.hitboxes)
        list.addOutline(hitbox, {theme().text, 1.4F, false, 0.5F});
    list.lines.push_back({miss.nearest, miss.passing, {theme().harm, 2.4F, false, 0.6F}});
    list.marks.push_back({miss.passing, DrawList::Mark::Sign::Ring, theme().harm});
    list.labels.push_back({miss.passing,
                           QObject::tr("%1 cm from the %2").arg(numberText(miss.by * 100, 0), qt(miss.part).left(24)),
                           theme().harm});
}

} // namespace

QColor FlightScale::colorAt(double share) {
    return heatColor(1 - share);
}

FlightScale FlightScale::of(const SceneFrame& frame) {
    return scaleOf(FlightPath::of(*frame.run, *frame.shot), frame.overlays);
}

void addFlight(DrawList& list, const SceneFrame& frame) {
    constexpr std::size_t mostLabelled = 6;
    const Recording& recording = frame.run->recording;
    const FlightPath path = FlightPath::of(*frame.run, *frame.shot);
    const FlightScale scale = scaleOf(path, frame.overlays);
    const auto colorOf = [&](double value) {
        return FlightScale::colorAt(scale.high - scale.low > 1e-6 ? (value - scale.low) / (scale.high - scale.low) : 1);
    };

    for (const FlightPath::Segment& segment : path.segments) {
        const RayEvent& ray = segment.ray;
        const Vec2 values = valuesAlong(segment, scale.isDamage);
        // One long stretch, as a hitscan's, changes colour on its way.
        const int pieces = std::abs(values.x - values.y) > (scale.high - scale.low) / 8 ? 12 : 1;
        for (int piece = 0; piece < pieces; ++piece) {
            const auto pointAt = [&](int end) {
                return glm::mix(ray.from, ray.end(), static_cast<double>(end) / pieces);
            };
            list.lines.push_back({pointAt(piece),
                                  pointAt(piece + 1),
                                  {colorOf(std::lerp(values.x, values.y, (piece + 0.5) / pieces)), 3, false, 0.5F},
                                  segment.event});
        }
        if (segment.endsTick)
            list.marks.push_back({ray.end(), DrawList::Mark::Sign::Tick, theme().text});
    }
    if (const auto miss = Miss::of(*frame.run, *frame.shot))
        addMiss(list, *miss);
    if (const auto moments = RewindTimes::of(*frame.run, *frame.shot))
        addLaggedHitboxes(list, frame, *moments);
    for (std::size_t index = 0; index < path.impacts.size(); ++index)
        addOutcome(list, recording, *path.impacts[index]->as<ImpactEvent>(),
                   index < mostLabelled || index + 1 == path.impacts.size());
}

} // namespace sightline
