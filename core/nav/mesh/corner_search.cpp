#include "core/nav/mesh/corner_search.h"

#include "core/nav/mesh/nav_mesh.h"

#include <boost/container/small_vector.hpp>

namespace sightline {

CornerSearch::CornerSearch(const NavMesh& mesh)
    : m_mesh(mesh), m_graph(mesh.graph()), m_goalNode(static_cast<Index>(m_graph.nodes().size())),
      m_secondsPerCell(mesh.source().secondsPerCell()), m_visits(m_graph.nodes().size() + 1) {}

std::optional<std::span<const CornerSearch::Index>>
CornerSearch::run(const PolygonMesh::Place& start, const PolygonMesh::Place& goal, double limit, RouteSearch* log) {
    m_start = start;
    m_goal = goal;
    m_log = log;
    if (!search(limit))
        return std::nullopt;
    m_entries.clear();
    for (Index at = m_visits[m_goalNode].parent; at != none; at = m_visits[at].parent)
        m_entries.push_back(m_visits[at].entry);
    std::ranges::reverse(m_entries);
    if (!m_landmarks && !m_entries.empty() && m_work > 4 * Landmarks::count * m_graph.nodes().size()) {
        m_landmarks.emplace(m_graph, m_graph.entries()[m_entries.front()].node);
        m_views.emplace(m_mesh.source(), m_mesh.surface(), m_graph,
                        m_graph.islandsJoined({m_mesh.islandOf(start)}, CornerGraph::Direction::From));
    }
    return m_entries;
}

bool CornerSearch::search(double limit) {
    begin(limit);
    while (!m_open.empty()) {
        std::pop_heap(m_open.begin(), m_open.end());
        const auto [f, node] = m_open.back();
        m_open.pop_back();
        if (f > m_visits[node].g + m_visits[node].h)
            continue;
        if (m_log)
            logClosing(m_visits[node].arrival);
        if (node == m_goalNode)
            return true;
        expand(node);
    }
    return false;
}

void CornerSearch::begin(double limit) {
    for (const Index node : m_touched)
        m_visits[node] = {};
    m_touched.clear();
    m_open.clear();
    m_goalMarks.reset();
    m_limit = limit;
    weighShortcuts();
    const double least = straightEstimate(m_start.point);
    if (m_log) {
        m_startArrival = m_log->arrivals.size();
        m_log->arrivals.push_back(
            {.position = m_mesh.positionOf(m_start), .h = least, .openedAt = m_log->closed.size()});
        logClosing(m_startArrival);
    }
    forEachPolygonToward(m_mesh.surface(), m_start, m_goal.point, [&](Index polygon, double doorCost) {
        if (polygon == m_goal.polygon)
            arrive({.node = m_goalNode, .entry = none},
                   glm::distance(m_start.point, m_goal.point) * m_secondsPerCell + doorCost, none);
    });
    if (m_visits[m_goalNode].g <= least + tolerance)
        return;

    constexpr std::size_t workOfSweeps = 40;
    m_work += workOfSweeps;
    // A log is for a designer, to whom a straight line means something.
    if (m_landmarks && !m_log)
        m_goalMarks = Landmarks::noMarks();
    const auto leadToGoal = [&](Index node, double seconds) {
        Visit& visit = m_visits[node];
        if (visit.toGoal == infinity)
            m_touched.push_back(node);
        if (seconds < visit.toGoal && m_goalMarks)
            m_landmarks->include(*m_goalMarks, node, seconds);
        visit.toGoal = std::min(visit.toGoal, seconds);
    };
    const auto setOut = [&](const CornerGraph::Edge& edge) {
        if (edge.seconds < m_visits[edge.node].g)
            arrive(edge, edge.seconds, none);
    };
    m_views && m_views->covers(m_goal) ? m_views->forEachEdgeTo(m_goal, leadToGoal)
                                       : m_graph.forEachEdgeTo(m_goal, leadToGoal);
    m_views && m_views->covers(m_start) ? m_views->forEachEdgeFrom(m_start, setOut)
                                        : m_graph.forEachEdgeFrom({m_start}, setOut);
}

void CornerSearch::expand(Index node) {
    ++m_work;
    const Visit here = m_visits[node];
    if (here.g + here.toGoal < m_visits[m_goalNode].g)
        arrive({.node = m_goalNode, .entry = none}, here.g + here.toGoal, node);
    // A quickest way bends round a corner, and never away from it.
    const CornerGraph::Walls& walls = m_graph.nodes()[node].walls;
    const double side = walls.sideOf(here.line);
    for (const CornerGraph::Edge& edge : m_graph.edgesOf(node))
        if (here.g + edge.seconds < m_visits[edge.node].g && side * walls.sideOf(edge.line) >= 0 &&
            side * turnOf(here.line, edge.line) >= -1e-3 * std::abs(side))
            arrive(edge, here.g + edge.seconds, node);
}

/// This is Dijkstra's search, back from the goal, with a straight line for each walk.
void CornerSearch::weighShortcuts() {
    const std::span<const CornerGraph::Shortcut> shortcuts = m_graph.shortcuts();
    m_afterShortcuts.clear();
    for (const CornerGraph::Shortcut& shortcut : shortcuts)
        m_afterShortcuts.push_back(shortcut.seconds + glm::distance(shortcut.to, m_goal.point) * m_secondsPerCell);
    boost::container::small_vector<bool, 32> isSettled(shortcuts.size());
    for (std::size_t count = 0; count < shortcuts.size(); ++count) {
        std::size_t best = shortcuts.size();
        for (std::size_t index = 0; index < shortcuts.size(); ++index)
            if (!isSettled[index] && (best == shortcuts.size() || m_afterShortcuts[index] < m_afterShortcuts[best]))
                best = index;
        isSettled[best] = true;
        for (std::size_t index = 0; index < shortcuts.size(); ++index) {
            const double walk =
                std::max(glm::distance(shortcuts[index].to, shortcuts[best].from) - shortcuts[best].reach, 0.0);
            m_afterShortcuts[index] = std::min(
                m_afterShortcuts[index], shortcuts[index].seconds + walk * m_secondsPerCell + m_afterShortcuts[best]);
        }
    }
}

double CornerSearch::straightEstimate(Vec2 point) const {
    double least = glm::distance(point, m_goal.point) * m_secondsPerCell;
    for (std::size_t index = 0; index < m_afterShortcuts.size(); ++index) {
        const CornerGraph::Shortcut& shortcut = m_graph.shortcuts()[index];
        if (m_afterShortcuts[index] < least)
            least = std::min(least, m_afterShortcuts[index] +
                                        std::max(glm::distance(point, shortcut.from) - shortcut.reach, 0.0) *
                                            m_secondsPerCell);
    }
    return least;
}

void CornerSearch::touch(Index node) {
    m_touched.push_back(node);
    double& h = m_visits[node].h;
    h = node == m_goalNode ? 0 : straightEstimate(m_graph.nodes()[node].place.point);
    if (m_goalMarks && node != m_goalNode)
        h = std::max(h, m_landmarks->estimate(node, *m_goalMarks));
}

void CornerSearch::arrive(const CornerGraph::Edge& edge, double g, Index parent) {
    Visit& visit = m_visits[edge.node];
    if (visit.h < 0)
        touch(edge.node);
    if (g + visit.h > m_limit)
        return;
    visit.g = g;
    visit.line = edge.line;
    visit.parent = parent;
    visit.entry = edge.entry;
    m_open.push_back({g + visit.h, edge.node});
    std::push_heap(m_open.begin(), m_open.end());
    if (m_log)
        logArrival(edge.node);
    else if (edge.node == m_goalNode)
        m_limit = g;
}

void CornerSearch::logArrival(Index node) {
    Visit& visit = m_visits[node];
    if (visit.arrival != RouteSearch::never)
        m_log->arrivals[visit.arrival].replacedAt = m_log->closed.size();
    TravelMode travel = TravelMode::Walk;
    for (const PathLeg& leg : visit.entry == none ? std::span<const PathLeg>{} : m_graph.entries()[visit.entry].legs)
        travel = leg.travel == TravelMode::Walk ? travel : leg.travel;
    visit.arrival = m_log->arrivals.size();
    m_log->arrivals.push_back({m_mesh.positionOf(node == m_goalNode ? m_goal : m_graph.nodes()[node].place),
                               visit.parent == none ? m_startArrival : m_visits[visit.parent].arrival, travel, visit.g,
                               visit.h, m_log->closed.size()});
}

void CornerSearch::logClosing(std::size_t arrival) {
    m_log->closed.push_back(arrival);
    m_log->arrivals[arrival].closedAt = m_log->closed.size();
}

} // namespace sightline
