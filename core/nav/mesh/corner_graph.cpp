#include "core/nav/mesh/corner_graph.h"

namespace sightline {

namespace {

/// A leap costs a search this much more than it takes, so that a route walks wherever that is as quick.
constexpr double leapPenalty = 0.02;

/// Each entry costs a hair of its own, so that no two ways tie, and every kind of search finds the same one.
double tieBreakerAt(Vec2 point) {
    return 1e-6 * (1 + glm::fract(glm::dot(point, Vec2{0.7548776662, 0.5698402910})));
}

void sortAndThin(std::vector<std::pair<CornerGraph::Index, CornerGraph::Index>>& pairs) {
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
}

} // namespace

CornerGraph::CornerGraph(const NavSource& source, const PolygonMesh& mesh, const LeapSet& leaps)
    : m_source(source), m_mesh(mesh), m_entriesIn(mesh.polygons().size()), m_nodesIn(mesh.polygons().size()),
      m_triggerExits(source.links.size()) {
    addCorners();
    addLinks();
    leaps.forEach([this](const Leap& leap) { addLeap(leap); });
    sortAndThin(m_islandsOnward);
    for (const auto& [from, to] : m_islandsOnward)
        m_islandsBack.emplace_back(to, from);
    sortAndThin(m_islandsBack);
    m_edges = std::vector<Edges>(m_nodes.size());
}

void CornerGraph::addCorners() {
    for (Index polygon = 0; polygon < m_mesh.polygons().size(); ++polygon) {
        if (m_mesh.isKeptOutOf(polygon))
            continue;
        for (const PolygonMesh::Side& side : m_mesh.sidesOf(polygon)) {
            if (!m_mesh.isPortal(side))
                addCornerAt(polygon, side);
            else if (m_mesh.polygons()[polygon].doorCost < m_mesh.polygons()[side.neighbour].doorCost)
                for (const Vec2 end : {side.from, side.to})
                    addDoorCorner({end, polygon});
        }
    }
}

/// A route may turn at any corner of a door's floor, to go round it and save its time.
void CornerGraph::addDoorCorner(const PolygonMesh::Place& place) {
    const auto isSame = [&](const Target& other) {
        return other.point == place.point && other.walls.before == Vec2{0};
    };
    if (std::ranges::any_of(m_nodesIn[place.polygon], isSame))
        return;
    std::vector<Index> around;
    VisibilitySweep{m_mesh, [&](Index polygon, const Wedge& /*wedge*/, double /*toll*/) { around.push_back(polygon); },
                    [](const Wedge& /*wedge*/) { return false; }}
        .from(place);
    addCorner({place}, around);
}

/// Turns about the end of a wall, from polygon to polygon, until it meets the wall that starts there.
void CornerGraph::addCornerAt(Index polygon, const PolygonMesh::Side& wall) {
    std::vector<Index> around{polygon};
    for (const PolygonMesh::Side* side = &wall; around.size() <= m_mesh.polygons().size();) {
        const std::span<const PolygonMesh::Side> sides = m_mesh.sidesOf(around.back());
        const PolygonMesh::Side& next = side == &sides.back() ? sides.front() : *std::next(side);
        if (!m_mesh.isPortal(next)) {
            const Vec2 before = wall.from - wall.to;
            const Vec2 after = next.to - next.from;
            const bool isKnifeEdge = turnOf(before, after) == 0 && glm::dot(before, after) > 0;
            if (turnOf(before, after) > 0 || (isKnifeEdge && around.size() > 1))
                addCorner({{wall.to, polygon}, {before, after}}, around);
            return;
        }
        around.push_back(next.neighbour);
        side = &m_mesh.sides()[next.twin];
    }
}

void CornerGraph::addCorner(const Node& node, std::span<const Index> polygons) {
    const auto index = static_cast<Index>(m_nodes.size());
    for (const Index polygon : polygons) {
        const double doorCost = m_mesh.doorCostBetween(polygon, node.place.polygon);
        m_nodesIn[polygon].push_back({node.place.point, node.walls, doorCost, index});
        m_entriesIn[polygon].push_back({node.place.point, node.walls, doorCost + tieBreakerAt(node.place.point), index,
                                        static_cast<Index>(m_entries.size())});
    }
    m_nodes.push_back(node);
    m_entries.push_back({node.place, index, tieBreakerAt(node.place.point),
                         m_source.inMetres(node.place.point, m_mesh.heightAt(node.place))});
}

void CornerGraph::addLinks() {
    const bool isSound = m_source.traveller == Traveller::Sound;
    for (std::size_t index = 0; index < m_source.links.size(); ++index) {
        const Link& link = m_source.links[index].value;
        if (isSound && link.kind == LinkKind::Teleporter)
            continue;
        const auto trigger = std::ranges::find_if(
            m_source.zones, [&](const Zone& zone) { return zone.kind == Zone::Kind::Trigger && zone.index == index; });
        addLink(index, link.from, link.to, trigger == m_source.zones.end() ? nullptr : &*trigger);
        if (isSound || !link.oneWay)
            addLink(index, link.to, link.from, nullptr);
    }
}

void CornerGraph::addLink(std::size_t link, Vec3 from, Vec3 to, const Zone* trigger) {
    const auto endpointAt = [&](Vec3 point) {
        const auto floor = standingPlace(m_source.level, m_source.agent, point);
        return floor ? Endpoint::at(m_source, m_mesh, *floor) : std::nullopt;
    };
    const auto start = trigger ? std::nullopt : endpointAt(from);
    const auto exit = endpointAt(to);
    if (!exit || (!trigger && !start))
        return;
    const Index node = addLanding({.place = exit->place, .link = link});
    const std::size_t firstEntry = m_entries.size();
    if (trigger) {
        m_triggerExits[link] = {*exit, node};
        addTriggerEntries(*trigger);
    } else {
        addEntry(start->place, legsByLink(walkBetween(start->onMesh, start->feet, m_source.agent.speed), link, *exit),
                 node);
    }

    Shortcut shortcut{m_source.inCells(from), 0, exit->place.point,
                      m_source.links[link].value.secondsAt(m_source.agent.speed)};
    for (const Entry& entry : std::span{m_entries}.subspan(firstEntry))
        shortcut.reach = std::max(shortcut.reach, glm::distance(entry.place.point, shortcut.from));
    const double straight = (glm::distance(shortcut.from, shortcut.to) + shortcut.reach) * m_source.secondsPerCell();
    if (m_source.traveller == Traveller::Walker && shortcut.seconds < straight - tolerance)
        m_shortcuts.push_back(shortcut);
}

/// A trigger can be entered from anywhere round it.
void CornerGraph::addTriggerEntries(const Zone& trigger) {
    const Agent& agent = m_source.agent;
    const NavArea area = m_source.zoneAreas[static_cast<std::size_t>(&trigger - m_source.zones.data())];
    const auto& [exit, node] = *m_triggerExits[trigger.index];
    for (Index polygon = 0; polygon < m_mesh.polygons().size(); ++polygon) {
        for (const PolygonMesh::Side& side :
             m_mesh.polygons()[polygon].area == area ? m_mesh.sidesOf(polygon) : std::span<const PolygonMesh::Side>{}) {
            const double count = std::clamp(std::ceil(glm::distance(side.from, side.to) / 3), 1.0, 16.0);
            for (int index = 0; index < count && m_mesh.isPortal(side); ++index) {
                const PolygonMesh::Place place{glm::mix(side.from, side.to, (index + 0.5) / count), side.neighbour};
                const Vec3 from = m_source.inMetres(place.point, m_mesh.heightAt(place));
                const Vec3 toward = atHeight(trigger.nearestTo(planOf(from)), from.y) - from;
                const Vec3 touch = from + unitOr(toward, Vec3{0}) * std::max(glm::length(toward) - agent.radius, 0.0);
                addEntry(place, legsByLink(walkBetween(from, touch, agent.speed), trigger.index, exit), node);
            }
        }
    }
}

void CornerGraph::addLeap(const Leap& leap) {
    const auto takeoff = openPlaceAt(leap.leg.from);
    if (takeoff && leap.endsInTrigger) {
        const auto trigger = std::ranges::find_if(m_source.zones, [&](const Zone& zone) {
            return zone.kind == Zone::Kind::Trigger && zone.holds(m_source.agent, leap.leg.to);
        });
        if (trigger != m_source.zones.end() && m_triggerExits[trigger->index]) {
            const auto& [exit, node] = *m_triggerExits[trigger->index];
            addEntry(*takeoff, legsByLink(leap.leg, trigger->index, exit), node, leapPenalty);
        }
        return;
    }
    const auto landing = takeoff ? openPlaceAt(leap.leg.to) : std::nullopt;
    if (!landing)
        return;
    if (m_source.traveller == Traveller::Sound) {
        const double seconds = glm::distance(leap.leg.from, leap.leg.to) / m_source.agent.speed;
        addEntry(*takeoff, {{TravelMode::Drop, leap.leg.from, leap.leg.to, seconds}}, addLanding({*landing}));
        addEntry(*landing, {{TravelMode::Jump, leap.leg.to, leap.leg.from, seconds}}, addLanding({*takeoff}));
        return;
    }
    const Node node{.place = *landing, .heading = landing->point - takeoff->point, .hoverTime = leap.hoverTime};
    // Its ends were moved onto polygons, and no edge may be quicker than an estimate of it.
    const double least = glm::distance(landing->point, takeoff->point) * m_source.secondsPerCell();
    addEntry(*takeoff, {leap.leg}, addLanding(node), leapPenalty - std::min(leap.hoverTime, leap.leg.seconds - least));
}

CornerGraph::Index CornerGraph::addLanding(const Node& node) {
    m_nodesIn[node.place.polygon].push_back({.point = node.place.point, .node = static_cast<Index>(m_nodes.size())});
    m_nodes.push_back(node);
    return static_cast<Index>(m_nodes.size() - 1);
}

void CornerGraph::addEntry(const PolygonMesh::Place& place, std::vector<PathLeg> legs, Index node, double adjustment) {
    const Vec3 position = legs.front().from;
    NavPath way{std::move(legs)};
    const double seconds = way.seconds() + adjustment + tieBreakerAt(place.point);
    m_entriesIn[place.polygon].push_back({place.point, {}, seconds, node, static_cast<Index>(m_entries.size())});
    m_entries.push_back({place, node, seconds, position, std::move(way.legs)});
    m_islandsOnward.emplace_back(m_mesh.polygons()[place.polygon].island,
                                 m_mesh.polygons()[m_nodes[node].place.polygon].island);
}

/// A cell of floor may lie just outside the polygons that stand for it.
std::optional<PolygonMesh::Place> CornerGraph::openPlaceAt(Vec3 base) const {
    const HeightRange heights{base.y - m_source.agent.stepHeight, base.y + m_source.agent.stepHeight};
    if (const auto place = m_mesh.placeAt(m_source.inCells(base), heights);
        place && !m_mesh.isKeptOutOf(place->polygon))
        return place;
    for (const PolygonMesh::Place& place : m_mesh.placesNear(m_source.inCells(base), 2, heights))
        if (!m_mesh.isKeptOutOf(place.polygon))
            return place;
    return std::nullopt;
}

std::vector<PathLeg> CornerGraph::legsByLink(const PathLeg& approach, std::size_t link, const Endpoint& exit) const {
    const double speed = m_source.agent.speed;
    PathLeg leg = legByLink(m_source.links, link, approach.to, exit.feet, speed);
    if (m_source.traveller == Traveller::Sound)
        leg.seconds = glm::distance(approach.to, exit.feet) / speed;
    return {approach, leg, walkBetween(exit.feet, exit.onMesh, speed)};
}

const std::vector<CornerGraph::Edge>& CornerGraph::findEdgesOf(Index node) const {
    std::vector<Edge> found;
    forEachEdgeFrom(m_nodes[node], [&](const Edge& edge) {
        // A trip through a teleporter and straight back may save a step, but nobody would call it the way.
        if (edge.node != node && (!m_nodes[node].link || m_nodes[edge.node].link != m_nodes[node].link))
            found.push_back(edge);
    });
    std::ranges::sort(found, {}, [](const Edge& edge) { return std::tuple{edge.node, edge.seconds, edge.entry}; });
    const auto repeats = std::ranges::unique(found, {}, &Edge::node);

    Edges& edges = m_edges[node];
    const std::scoped_lock lock{m_edgesTurn};
    if (!edges.areKnown.load(std::memory_order_relaxed)) {
        edges.list.assign(found.begin(), repeats.begin());
        edges.areKnown.store(true, std::memory_order_release);
    }
    return edges.list;
}

std::vector<bool> CornerGraph::islandsJoined(std::vector<Index> islands, Direction direction) const {
    const auto& pairs = direction == Direction::From ? m_islandsOnward : m_islandsBack;
    std::vector<bool> isJoined(m_mesh.islands().size());
    while (!islands.empty()) {
        const Index island = islands.back();
        islands.pop_back();
        if (isJoined[island])
            continue;
        isJoined[island] = true;
        for (const auto& [from, to] : std::ranges::equal_range(pairs, island, {}, &std::pair<Index, Index>::first))
            islands.push_back(to);
    }
    return isJoined;
}

} // namespace sightline
