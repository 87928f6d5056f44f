#pragma once

#include "core/nav/mesh/corner_graph.h"
#include "core/nav/route_search.h"

namespace sightline {

class NavMesh;

/// A* over a navmesh's corner graph. One serves for many searches, on one thread, and each costs only what it reaches.
class CornerSearch {
public:
    using Index = CornerGraph::Index;

    /// Returns the entries that the quickest way goes through, or nothing if it takes more than `limit` seconds.
    /// If `log` is not null, the search is added to it.
    std::optional<std::vector<Index>> run(const NavMesh& mesh, const PolygonMesh::Place& start,
                                          const PolygonMesh::Place& goal, double limit, RouteSearch* log);

private:
    static constexpr Index none = PolygonMesh::none;

    struct Visit {
        double g = infinity;
        double h = -1;            ///< It is below 0 until it has been worked out.
        double toGoal = infinity; ///< By a straight walk.
        Index parent = none;
        Index entry = none;
        std::size_t arrival = RouteSearch::never;
    };
    struct Open {
        double f = 0;
        Index node = 0;

        bool operator<(const Open& other) const { return f > other.f || (f == other.f && node > other.node); }
    };

    void weighShortcuts();
    [[nodiscard]] double estimateFrom(Vec2 point) const;
    Visit& touch(Index node);
    void arrive(Index node, double g, Index parent, Index entry);
    std::size_t logArrival(const Vec3& position, Travel travel, Index parent, double g, double h);
    void logClosing(std::size_t arrival);

    const NavMesh* m_mesh = nullptr;
    PolygonMesh::Place m_goal;
    Index m_goalNode = 0; ///< It comes after the graph's nodes.
    double m_secondsPerCell = 0;
    RouteSearch* m_log = nullptr;
    std::size_t m_startArrival = 0;
    std::vector<double> m_afterShortcuts; ///< For each, the least seconds from its entry to the goal.
    std::vector<Visit> m_visits;
    std::vector<Index> m_touched;
    std::vector<Open> m_open; ///< A heap.
    VisibilitySweep m_sweep;
};

} // namespace sightline
