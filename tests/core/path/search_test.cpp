#include "core/analysis/grids/grid_overlay.h"
#include "core/base/random.h"
#include "core/edit/grid_edits.h"
#include "core/path/batch.h"
#include "core/path/search.h"
#include "tests/support/helpers.h"

namespace sightline::test {

/// The rules of walking, written again from the grid itself with none of the search's tables.
struct PlainWalker {
    Grid grid;
    int size = 1;

    [[nodiscard]] double entryCost(Cell cell) const {
        double dearest = 0;
        for (int covered = 0; covered < size * size; ++covered) {
            const Cell part = cell + Cell{covered % size, covered / size};
            const char symbol = grid.contains(part) ? grid.symbolAt(part) : '#';
            dearest = std::max(dearest, symbol == '#'   ? infinity
                                        : symbol == '.' ? 1
                                                        : grid.legend.at({&symbol, 1}).cost);
        }
        return dearest;
    }

    [[nodiscard]] double stepCost(Cell from, Cell by) const {
        if (by.x == 0 || by.y == 0)
            return (by.y == 0 ? grid.costs.x : grid.costs.y) * entryCost(from + by);
        const int freeSides =
            (entryCost(from + Cell{by.x, 0}) < infinity ? 1 : 0) + (entryCost(from + Cell{0, by.y}) < infinity ? 1 : 0);
        const bool allowed = grid.diagonals == DiagonalRule::Always ||
                             (grid.diagonals == DiagonalRule::OneFree && freeSides > 0) ||
                             (grid.diagonals == DiagonalRule::BothFree && freeSides == 2);
        return allowed ? grid.costs.diagonal * entryCost(from + by) : infinity;
    }

    /// Infinite if a step is not allowed.
    [[nodiscard]] double priceOf(std::span<const Cell> cells) const {
        double price = 0;
        for (std::size_t step = 1; step < cells.size(); ++step) {
            const Cell by = cells[step] - cells[step - 1];
            price += std::max(std::abs(by.x), std::abs(by.y)) == 1 ? stepCost(cells[step - 1], by) : infinity;
        }
        return price;
    }

    /// By Bellman-Ford, to each cell in reading order.
    [[nodiscard]] std::vector<double> costsFrom(Cell start) const {
        std::vector<double> costs(grid.rows.size() * grid.rows[0].size(), infinity);
        const auto at = [&](Cell cell) -> double& { return *(costs.begin() + (cell.y * grid.width() + cell.x)); };
        at(start) = entryCost(start) < infinity ? 0 : infinity;
        for (std::vector<double> last; last != costs;) {
            last = costs;
            for (int index = 0; index < std::ssize(costs); ++index)
                for (int step = 0; step < 9; ++step)
                    if (const Cell from = cellAt(index), by{step % 3 - 1, step / 3 - 1};
                        step != 4 && grid.contains(from + by))
                        at(from + by) = std::min(at(from + by), at(from) + stepCost(from, by));
        }
        return costs;
    }

    [[nodiscard]] Cell cellAt(int index) const { return {index % grid.width(), index / grid.width()}; }
};

PlainWalker randomWalker(RandomStream& dice) {
    Grid grid{.legend = {{"~", {.cost = dice.between(1, 5)}}, {"=", {.cost = dice.between(0.2, 1)}}},
              .costs = {.x = dice.between(0.5, 2), .y = dice.between(0.5, 2), .diagonal = dice.between(0.3, 4)},
              .diagonals = static_cast<DiagonalRule>(dice.below(4))};
    const int size = 1 + dice.below(2);
    const std::string_view symbols = size == 1 ? "......~=###" : "..........~~==#";
    for (int y = 0; y < 10; ++y) {
        std::string row(12, '.');
        std::ranges::generate(
            row, [&] { return symbols[static_cast<std::size_t>(dice.below(static_cast<int>(symbols.size())))]; });
        grid.rows.push_back(row);
    }
    return {grid, size};
}

/// With room for long straight runs. The trials take turns at the kinds of grid that have a method of their own.
PlainWalker openWalker(RandomStream& dice, int trial) {
    PlainWalker walker = randomWalker(dice);
    Grid& grid = walker.grid;
    grid.rows = {};
    grid = resized(grid, {22, 16});
    for (int patch = dice.below(trial % 3 == 0 ? 3 : 40); patch > 0; --patch) {
        const Cell corner{dice.below(22), dice.below(16)};
        const bool isWall = trial % 2 == 0 || dice.unit() < 0.6;
        grid = withRectangle(grid, corner, corner + Cell{dice.below(isWall ? 2 : 8), dice.below(isWall ? 3 : 8)},
                             {isWall ? '#' : "~="[dice.below(2)]});
    }
    if (trial % 5 == 1) // Far beyond the reach of a queue's ring, and whole so that ways tie.
        grid.legend = {{"~", {.cost = 5000}}, {"=", {.cost = 2}}};
    if (trial / 2 % 4 < 2) {
        grid.diagonals = DiagonalRule::BothFree;
        grid.costs.diagonal =
            std::lerp(std::max(grid.costs.x, grid.costs.y), grid.costs.x + grid.costs.y, dice.between(0.05, 0.95));
    } else if (trial / 2 % 4 == 2) {
        grid.costs = {.diagonal = 1.0 + dice.below(3)};
    }
    return walker;
}

class SearchTest : public QObject {
    Q_OBJECT

