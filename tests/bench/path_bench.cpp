#include "core/base/random.h"
#include "core/io/files.h"
#include "core/io/import/moving_ai.h"
#include "core/path/search.h"
#include "tests/bench/contest.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <fmt/format.h>

namespace sightline::bench {
namespace {

constexpr std::size_t queriesPerMap = 60;

/// Boost's A* at its best: a compressed graph built beforehand, arrays reused, the same estimate, and an early exit.
class BoostSearch {
public:
    explicit BoostSearch(const WalkMap& map)
        : m_map(map), m_graph(graphOf(map)), m_parents(map.indexCount()), m_costs(map.indexCount()),
          m_ranks(map.indexCount()), m_colors(map.indexCount()) {}

    double cost(const Route& route) {
        const Vertex goal = vertexOf(route.to);
        const auto stride = static_cast<Vertex>(m_map.grid().width() + 2);
        const auto heuristic = [estimate = Estimate{m_map, route.to}, stride](Vertex vertex) {
            return estimate(Cell{vertex % stride, vertex / stride} - 1);
        };
        try {
            boost::astar_search(m_graph, vertexOf(route.from), heuristic,
                                boost::weight_map(boost::get(&Step::cost, m_graph))
                                    .predecessor_map(m_parents.data())
                                    .distance_map(m_costs.data())
                                    .rank_map(m_ranks.data())
                                    .color_map(m_colors.data())
                                    .visitor(StopAt{{}, goal}));
        } catch (const Arrived&) {
            return m_costs[goal];
        }
        return infinity;
    }

private:
    struct Step {
        double cost = 0;
    };
    using Vertex = std::uint32_t;
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step, boost::no_property,
                                                     Vertex, Vertex>;

    struct Arrived : std::exception {};
    struct StopAt : boost::default_astar_visitor {
        Vertex goal = 0;

        // NOLINTNEXTLINE(readability-identifier-naming): Boost calls it by this name.
        void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
            if (vertex == goal)
                throw Arrived{};
        }
    };

    static Graph graphOf(const WalkMap& map) {
        std::vector<std::pair<int, int>> ends;
        std::vector<Step> steps;
        for (int index = 0; index < static_cast<int>(map.indexCount()); ++index)
            for (std::size_t bit = 0; bit < directionCount; ++bit)
                if (const WalkMap::Move& move = map.moves()[bit];
                    map.costAt(index) < infinity && (map.exitsAt(index) >> bit & 1U) != 0) {
                    ends.emplace_back(index, index + move.stride);
                    steps.push_back({move.baseCost * map.costAt(index + move.stride)});
                }
        return {boost::edges_are_sorted, ends.begin(), ends.end(), steps.begin(),
                static_cast<Vertex>(map.indexCount())};
    }

    [[nodiscard]] Vertex vertexOf(Cell cell) const { return static_cast<Vertex>(m_map.indexOf(cell)); }

    const WalkMap& m_map;
    Graph m_graph;
    std::vector<Vertex> m_parents;
    std::vector<double> m_costs;
    std::vector<double> m_ranks;
    std::vector<boost::default_color_type> m_colors;
};

void addMap(const std::string& name, const Grid& grid, const std::vector<Route>& routes) {
    const auto map = std::make_shared<const WalkMap>(grid);
    const auto forEachRoute = [routes](auto costOf) {
        return [routes, costOf]() mutable {
            std::vector<double> costs;
            std::ranges::transform(routes, std::back_inserter(costs), std::ref(costOf));
            return costs;
        };
    };
    const Contender peer = forEachRoute(
        [map, search = std::make_shared<BoostSearch>(*map)](const Route& route) { return search->cost(route); });
    addContest("exact/" + name, forEachRoute([map, pathfinder = Pathfinder{}](const Route& route) mutable {
                   return pathfinder.find(*map, route.from, route.to).cost;
               }),
               "Boost.Graph", peer);
    addContest("stepped/" + name, forEachRoute([map](const Route& route) {
                   return Search{map, route.from, route.to}.result().cost;
               }),
               "Boost.Graph", peer);
}

/// So that there is something to measure without the public maps.
void addScatteredMap() {
    constexpr int side = 256;
    RandomStream dice{1, "bench", "map"};
    Grid grid;
    for (int y = 0; y < side; ++y) {
        std::string row(side, floorSymbol);
        std::ranges::generate(row, [&] { return dice.unit() < 0.2 ? wallSymbol : floorSymbol; });
        grid.rows.push_back(row);
    }
    std::vector<Route> routes;
    while (routes.size() < queriesPerMap)
        if (const Route route{.from = {dice.below(side), dice.below(side)}, .to = {dice.below(side), dice.below(side)}};
            grid.symbolAt(route.from) == floorSymbol && grid.symbolAt(route.to) == floorSymbol)
            routes.push_back(route);
    addMap("scattered", grid, routes);
}

} // namespace

void addPathContests() {
    addScatteredMap();
    for (const char* name : {"brc202d", "Aftershock", "Berlin_0_512", "16room_000", "random512-20-0", "maze512-8-0"}) {
        const std::string path = fmt::format("{}/movingai/{}.map", SIGHTLINE_PUBLIC_DATA, name);
        const auto grid = parseFile(path, parseMovingAiMap);
        const auto queries = parseFile(path + ".scen", parseMovingAiScenario);
        if (!grid || !queries) {
            fmt::print("SKIPPED: {}\n", (grid ? queries.error() : grid.error()).message());
            continue;
        }
        std::vector<Route> routes; // Evenly from the shortest to the longest.
        while (routes.size() < queriesPerMap)
            routes.push_back((*queries)[(2 * routes.size() + 1) * queries->size() / (2 * queriesPerMap)].route);
        addMap(name, *grid, routes);
    }
}

} // namespace sightline::bench
