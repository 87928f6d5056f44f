#include "core/path/batch.h"

#include "core/path/cell_graph.h"
#include "core/path/subgoal_graph.h"

namespace sightline {
namespace {

using PathSink = std::function<void(std::size_t, const PathResult&)>;

/// Each costs about as much as a few searches, and together they take 64 bytes a node.
std::size_t landmarksFor(std::size_t nodes, std::size_t routes) {
    constexpr std::size_t mostNodes = 4'200'000;
    return nodes > mostNodes ? 0 : std::min(routes / 24, LandmarkSearch<CellGraph>::mostLandmarks);
}

/// Adds the cells after the last of `cells`, up to `to`, by diagonal steps first.
void walkOn(std::vector<Cell>& cells, Cell to) {
    for (Cell cell = cells.back(); cell != to;)
        cells.push_back(cell += glm::sign(to - cell));
}

/// For any map.
class CellMethod {
public:
    explicit CellMethod(const WalkMap& map) : m_map(map), m_graph(map) {}

    void survey(Cell seed, std::size_t routes) {
        m_search.survey(hopAt(seed).node, landmarksFor(m_graph.size(), routes));
    }

    void find(Cell from, Cell to, PathResult& path) {
        const auto way = m_search.find(std::array{hopAt(from)}, std::array{hopAt(to)}, to);
        path.cells.assign(way.empty() ? 0 : 1, from);
        for (const std::uint32_t node : way)
            walkOn(path.cells, m_graph.cellOf(node));
        path.expanded = m_search.expanded();
    }

private:
    [[nodiscard]] GraphEdge hopAt(Cell cell) const { return {static_cast<std::uint32_t>(m_map.indexOf(cell))}; }

    const WalkMap& m_map;
    CellGraph m_graph;
    LandmarkSearch<CellGraph> m_search{m_graph};
};

class SubgoalMethod {
public:
    explicit SubgoalMethod(const WalkMap& map) : m_graph(map) {}

    void survey(Cell seed, std::size_t routes) {
        m_graph.listEntries(seed, m_entries);
        if (!m_entries.empty())
            m_search.survey(m_entries.front().node, landmarksFor(m_graph.size(), routes) / 2);
    }

    void find(Cell from, Cell to, PathResult& path) {
        if (m_graph.isDirect(from, to)) {
            path.cells = {from};
            return walkOn(path.cells, to);
        }
        m_graph.listEntries(from, m_entries);
        m_graph.listEntries(to, m_exits);
        const auto way = m_search.find(m_entries, m_exits, to);
        path.expanded = m_search.expanded();
        if (way.empty())
            return;
        path.cells = {from};
        for (const std::uint32_t node : way)
            walkOn(path.cells, m_graph.cellOf(node));
        // The last stretch was found from the goal, so that is how it is known to be clear.
        m_last = {to};
        walkOn(m_last, path.cells.back());
        path.cells.insert(path.cells.end(), m_last.rbegin() + 1, m_last.rend());
    }

private:
    SubgoalGraph m_graph;
    LandmarkSearch<SubgoalGraph> m_search{m_graph};
    std::vector<GraphEdge> m_entries;
    std::vector<GraphEdge> m_exits;
    std::vector<Cell> m_last;
};

double priceOf(const WalkMap& map, std::span<const Cell> cells) {
    const StepCosts& costs = map.grid().costs;
    const std::array baseCosts{0.0, costs.x, costs.y, costs.diagonal};
    double price = 0;
    for (std::size_t step = 1; step < cells.size(); ++step) {
        const Cell moved = glm::abs(cells[step] - cells[step - 1]);
        price += baseCosts[static_cast<std::size_t>(moved.x) + 2 * static_cast<std::size_t>(moved.y)] *
                 map.costAt(map.indexOf(cells[step]));
    }
    return price;
}

template <class Method>
void findAllBy(const WalkMap& map, std::span<const Route> routes, const PathSink& found, const std::stop_token& stop) {
    using enum PathResult::Outcome;
    Method method{map};
    // The longest route most likely lies in the largest region.
    const auto longest = std::ranges::max_element(routes, {}, [&](const Route& route) {
        return map.isFree(route.from) ? glm::length(Vec2{route.to - route.from}) : -1;
    });
    if (longest != routes.end() && map.isFree(longest->from))
        method.survey(longest->from, routes.size());

    PathResult path;
    for (std::size_t index = 0; index < routes.size() && !stop.stop_requested(); ++index) {
        const Route& route = routes[index];
        path.cells.clear();
        path.expanded = 0;
        path.outcome = !map.isFree(route.from) ? StartBlocked : !map.isFree(route.to) ? GoalBlocked : Unreachable;
        if (path.outcome == Unreachable)
            method.find(route.from, route.to, path);
        path.outcome = path.cells.empty() ? path.outcome : Found;
        path.cost = path.found() ? priceOf(map, path.cells) : infinity;
        found(index, path);
    }
}

} // namespace

void findOptimalPaths(const WalkMap& map, std::span<const Route> routes, const PathSink& found,
                      const std::stop_token& stop) {
    map.isUniform() && map.isOctile() ? findAllBy<SubgoalMethod>(map, routes, found, stop)
                                      : findAllBy<CellMethod>(map, routes, found, stop);
}

std::vector<std::optional<double>> optimalCosts(const WalkMap& map, std::span<const Route> routes,
                                                const std::function<void(std::size_t)>& progress) {
    std::vector<std::optional<double>> costs;
    findOptimalPaths(map, routes, [&](std::size_t index, const PathResult& path) {
        costs.push_back(path.found() ? std::optional{path.cost} : std::nullopt);
        if (progress)
            progress(index + 1);
    });
    return costs;
}

} // namespace sightline
