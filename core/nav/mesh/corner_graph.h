#pragma once

#include "core/nav/mesh/endpoint.h"
#include "core/nav/mesh/leaps.h"
#include "core/nav/mesh/visibility.h"

#include <atomic>
#include <mutex>

namespace sightline {

/// The places at which a quickest route may turn, and the straight walks between them.
///
/// On a navmesh such a route turns only at corners that jut into the floor, and where it takes a leap or a link. So a
/// search of this graph is exact, where one that goes from polygon to polygon is not. Any threads may share it.
class CornerGraph {
public:
    using Index = PolygonMesh::Index;

    /// The directions from a corner along its two walls. They are zero for a place that is no corner.
    struct Walls {
        Vec2 before{0};
        Vec2 after{0};

        /// Returns whether a line only grazes the corner. No quickest route meets or leaves it along any other.
        [[nodiscard]] bool areGrazedBy(Vec2 line) const { return turnOf(line, before) * turnOf(line, after) >= 0; }
        [[nodiscard]] bool mayBeGrazedIn(const Wedge& wedge) const {
            return areGrazedBy(wedge.right) || areGrazedBy(wedge.left);
        }
        /// Returns a number above 0 if they lie to the left of such a line, and below 0 if to the right.
        [[nodiscard]] double sideOf(Vec2 line) const { return turnOf(line, before) + turnOf(line, after); }
    };
    /// A corner, or where a leap or a link ends.
    struct Node {
        PolygonMesh::Place place;
        Walls walls;
        std::optional<std::size_t> link; ///< That ends here.
        Vec2 heading{0};                 ///< Of a leap that ends here.
        double hoverTime = 0;            ///< What is left of that leap, in which the walker can already move on.

        /// Returns the seconds from here to the end of a walk that would otherwise take `seconds`.
        [[nodiscard]] double secondsOnward(Vec2 line, double seconds) const {
            return glm::dot(line, heading) >= 0 ? std::max(seconds, hoverTime) : seconds + hoverTime;
        }
    };
    /// A way into a node: the corner itself, or where a leap or a link starts.
    struct Entry {
        PolygonMesh::Place place;
        Index node = 0;
        double seconds = 0; ///< What a search pays to get from here to the node.
        Vec3 position{0};
        std::vector<PathLeg> legs;
    };
    struct Edge {
        double seconds = 0;
        Index node = 0;
        Index entry = 0;
        glm::vec2 line{0}; ///< Of its walk.
    };
    /// A link that is quicker than walking straight, which an estimate must allow for.
    struct Shortcut {
        Vec2 from{0};
        double reach = 0; ///< Its entries are all within this of `from`.
        Vec2 to{0};
        double seconds = 0;
    };

    /// The source and the mesh must outlive it.
    CornerGraph(const NavSource& source, const PolygonMesh& mesh, const LeapSet& leaps);

    [[nodiscard]] std::span<const Node> nodes() const { return m_nodes; }
    [[nodiscard]] std::span<const Entry> entries() const { return m_entries; }
    [[nodiscard]] std::span<const Shortcut> shortcuts() const { return m_shortcuts; }
    /// A node's edges are found when they are first asked for.
    [[nodiscard]] std::span<const Edge> edgesOf(Index node) const {
        const Edges& edges = m_edges[node];
        return edges.areKnown.load(std::memory_order_acquire) ? edges.list : findEdgesOf(node);
    }

    /// Calls `visit(edge)` for each entry that a walk from `origin` leads straight to. It may do so more than once.
    void forEachEdgeFrom(const Node& origin, const auto& visit) const;
    /// In the same way, calls `visit(node, seconds)` for each node from which a walk leads straight to `goal`.
    void forEachEdgeTo(const PolygonMesh::Place& goal, const auto& visit) const;

