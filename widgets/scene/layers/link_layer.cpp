#include "core/model/places.h"
#include "core/nav/traversal.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

constexpr Vec3 linkLift = worldUp * 0.04;

void addLadder(DrawList& list, const SceneFrame& frame, const Link& link, Vec3 aside, const LineLook& look) {
    constexpr double rungSpacing = 0.4;
    const Vec3 half = aside * 0.3;
    const int rungs = std::clamp(static_cast<int>(glm::distance(link.from, link.to) / rungSpacing), 2, 100);
    for (const Vec3 side : {half, -half})
        addCasedLine(list, frame, std::array{link.from + side, link.to + side}, look);
    for (int rung = 0; rung < rungs; ++rung) {
        const Vec3 middle = glm::mix(link.from, link.to, (rung + 0.5) / rungs);
        addCasedLine(list, frame, std::array{middle - half, middle + half}, look);
    }
}

/// A lift is a platform at each end, with a cable from each corner.
void addLift(DrawList& list, const SceneFrame& frame, const Link& link, Vec3 ahead, const LineLook& look) {
    const Vec3 aside = glm::cross(ahead, worldUp);
    const std::array corners{ahead + aside, ahead - aside, -ahead - aside, aside - ahead, ahead + aside};
    for (const Vec3 end : {link.from + linkLift, link.to + linkLift}) {
        std::vector<Vec3> rim;
        std::ranges::transform(corners, std::back_inserter(rim), [&](Vec3 corner) { return end + corner * 0.6; });
        addCasedLine(list, frame, rim, look);
        list.addFan(end, rim, faded(look.color, 0.35 * frame.opacityAt(end.y)));
    }
    for (const Vec3 corner : std::span{corners}.first(4))
        addCasedLine(list, frame, std::array{link.from + corner * 0.6, link.to + corner * 0.6},
                     {look.color, 1, true, 0.4F});
}

void addLinkShape(DrawList& list, const SceneFrame& frame, const Link& link, const LineLook& look) {
    const auto add = [&](std::span<const Vec3> points) { addCasedLine(list, frame, points, look); };
    const std::vector<Vec3> line = lineOfLink(frame, link);
    const std::array ends{link.from + linkLift, link.to + linkLift};
    const Vec3 ahead = unitOr(level(link.to - link.from), {0, 0, -1});
    const Vec3 aside = glm::cross(ahead, worldUp);
    switch (link.kind) {
    case LinkKind::Walk:
        add(line);
        for (const Vec3 end : ends)
            add(levelRing(end, 0.15));
        break;
    case LinkKind::Ladder:
        addLadder(list, frame, link, aside, look);
        break;
    case LinkKind::Lift:
        addLift(list, frame, link, ahead, look);
        break;
    case LinkKind::Pad:
        add(line);
        add(levelRing(ends.front(), 0.6));
        add(levelRing(ends.front(), 0.3));
        break;
    case LinkKind::Teleporter:
        addCasedLine(list, frame, line, {faded(look.color, 0.6), 1.2F, true, 0.3F});
        for (const Vec3 end : ends)
            add(ringOf(end + worldUp * 0.9, aside * 0.55, worldUp * 0.9));
        break;
    }
    if (link.oneWay) {
        const Vec3 back = line.back() + unitOr(line[line.size() - 2] - line.back(), worldUp) * 0.5;
        add(std::array{back + aside * 0.25, line.back(), back - aside * 0.25});
    }
}

double playerSecondsOn(const SceneFrame& frame, const Link& link) {
    const double seconds = link.secondsAt(walkerOf(frame.document, frame.scene()).speed);
    return std::isfinite(seconds) ? seconds : 0;
}

} // namespace

void addLinks(DrawList& list, const SceneFrame& frame) {
    for (const auto& entry : frame.scene().links) {
        if (!isLinkShown(frame, entry))
            continue;
        const auto& [name, link] = entry;
        const Path thing = frame.pathOf("links", name);
        const bool isSelected = frame.isSelected("links", name);
        const QColor color = isSelected ? theme().selection : thingColor(frame.document, thing);
        addLinkShape(list, frame, link, {color, 2, false, 0.4F});
        if (link.hasTrigger())
            list.addOutline({.center = link.from + worldUp * link.size->y / 2.0, .half = *link.size / 2.0},
                            {faded(color, frame.opacityAt(link.from.y)), 1.2F, true, isSelected ? 0.4F : 0});
        if (!isSelected && !frame.overlays.grid && !frame.overlays.navmesh)
            continue;
        const std::vector<Vec3> line = lineOfLink(frame, link);
        list.labels.insert(isSelected ? list.labels.begin() : list.labels.end(),
                           {(line[(line.size() - 1) / 2] + line[line.size() / 2]) / 2.0,
                            QObject::tr("%1 · %2 s").arg(qt(name), numberText(playerSecondsOn(frame, link))) +
                                (link.oneWay ? QObject::tr(" · one way") : QString{}),
                            color, thing});
    }
}

std::vector<Vec3> lineOfLink(const SceneFrame& frame, const Link& link) {
    const PathLeg leg{travelBy(link.kind), link.from, link.to, playerSecondsOn(frame, link)};
    std::vector<Vec3> line;
    for (const TimedPoint& point : pathOf(leg, *frame.level, {.gravity = frame.scene().gravity}))
        line.push_back(point.position + linkLift);
    return line;
}

bool isLinkShown(const SceneFrame& frame, const NamedEntry<Link>& entry) {
    const auto& [name, link] = entry;
    // On grids, a walked link only stands for stairs that are drawn already.
    const bool isImplied = link.kind == LinkKind::Walk && !frame.scene().grids.empty() && !frame.overlays.grid;
    return frame.isSelected("links", name) || (!isImplied && frame.opacityAt(std::min(link.from.y, link.to.y)) > 0);
}

} // namespace sightline