    static Search emptyGridSearch(std::vector<Direction> prefer) {
        Grid grid{.costs = {.diagonal = 3}, .prefer = std::move(prefer)};
        for (int y = 0; y < 5; ++y)
            grid.rows.push_back(".......");
        return {std::make_shared<WalkMap>(grid), {6, 4}, {0, 0}};
    }

private slots:
    void theFirstStepOpensItsNeighboursWithTheirCosts() {
        const Search search = emptyGridSearch({Direction::North});
        const SearchCell north = search.cellAt({6, 3}, 1).value();
        const SearchCell diagonal = search.cellAt({5, 3}, 1).value();
        QCOMPARE(Vec2(north.g, north.h), Vec2(1, 9)); // 6 west and 3 north are left.
        QCOMPARE(Vec2(diagonal.g, diagonal.h), Vec2(3, 8));
        QVERIFY(!search.cellAt({6, 2}, 1));
        QCOMPARE(search.result().cost, 10.0);
        QCOMPARE(search.result().diagonalSteps(), 0U);
    }

    void aTieGoesToThePreferredDirection() {
        QVERIFY(emptyGridSearch({Direction::North}).closedBy(2).cell == Cell(6, 3));
        QVERIFY(emptyGridSearch({}).closedBy(2).cell == Cell(5, 4));
    }

    void noPathSaysWhy() {
        const WalkMap map{{.rows = {".#.", "##."}}};
        QCOMPARE(Pathfinder{}.find(map, {0, 0}, {2, 0}).outcome, PathResult::Outcome::Unreachable);
        QCOMPARE(Pathfinder{}.find(map, {1, 0}, {1, 0}).outcome, PathResult::Outcome::StartBlocked);
        QCOMPARE(Pathfinder{}.find(map, {2, 0}, {1, 0}).outcome, PathResult::Outcome::GoalBlocked);
    }

    void aLongSearchStopsWhenAsked() {
        const WalkMap map{resized({.heuristic = Heuristic::None}, {100, 100})};
        std::stop_source source;
        Pathfinder pathfinder;
        source.request_stop();
        QCOMPARE(pathfinder.find(map, {0, 0}, {99, 99}, source.get_token()).outcome, PathResult::Outcome::Stopped);
        QCOMPARE(pathfinder.find(map, {0, 0}, {99, 0}).cost, 99.0); // Nothing of the stopped one is left over.
    }

    void everyMethodFindsTheOptimumOnRandomGrids() {
        RandomStream dice{1, "test", "grids"};
        int found = 0;
        for (int trial = 0; trial < 150; ++trial) {
            const PlainWalker walker = randomWalker(dice);
            const WalkMap map{walker.grid, walker.size};
            const Cell start = walker.cellAt(dice.below(120));
            const std::vector<double> expected = walker.costsFrom(start);
            std::vector<Route> routes; // All 120, which is enough for a batch to use landmarks.
            while (routes.size() < expected.size())
                routes.push_back({.from = start, .to = walker.cellAt(static_cast<int>(routes.size()))});
            const auto batch = optimalCosts(map, routes);
            for (std::size_t goal = 0; goal < routes.size(); ++goal) {
                const PathResult path = Pathfinder{}.find(map, start, routes[goal].to);
                QCOMPARE(path.found(), expected[goal] < infinity);
                QCOMPARE(batch[goal].has_value(), path.found());
                if (!path.found())
                    continue;
                for (const double cost : {path.cost, walker.priceOf(path.cells), *batch[goal]})
                    COMPARE_NEAR(cost, expected[goal], 1e-7);
                ++found;
            }
        }
        QVERIFY(found > 5000);
    }