    enum class Direction : std::uint8_t { From, To };
    /// Returns, by island, which can be reached from those given, or from which those can be reached.
    [[nodiscard]] std::vector<bool> islandsJoined(std::vector<Index> islands, Direction direction) const;

private:
    struct Edges {
        std::atomic<bool> areKnown = false;
        std::vector<Edge> list;
    };

    /// An entry or a node, as a polygon that it is on lists it.
    struct Target {
        Vec2 point{0};
        Walls walls;
        double seconds = 0; ///< Those of an entry, and any door's for getting from that polygon to its own.
        Index node = 0;
        Index entry = 0;
    };

    const std::vector<Edge>& findEdgesOf(Index node) const;
    void addCorners();
    void addDoorCorner(const PolygonMesh::Place& place);
    void addCornerAt(Index polygon, const PolygonMesh::Side& wall);
    void addCorner(const Node& node, std::span<const Index> polygons);
    void addLinks();
    void addLink(std::size_t link, Vec3 from, Vec3 to, const Zone* trigger);
    void addTriggerEntries(const Zone& trigger);
    void addLeap(const Leap& leap);
    Index addLanding(const Node& node);
    /// The legs must start at the place, and end at or beside the node.
    void addEntry(const PolygonMesh::Place& place, std::vector<PathLeg> legs, Index node, double adjustment = 0);
    [[nodiscard]] std::optional<PolygonMesh::Place> openPlaceAt(Vec3 base) const;
    /// Returns the leg that brings a body to a link, and those that take it on to the mesh at the link's other end.
    [[nodiscard]] std::vector<PathLeg> legsByLink(const PathLeg& approach, std::size_t link,
                                                  const Endpoint& exit) const;

    const NavSource& m_source;
    const PolygonMesh& m_mesh;
    std::vector<Node> m_nodes;
    std::vector<Entry> m_entries;
    std::vector<Shortcut> m_shortcuts;
    std::vector<std::vector<Target>> m_entriesIn; ///< By polygon.
    std::vector<std::vector<Target>> m_nodesIn;
    std::vector<std::optional<std::pair<Endpoint, Index>>> m_triggerExits; ///< By link, with the node there.
    std::vector<std::pair<Index, Index>> m_islandsOnward; ///< Pairs that a leap or a link joins, in order.
    std::vector<std::pair<Index, Index>> m_islandsBack;
    mutable std::vector<Edges> m_edges;
    mutable std::mutex m_edgesTurn;
};

void CornerGraph::forEachEdgeFrom(const Node& origin, const auto& visit) const {
    const double secondsPerCell = m_source.secondsPerCell();
    const auto visitEntries = [&](Index polygon, const Wedge& wedge, double doorCost) {
        for (const Target& target : m_entriesIn[polygon])
            if (const Vec2 line = target.point - origin.place.point;
                wedge.contains(line) && target.walls.areGrazedBy(line) && origin.walls.areGrazedBy(line))
                visit(Edge{origin.secondsOnward(line, glm::length(line) * secondsPerCell) + doorCost + target.seconds,
                           target.node, target.entry, line});
    };
    VisibilitySweep{m_mesh, visitEntries, [&](const Wedge& wedge) { return origin.walls.mayBeGrazedIn(wedge); }}.from(
        origin.place);
}

void CornerGraph::forEachEdgeTo(const PolygonMesh::Place& goal, const auto& visit) const {
    const double secondsPerCell = m_source.secondsPerCell();
    const auto visitNodes = [&](Index polygon, const Wedge& wedge, double doorCost) {
        for (const Target& target : m_nodesIn[polygon])
            if (const Vec2 line = target.point - goal.point; wedge.contains(line) && target.walls.areGrazedBy(line))
                visit(target.node, m_nodes[target.node].secondsOnward(-line, glm::length(line) * secondsPerCell) +
                                       doorCost + target.seconds);
    };
    VisibilitySweep{m_mesh, visitNodes, [](const Wedge& /*wedge*/) { return true; }}.from(goal);
}

} // namespace sightline
