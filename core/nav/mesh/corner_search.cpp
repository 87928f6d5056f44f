#include "core/nav/mesh/corner_search.h"

#include "core/nav/mesh/nav_mesh.h"

namespace sightline {

std::optional<std::vector<CornerSearch::Index>> CornerSearch::run(const NavMesh& mesh, const PolygonMesh::Place& start,
                                                                  const PolygonMesh::Place& goal, double limit,
                                                                  RouteSearch* log) {
    const CornerGraph& graph = mesh.graph();
    for (const Index node : m_touched)
        m_visits[node] = {};
    m_touched.clear();
    m_open.clear();
    m_mesh = &mesh;
    m_goal = goal;
    m_goalNode = static_cast<Index>(graph.nodes().size());
    m_secondsPerCell = mesh.source().secondsPerCell();
    m_log = log;
    m_visits.resize(std::max(m_visits.size(), graph.nodes().size() + 1));
    weighShortcuts();

    if (log) {
        m_startArrival = logArrival(mesh.positionOf(start), Travel::Walk, none, 0, estimateFrom(start.point));
        logClosing(m_startArrival);
    }
    graph.forEachEdgeTo(goal, m_sweep, [&](Index node, double seconds) {
        Visit& visit = touch(node);
        visit.toGoal = std::min(visit.toGoal, seconds);
    });
    graph.forEachEdgeFrom(
        {start}, m_sweep, [&](const CornerGraph::Edge& edge) { arrive(edge.node, edge.seconds, none, edge.entry); },
        [&](Index polygon, const VisibilitySweep::Wedge& wedge, double toll) {
            if (const Vec2 line = goal.point - start.point; polygon == goal.polygon && wedge.contains(line))
                arrive(m_goalNode, glm::length(line) * m_secondsPerCell + toll, none, none);
        });

    while (!m_open.empty() && m_open.front().f <= limit) {
        std::pop_heap(m_open.begin(), m_open.end());
        const auto [f, node] = m_open.back();
        m_open.pop_back();
        const Visit here = m_visits[node];
        if (f > here.g + here.h)
            continue;
        if (log)
            logClosing(here.arrival);
        if (node == m_goalNode) {
            std::vector<Index> entries;
            for (Index at = here.parent; at != none; at = m_visits[at].parent)
                entries.push_back(m_visits[at].entry);
            std::ranges::reverse(entries);
            return entries;
        }
        arrive(m_goalNode, here.g + here.toGoal, node, none);
        for (const CornerGraph::Edge& edge : graph.edgesOf(node, m_sweep))
            if (here.g + edge.seconds < m_visits[edge.node].g)
                arrive(edge.node, here.g + edge.seconds, node, edge.entry);
    }
    return std::nullopt;
}

/// This is Dijkstra's search, back from the goal, with a straight line for each walk.
void CornerSearch::weighShortcuts() {
    const std::span<const CornerGraph::Shortcut> shortcuts = m_mesh->graph().shortcuts();
    m_afterShortcuts.clear();
    for (const CornerGraph::Shortcut& shortcut : shortcuts)
        m_afterShortcuts.push_back(shortcut.seconds + glm::distance(shortcut.to, m_goal.point) * m_secondsPerCell);
    std::vector<bool> isSettled(shortcuts.size());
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

double CornerSearch::estimateFrom(Vec2 point) const {
    double least = glm::distance(point, m_goal.point) * m_secondsPerCell;
    for (std::size_t index = 0; index < m_afterShortcuts.size(); ++index) {
        const CornerGraph::Shortcut& shortcut = m_mesh->graph().shortcuts()[index];
        if (m_afterShortcuts[index] < least)
            least = std::min(least, m_afterShortcuts[index] +
                                        std::max(glm::distance(point, shortcut.from) - shortcut.reach, 0.0) *
                                            m_secondsPerCell);
    }
    return least;
}

CornerSearch::Visit& CornerSearch::touch(Index node) {
    Visit& visit = m_visits[node];
    if (visit.h < 0) {
        m_touched.push_back(node);
        visit.h = node == m_goalNode ? 0 : estimateFrom(m_mesh->graph().nodes()[node].place.point);
    }
    return visit;
}

void CornerSearch::arrive(Index node, double g, Index parent, Index entry) {
    if (!(g < m_visits[node].g - tolerance))
        return;
    Visit& visit = touch(node);
    if (g + visit.h > m_visits[m_goalNode].g && !m_log)
        return;
    visit.g = g;
    visit.parent = parent;
    visit.entry = entry;
    m_open.push_back({g + visit.h, node});
    std::push_heap(m_open.begin(), m_open.end());
    if (!m_log)
        return;
    if (visit.arrival != RouteSearch::never)
        m_log->arrivals[visit.arrival].replacedAt = m_log->closed.size();
    const CornerGraph& graph = m_mesh->graph();
    Travel travel = Travel::Walk;
    for (const WayLeg& leg : entry == none ? std::span<const WayLeg>{} : graph.entries()[entry].legs)
        travel = leg.travel == Travel::Walk ? travel : leg.travel;
    visit.arrival = logArrival(m_mesh->positionOf(node == m_goalNode ? m_goal : graph.nodes()[node].place), travel,
                               parent, g, visit.h);
    if (parent == none)
        m_log->arrivals.back().parent = m_startArrival;
}

std::size_t CornerSearch::logArrival(const Vec3& position, Travel travel, Index parent, double g, double h) {
    m_log->arrivals.push_back(
        {position, parent == none ? RouteSearch::never : m_visits[parent].arrival, travel, g, h, m_log->closed.size()});
    return m_log->arrivals.size() - 1;
}

void CornerSearch::logClosing(std::size_t arrival) {
    m_log->closed.push_back(arrival);
    m_log->arrivals[arrival].closedAt = m_log->closed.size();
}

} // namespace sightline