    void eachBatchMethodGivesOptimalWalkablePathsAfterRandomEdits() {
        RandomStream dice{3, "test", "batches"};
        int found = 0;
        for (int trial = 0; trial < 160; ++trial) {
            PlainWalker walker = openWalker(dice, trial);
            for (int edit = 0; edit < 3; ++edit) {
                const auto anyCell = [&] {
                    return walker.cellAt(dice.below(walker.grid.width() * walker.grid.height()));
                };
                walker.grid = withLine(walker.grid, anyCell(), anyCell(), {dice.unit() < 0.5 ? '#' : '.'});
                const Cell start = anyCell();
                const std::vector<double> expected = walker.costsFrom(start);
                std::vector<Route> routes;
                while (routes.size() < (edit == 0 ? 20 : expected.size())) // Too few for landmarks, and then enough.
                    routes.push_back({.from = start, .to = walker.cellAt(static_cast<int>(routes.size()))});
                findOptimalPaths(WalkMap{walker.grid, walker.size}, routes,
                                 [&](std::size_t goal, const PathResult& path) {
                                     QCOMPARE(path.found(), expected[goal] < infinity);
                                     if (!path.found())
                                         return;
                                     QVERIFY(path.cells.front() == start && path.cells.back() == routes[goal].to);
                                     COMPARE_NEAR(walker.priceOf(path.cells), expected[goal], 1e-7);
                                     COMPARE_NEAR(path.cost, expected[goal], 1e-7);
                                     ++found;
                                 });
            }
        }
        QVERIFY(found > 30'000);
    }

    void aAnalysisThatKeepsUntouchedRoutesEqualsAFreshOne() {
        RandomStream dice{6, "test", "strokes"};
        for (int trial = 0; trial < 60; ++trial) {
            Grid grid = openWalker(dice, trial).grid;
            const auto anyCell = [&] { return Cell{dice.below(22), dice.below(16)}; };
            for (const char* name : {"a", "b", "c", "d", "e", "f"})
                grid.routes.edit(name) = {.from = anyCell(), .to = anyCell(), .size = 1 + dice.below(2)};
            GridAnalysis analysis = GridAnalysis::of({{"g", grid}, "a"});
            for (int stroke = 0; stroke < 30; ++stroke) {
                const Cell cell = anyCell();
                grid = withLine(grid, cell, cell + dice.below(2), {"..#~="[dice.below(5)]});
                analysis = GridAnalysis::of({{"g", grid}, "a"}, &analysis);
                const GridAnalysis fresh = GridAnalysis::of({{"g", grid}, "a"});
                for (std::size_t route = 0; route < grid.routes.size(); ++route) {
                    QVERIFY(analysis.paths[route].cells == fresh.paths[route].cells);
                    QCOMPARE(analysis.paths[route].expanded, fresh.paths[route].expanded);
                }
            }
        }
    }

    void aRouteCostsTheSameAmongAnyNumberOfOthers() {
        // The estimate is so heavy that the search wades straight through the mud.
        Grid grid{.rows = {".....", ".~~~.", "....."}, .legend = {{"~", {.cost = 3}}}, .weight = 100};
        for (int route = 0; route < 101; ++route)
            grid.routes.edit(std::to_string(route)) = {.from = {0, 1}, .to = {4, 1}};
        QCOMPARE(GridAnalysis::of({{"g", grid}, "0"}).paths[5].cost, 3 * 3 + 1.0);
        grid.weight = 1;
        COMPARE_NEAR(GridAnalysis::of({{"g", grid}, "0"}).paths[5].cost, 2 + 2 * grid.costs.diagonal, 1e-9);
    }

    void settingsThatCannotOverestimateFindTheOptimum() {
        RandomStream dice{4, "test", "heuristics"};
        int missed = 0;
        for (int trial = 0; trial < 400; ++trial) {
            PlainWalker walker = randomWalker(dice);
            walker.grid.heuristic = static_cast<Heuristic>(dice.below(4));
            walker.grid.weight = std::array{0.5, 1.0, 1.0, 4.0}.at(static_cast<std::size_t>(dice.below(4)));
            const double cost = Pathfinder{}.find(WalkMap{walker.grid, walker.size}, {1, 1}, {9, 7}).cost;
            const bool isOptimal = cost <= walker.costsFrom({1, 1}).at(7 * 12 + 9) + 1e-7;
            QVERIFY(isOptimal || canOverestimate(walker.grid));
            missed += isOptimal ? 0 : 1;
        }
        QVERIFY(missed > 3);
        QVERIFY(!canOverestimate({.heuristic = Heuristic::Straight}));
    }

    void aDeadEndNamesTheFewestCellsToOpen() {
        RandomStream dice{5, "test", "dead ends"};
        int checked = 0;
        for (int trial = 0; trial < 300; ++trial) {
            PlainWalker walker{withRectangle(randomWalker(dice).grid, {5, 0}, {5 + dice.below(2), 9}, {'#'})};
            const WalkMap map{walker.grid};
            if (!map.isFree({1, 1}))
                continue;
            const UnreachableGoal end = UnreachableGoal::of(map, {1, 1}, {10, 8});
            QVERIFY(Pathfinder{}.find(map, {1, 1}, end.nearest).found());
            Grid opened = walker.grid;
            for (const Cell cell : end.toOpen)
                opened = withLine(opened, cell, cell, {'.'});
            QVERIFY(Pathfinder{}.find(WalkMap{opened}, {1, 1}, {10, 8}).found());

            // With walls as very dear ground, the cheapest path enters as few as can be.
            walker.grid = withSymbolReplaced(walker.grid, '#', 'w');
            walker.grid.legend.edit("w").cost = 1e6;
            walker.grid.costs = {.diagonal = 1};
            walker.grid.diagonals =
                walker.grid.diagonals == DiagonalRule::Always ? DiagonalRule::Always : DiagonalRule::Never;
            QCOMPARE(std::ssize(end.toOpen), std::lround(walker.costsFrom({1, 1}).at(8 * 12 + 10) / 1e6));
            ++checked;
        }
        QVERIFY(checked > 150);
    }

    void overlaysHaveTheirFigures() {
        using enum GridOverlay::Kind;
        Grid grid{.rows = {".....#.", "..~..#.", ".....#.", ".....#."},
                  .legend = {{"~", {.cost = 3}}},
                  .costs = {.diagonal = 1.5}};
        grid.routes = {{"a", {.from = {0, 1}, .to = {2, 1}}}, {"b", {.from = {1, 0}, .to = {1, 2}, .size = 1}}};
        const auto analysis = std::make_shared<const GridAnalysis>(GridAnalysis::of({{"g", grid}, "a"}));
        const auto valueOf = [&](GridOverlay::Kind kind, Cell cell) {
            return GridOverlay::of({analysis, kind}).valueAt(cell).value_or(-99);
        };
        QCOMPARE(valueOf(CostFromStart, {3, 1}), 4.0); // Two diagonals and a step, round the mud.
        QCOMPARE(valueOf(CostFromStart, {6, 1}), -99.0);
        QCOMPARE(valueOf(FirstThere, {3, 1}), 1.0 - 4);
        QCOMPARE(valueOf(FlowToGoal, {3, 1}), 3.0);
        QVERIFY(GridOverlay::of({analysis, FlowToGoal}).flowAt({4, 1}) == Cell(-1, 0));
        QCOMPARE(valueOf(Unreachable, {6, 1}), 1.0);
        QCOMPARE(valueOf(Clearance, {2, 2}), 2.0);
        QCOMPARE(valueOf(Clearance, {4, 2}), 1.0);
        QCOMPARE(valueOf(Traffic, {1, 1}), 2.0);
    }

    void eachStepClosesTheHeadOfTheOpenListBeforeIt() {
        RandomStream dice{2, "test", "steps"};
        std::size_t steps = 0;
        for (int trial = 0; trial < 120; ++trial) {
            PlainWalker walker = trial % 2 == 0 ? randomWalker(dice) : openWalker(dice, trial / 2);
            walker.grid.heuristic = static_cast<Heuristic>(dice.below(4));
            walker.grid.weight = trial % 3 == 0 ? dice.between(0, 5) : 1;
            const Search search{std::make_shared<WalkMap>(walker.grid, walker.size), {1, 1}, {9, 7}};
            for (std::size_t step = search.stepCount(); step > 0; --step, ++steps) {
                const std::vector<SearchCell> open = search.openList(step - 1);
                QVERIFY(open.front().cell == search.closedBy(step).cell);
                QVERIFY(open.front().f() <= std::ranges::min(open, {}, &SearchCell::f).f() + 1e-9);
                QCOMPARE(search.markAt(open.front().cell, step), Search::Mark::Closed);
            }
        }
        QVERIFY(steps > 1000);
    }
};

const Suite<SearchTest> searchSuite{__FILE__};

} // namespace sightline::test

#include "search_test.moc"
