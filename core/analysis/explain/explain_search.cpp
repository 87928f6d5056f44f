#include "core/analysis/explain/explain_search.h"

#include "core/base/text.h"
#include "core/model/schema/enum_words.h"

#include <fmt/format.h>

namespace sightline {
namespace {

std::string compassText(Direction direction) {
    constexpr auto names =
        std::to_array({"east", "west", "north", "south", "north-east", "north-west", "south-east", "south-west"});
    return names.at(static_cast<std::size_t>(direction));
}

void addCosts(Explanation& why, const Search& search, const Path& route, const SearchCell& reached, std::size_t step) {
    const Path grid = route.first(2);
    const WalkMap& map = search.map();
    if (reached.parent == reached.cell) {
        why.add("the search starts here", "g 0", Tone::Dim, route / "from");
    } else {
        const WalkMap::Move& move = map.moves().at(reached.rank.move());
        const char* straightKey = move.offset.y == 0 ? "x" : "y";
        const double terrain = map.costAt(map.indexOf(reached.cell));
        const std::string symbol{map.grid().symbolAt(reached.cell)};
        why.add("reached from " + cellText(reached.parent),
                "g " + formatNumber(search.cellAt(reached.parent, step).value_or(reached).g), Tone::Dim,
                route / "from");
        why.add("a step " + compassText(move.direction), "+ " + formatNumber(move.baseCost), Tone::Plain,
                grid / "costs" / (move.offset.x != 0 && move.offset.y != 0 ? "diagonal" : straightKey));
        if (terrain != 1)
            why.add("into " + (map.walkerSize() > 1 ? "the dearest cell covered" : map.grid().terrainName(symbol)),
                    "× " + formatNumber(terrain), Tone::Reduced, grid / "legend" / symbol / "cost");
        why.add("cost so far", "g " + formatNumber(reached.g), Tone::Plain, grid / "costs");
    }
    const double weight = map.grid().weight;
    why.add(fmt::format("{} estimate to B{}", wordFor(map.grid().heuristic),
                        weight == 1 ? "" : " × " + formatNumber(weight)),
            "h " + formatNumber(reached.h), Tone::Dim, grid / "heuristic");
}

Reason tieBreak(const Search& search, const Path& grid, std::span<const SearchCell> tied) {
    const OpenPriority& winner = tied[0].rank;
    const OpenPriority& second = tied[1].rank;
    const std::string tie = fmt::format("{} cells tie; ", tied.size());
    if (winner.h != second.h)
        return {tie + "the lowest h wins", "h " + formatNumber(tied[0].h), Tone::Reduced, grid / "heuristic"};
    if (winner.move() != second.move())
        return {tie + "the preferred step wins", compassText(search.map().moves().at(winner.move()).direction),
                Tone::Reduced, grid / "prefer"};
    return {tie + "the first opened wins", {}, Tone::Reduced, grid / "prefer"};
}

void addOptimum(Explanation& why, const Search& search, const PathResult& optimum, const Path& grid) {
    const Path field = grid / (search.map().grid().weight > 1 ? "weight" : "heuristic");
    const double excess = search.result().cost - optimum.cost;
    why.add("h can overestimate; the true optimum is", formatNumber(optimum.cost), Tone::Reduced, field);
    if (excess > 1e-6)
        why.add("so this path is too dear by",
                fmt::format("{} ({}%)", formatNumber(excess), formatNumber(excess / optimum.cost * 100, 1)), Tone::Harm,
                field);
    else
        why.add("this time it did no harm", Tone::Good, field);
}

void addPathCost(Explanation& why, const Search& search, const Path& grid) {
    const PathResult& path = search.result();
    const StepCosts& costs = search.map().grid().costs;
    const auto steps = [&](bool east, bool south) {
        std::size_t count = 0;
        for (std::size_t i = 1; i < path.cells.size(); ++i)
            count += glm::notEqual(path.cells[i], path.cells[i - 1]) == glm::bvec2{east, south} ? 1 : 0;
        return count;
    };

    double onPlainGround = 0;
    for (const auto& [count, cost, way, key] :
         {std::tuple{steps(true, false), costs.x, "east or west", "x"},
          std::tuple{steps(false, true), costs.y, "north or south", "y"},
          std::tuple{steps(true, true), costs.diagonal, "diagonal", "diagonal"}}) {
        onPlainGround += static_cast<double>(count) * cost;
        why.add(fmt::format("{} {} × {}", count, way, formatNumber(cost, 6)),
                formatNumber(static_cast<double>(count) * cost), count > 0 ? Tone::Plain : Tone::Dim,
                grid / "costs" / key);
    }
    if (const double terrain = path.cost - onPlainGround; std::abs(terrain) > 1e-6)
        why.add("terrain on the way", (terrain > 0 ? "+ " : "− ") + formatNumber(std::abs(terrain)), Tone::Reduced,
                grid);
    why.add("walked", formatNumber(path.metres(search.map().grid().cellSize), 1) + " m", Tone::Good,
            grid / "cell_size");
}

Explanation explainEnd(const GridAnalysis& analysis, const Path& route) {
    const PathResult& path = analysis.search->result();
    const Path grid = route.first(2);
    Explanation why{path.found() ? "The path costs " + formatNumber(path.cost) : "There is no path"};
    if (analysis.optimum)
        addOptimum(why, *analysis.search, *analysis.optimum, grid);
    if (path.found())
        addPathCost(why, *analysis.search, grid);
    else
        why.add(path.cause(), Tone::Harm, route / (path.outcome == PathResult::Outcome::StartBlocked ? "from" : "to"));
    why.add("cells closed", fmt::to_string(path.expanded), Tone::Dim, grid / "heuristic");
    if (const auto& end = analysis.unreachableGoal) {
        why.add("the nearest cell that it can reach", cellText(end->nearest), Tone::Reduced, route / "to");
        if (!end->toOpen.empty())
            why.add(fmt::format("it takes {} opened, from", counted(end->toOpen.size(), "cell")),
                    cellText(end->toOpen.front()), Tone::Good, grid / "legend");
    }
    return why;
}

} // namespace

std::string cellText(Cell cell) {
    return fmt::format("{}, {}", cell.x, cell.y);
}

Explanation explainStep(const GridAnalysis& analysis, const Path& route, std::size_t step) {
    const Search& search = *analysis.search;
    if (step >= search.stepCount())
        return explainEnd(analysis, route);
    const std::vector<SearchCell> open = search.openList(step);
    const SearchCell& next = open.front();
    Explanation why{cellText(next.cell) + " is next"};
    addCosts(why, search, route, next, step);
    why.add("lowest g + h in the open list", "f " + formatNumber(next.f()), Tone::Good, route.first(2) / "weight");
    const auto pastTies =
        std::ranges::find_if(open, [&](const SearchCell& other) { return other.rank.f != next.rank.f; });
    if (const std::span tied{open.begin(), pastTies}; tied.size() > 1)
        why.add(tieBreak(search, route.first(2), tied));
    return why;
}

Explanation explainCell(const Search& search, const Path& route, Cell cell, std::size_t step) {
    const Grid& grid = search.map().grid();
    const auto reached = search.cellAt(cell, step);
    if (!reached && grid.contains(cell) && !search.map().isFree(cell)) {
        const std::string symbol{grid.symbolAt(cell)};
        const bool isBlocked = grid.terrains().at(symbol).blocked;
        return {cellText(cell) + " cannot be entered",
                {isBlocked ? Reason{"it is " + grid.terrainName(symbol), "blocked", Tone::Harm,
                                    route.first(2) / "legend" / symbol}
                           : Reason{"the walker does not fit", {}, Tone::Harm, route / "size"}}};
    }
    if (!reached) {
        const auto later = search.stepOpening(cell);
        const std::string text =
            later ? fmt::format("it opens at step {}; F5 goes there", *later) : "the search ends before it opens";
        return {cellText(cell) + (later ? " is not reached yet" : " is never reached"),
                {{text, {}, Tone::Dim, route.first(2) / "heuristic"}}};
    }
    Explanation why{fmt::format("{} has f {}", cellText(cell), formatNumber(reached->f()))};
    addCosts(why, search, route, *reached, step);
    why.add(reached->closedAt > 0 ? fmt::format("closed at step {}", reached->closedAt) : "open, waiting its turn",
            "f " + formatNumber(reached->f()), reached->closedAt > 0 ? Tone::Accent : Tone::Good,
            route.first(2) / "weight");
    return why;
}

} // namespace sightline
