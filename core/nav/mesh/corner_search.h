#pragma once

#include "core/nav/mesh/landmarks.h"
#include "core/nav/mesh/visibility_index.h"
#include "core/nav/route_search.h"

namespace sightline {

class NavMesh;

/// A* over a navmesh's corner graph. One serves for many searches, on one thread, and each costs only what it reaches.
class CornerSearch {
public:
    using Index = CornerGraph::Index;

    /// The mesh must outlive it.
    explicit CornerSearch(const NavMesh& mesh);

    /// Returns the entries that the quickest way goes through, or nothing if it takes more than `limit` seconds. They
    /// hold until the next search. If `log` is not null, the search is added to it.
    std::optional<std::span<const Index>> run(const PolygonMesh::Place& start, const PolygonMesh::Place& goal,
                                              double limit, RouteSearch* log);

private:
    static constexpr Index none = PolygonMesh::none;

    struct Visit {
        double g = infinity;
        double h = -1;            ///< It is below 0 until it has been worked out.
        double toGoal = infinity; ///< By a straight walk.
        glm::vec2 line{0};        ///< Of the walk that it was reached by.
        Index parent = none;
        Index entry = none;
        std::size_t arrival = RouteSearch::never;
    };
    struct Open {
        double f = 0;
        Index node = 0;

        bool operator<(const Open& other) const { return f > other.f || (f == other.f && node > other.node); }
    };

    /// Returns whether a way of at most `limit` seconds was found.
    bool search(double limit);
    void begin(double limit);
    void expand(Index node);
    void weighShortcuts();
    [[nodiscard]] double straightEstimate(Vec2 point) const;
    void touch(Index node);
    void arrive(const CornerGraph::Edge& edge, double g, Index parent);
    void logArrival(Index node);
    void logClosing(std::size_t arrival);

    const NavMesh& m_mesh;
    const CornerGraph& m_graph;
    Index m_goalNode; ///< It comes after the graph's nodes.
    double m_secondsPerCell;
    std::size_t m_work = 0; ///< In expansions, or what takes as long.
    /// These are made once enough searching has been done to pay for them. They change no result.
    std::optional<Landmarks> m_landmarks;
    std::optional<VisibilityIndex> m_views;
    std::vector<Visit> m_visits;
    std::vector<Index> m_touched;
    std::vector<Open> m_open; ///< A heap.
    std::vector<Index> m_entries;

    PolygonMesh::Place m_start;
    PolygonMesh::Place m_goal;
    double m_limit = infinity; ///< No way that takes longer is of use.
    std::optional<Landmarks::Marks> m_goalMarks;
    std::vector<double> m_afterShortcuts; ///< For each, the least seconds from its entry to the goal.
    RouteSearch* m_log = nullptr;
    std::size_t m_startArrival = 0;
};

} // namespace sightline
