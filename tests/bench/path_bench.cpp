#include "core/base/random.h"
#include "core/formats/grids/moving_ai.h"
#include "core/io/files.h"
#include "core/path/batch.h"
#include "core/path/search.h"
#include "tests/bench/contest.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <fmt/format.h>

#include <ctime>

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

double cpuSecondsOf(const auto& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Places in a list, evenly from the first to the last.
std::vector<std::size_t> sampleOf(std::size_t count) {
    std::vector<std::size_t> places;
    while (places.size() < queriesPerMap)
        places.push_back((2 * places.size() + 1) * count / (2 * queriesPerMap));
    return places;
}

struct PublicMap {
    std::string name;
    Grid grid;
    std::vector<Route> routes; ///< From the shortest to the longest.
};

/// With patches of 5 to 35 cells across, which cost 1.5, 3 or 6.
Grid withPatches(Grid grid) {
    RandomStream dice{1, "bench", "patches"};
    grid.legend.edit("a").cost = 1.5;
    grid.legend.edit("b").cost = 3;
    grid.legend.edit("c").cost = 6;
    for (int patch = 0; patch < grid.width() * grid.height() / 500; ++patch) {
        const Cell middle{dice.below(grid.width()), dice.below(grid.height())};
        const int radius = 2 + dice.below(16);
        const auto symbol = static_cast<char>('a' + dice.below(3));
        for (Cell cell = middle - radius; cell.y <= middle.y + radius; ++cell.y)
            for (cell.x = middle.x - radius; cell.x <= middle.x + radius; ++cell.x)
                if (grid.contains(cell) && glm::length(Vec2{cell - middle}) <= radius &&
                    grid.symbolAt(cell) == floorSymbol)
                    grid.rows.edit(static_cast<std::size_t>(cell.y))[static_cast<std::size_t>(cell.x)] = symbol;
    }
    return grid;
}

/// All of each map's queries with the preparation, against Boost's time for a sample of them, scaled up.
TrialResult batchTrial(const std::vector<PublicMap>& maps, Grid (*varied)(Grid)) {
    TrialResult finding;
    double product = 1;
    for (const PublicMap& each : maps) {
        const Grid grid = varied(each.grid);
        std::vector<std::optional<double>> costs;
        const double ours = cpuSecondsOf([&] { costs = optimalCosts(WalkMap{grid}, each.routes); });
        const WalkMap map{grid};
        BoostSearch boost{map};
        const double sampled = cpuSecondsOf([&] {
            for (const std::size_t place : sampleOf(each.routes.size()))
                finding.isSound = std::abs(boost.cost(each.routes[place]) - costs[place].value_or(infinity)) < 1e-6 &&
                                  finding.isSound;
        });
        const double ratio = sampled / queriesPerMap * static_cast<double>(each.routes.size()) / ours;
        product *= ratio;
        finding.text +=
            fmt::format("  {:<16}{:>7.0f} ms{:>7.0f} times as fast as Boost.Graph\n", each.name, ours * 1000, ratio);
    }
    finding.text +=
        fmt::format("  {:<26}{:>7.0f}", "geometric mean", std::pow(product, 1 / static_cast<double>(maps.size())));
    return finding;
}

void addBatchTrials(const std::vector<PublicMap>& maps) {
    addTrial("batch/as published", [maps] { return batchTrial(maps, [](Grid grid) { return grid; }); });
    addTrial("batch/diagonal cost 3", [maps] {
        return batchTrial(maps, [](Grid grid) {
            grid.costs.diagonal = 3;
            return grid;
        });
    });
    addTrial("batch/weighted terrain", [maps] { return batchTrial(maps, withPatches); });
}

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
    std::vector<PublicMap> maps;
    for (const char* name : {"brc202d", "Aftershock", "Berlin_0_512", "16room_000", "random512-20-0", "maze512-8-0"}) {
        const std::string path = fmt::format("{}/movingai/{}.map", SIGHTLINE_PUBLIC_DATA, name);
        const auto grid = parseFile(path, parseMovingAiMap);
        const auto queries = parseFile(path + ".scen", parseMovingAiScenario);
        if (!grid || !queries) {
            fmt::print("SKIPPED: {}\n", (grid ? queries.error() : grid.error()).message());
            continue;
        }
        PublicMap& map = maps.emplace_back(PublicMap{name, *grid});
        std::ranges::transform(*queries, std::back_inserter(map.routes), &ScenarioQuery::route);
        std::vector<Route> sample;
        for (const std::size_t place : sampleOf(map.routes.size()))
            sample.push_back(map.routes[place]);
        addMap(name, *grid, sample);
    }
    if (!maps.empty())
        addBatchTrials(maps);
}

} // namespace sightline::bench
