#include "widgets/scene/layers/link_layer.h"

#include "core/model/places.h"
#include "core/nav/traversal.h"
#include "widgets/common/text.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

constexpr Vec3 linkLift = worldUp * 0.04;

/// Draws the parts of one link in one colour.
class LinkPainter {
public:
    LinkPainter(DrawList& list, const SceneFrame& frame, const Link& link, const QColor& color)
        : m_list(list), m_frame(frame), m_link(link), m_look{color, 2, false, 0.4F},
          m_ahead(unitOr(level(link.to - link.from), {0, 0, -1})), m_aside(glm::cross(m_ahead, worldUp)) {}

    void paint() {
        const std::vector<Vec3> line = lineOfLink(m_frame, m_link);
        switch (m_link.kind) {
        case LinkKind::Walk:
            add(line);
            addEnds([&](Vec3 end) { add(levelRing(end, 0.15)); });
            break;
        case LinkKind::Ladder:
            addLadder();
            break;
        case LinkKind::Lift:
            addLift();
            break;
        case LinkKind::Pad:
            add(line);
            add(levelRing(m_link.from + linkLift, 0.6));
            add(levelRing(m_link.from + linkLift, 0.3));
            break;
        case LinkKind::Teleporter:
            addCasedLine(m_list, m_frame, line, {faded(m_look.color, 0.6), 1.2F, true, 0.3F});
            addEnds([&](Vec3 end) { add(ringOf(end + worldUp * 0.9, m_aside * 0.55, worldUp * 0.9)); });
            break;
        }
        if (m_link.oneWay)
            addArrowHead(line[line.size() - 2], line.back());
    }

private:
    void add(std::span<const Vec3> points) { addCasedLine(m_list, m_frame, points, m_look); }

    void addEnds(const std::function<void(Vec3)>& addEnd) const {
        addEnd(m_link.from + linkLift);
        addEnd(m_link.to + linkLift);
    }

    void addLadder() {
        constexpr double rungSpacing = 0.4;
        const Vec3 half = m_aside * 0.3;
        const int rungs = std::clamp(static_cast<int>(glm::distance(m_link.from, m_link.to) / rungSpacing), 2, 100);
        for (const Vec3 side : {half, -half})
            add(std::array{m_link.from + side, m_link.to + side});
        for (int rung = 0; rung < rungs; ++rung) {
            const Vec3 middle = glm::mix(m_link.from, m_link.to, (rung + 0.5) / rungs);
            add(std::array{middle - half, middle + half});
        }
    }

    /// A lift is a platform at each end, with a cable from each corner.
    void addLift() {
        const std::array corners{m_ahead + m_aside, m_ahead - m_aside, -m_ahead - m_aside, m_aside - m_ahead,
                                 m_ahead + m_aside};
        addEnds([&](Vec3 end) {
            std::vector<Vec3> rim;
            std::ranges::transform(corners, std::back_inserter(rim), [&](Vec3 corner) { return end + corner * 0.6; });
            add(rim);
            m_list.addFan(end, rim, faded(m_look.color, 0.35 * m_frame.opacityAt(end.y)));
        });
        for (const Vec3 corner : std::span{corners}.first(4))
            addCasedLine(m_list, m_frame, std::array{m_link.from + corner * 0.6, m_link.to + corner * 0.6},
                         {m_look.color, 1, true, 0.4F});
    }

    void addArrowHead(Vec3 from, Vec3 tip) {
        const Vec3 back = tip + unitOr(from - tip, worldUp) * 0.5;
        add(std::array{back + m_aside * 0.25, tip, back - m_aside * 0.25});
    }

    DrawList& m_list;
    const SceneFrame& m_frame;
    const Link& m_link;
    LineLook m_look;
    Vec3 m_ahead;
    Vec3 m_aside;
};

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
        LinkPainter{list, frame, link, color}.paint();
        if (link.hasTrigger())
            list.addOutline({.center = link.from + worldUp * link.size->y / 2.0, .half = *link.size / 2.0},
                            {faded(color, frame.opacityAt(link.from.y)), 1.2F, true, isSelected ? 0.4F : 0});
        if (!isSelected && !frame.overlays.grid && !frame.overlays.navmesh)
            continue;
        const std::vector<Vec3> line = lineOfLink(frame, link);
        list.labels.insert(isSelected ? list.labels.begin() : list.labels.end(),
                           {(line[(line.size() - 1) / 2] + line[line.size() / 2]) / 2.0,
                            QObject::tr("%1  %2 s").arg(qt(name), numberText(playerSecondsOn(frame, link))) +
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
