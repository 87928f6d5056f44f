#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/formats/grids/moving_ai.h"
#include "core/io/files.h"
#include "core/path/batch.h"
#include "core/path/search.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<Cell> parseCell(const std::string& text, const std::string& flag) {
    const auto parts = split(text, ',');
    const Vec2 cell{parseNumber(parts.front()).value_or(0.5), parseNumber(parts.back()).value_or(0.5)};
    if (parts.size() != 2 || cell != glm::floor(cell) || glm::length(cell) > 1e9)
        return Error{.place = flag, .cause = "expected a cell such as 3,4, but found " + quote(text)};
    return Cell{cell};
}

Result<Route> wantedRoute(const Grid& grid, const PathRequest& request) {
    if (request.from.empty() && request.to.empty()) {
        if (grid.routes.empty() && request.route.empty())
            return Error{.cause = "the grid has no route; give --from and --to"};
        const auto name = chosen(grid.routes.names(), request.route, "route", "--route");
        return name ? Result<Route>{grid.routes.at(*name)} : name.error();
    }
    const auto from = parseCell(request.from, "--from");
    const auto to = parseCell(request.to, "--to");
    if (!from || !to)
        return from ? to.error() : from.error();
    return Route{.from = *from, .to = *to};
}

void addSteps(const Search& search, CommandOutput& answer) {
    Value::List steps;
    TableRows rows{{"step", "cell", "g", "h", "f"}};
    for (std::size_t step = 1; step <= search.stepCount(); ++step) {
        const SearchCell closed = search.closedBy(step);
        steps.emplace_back(Value::Object{{"cell", closed.cell}, {"g", closed.g}, {"h", closed.h}, {"f", closed.f()}});
        rows.push_back({fmt::to_string(step), fmt::format("{},{}", closed.cell.x, closed.cell.y),
                        formatNumber(closed.g, 3), formatNumber(closed.h, 3), formatNumber(closed.f(), 3)});
    }
    answer.json.push_back({"steps", std::move(steps)});
    answer.text += '\n' + table(rows);
}

Result<CommandOutput> answerRoute(const Grid& grid, const PathRequest& request) {
    auto route = wantedRoute(grid, request);
    if (!route)
        return route.error();
    route->size = request.size.value_or(route->size);
    if (const auto status = checkRoute(grid, *route); !status)
        return status.error();

    const Search search{std::make_shared<const WalkMap>(grid, route->size), route->from, route->to};
    const PathResult& path = search.result();
    CommandOutput answer{{{"found", path.found()},
                          {"cost", path.cost},
                          {"cells", Value::List(path.cells.begin(), path.cells.end())},
                          {"expanded", path.expanded}}};
    if (path.found()) {
        answer.json.insert(answer.json.end(),
                           {{"metres", path.metres(grid.cellSize)}, {"diagonal_steps", path.diagonalSteps()}});
        answer.text = fmt::format("cost {}, {} m, {}, {} expanded\n", formatNumber(path.cost, 3),
                                  formatNumber(path.metres(grid.cellSize)),
                                  counted(path.diagonalSteps(), "diagonal step"), counted(path.expanded, "cell"));
        for (const Cell& cell : path.cells)
            answer.text += fmt::format("{},{}{}", cell.x, cell.y, &cell == &path.cells.back() ? '\n' : ' ');
    } else {
        answer.json.push_back({"cause", path.cause()});
        answer.text = fmt::format("no path: {}\n", path.cause());
    }
    if (request.steps)
        addSteps(search, answer);
    return answer;
}

Result<CommandOutput> answerScenario(const Grid& grid, const PathRequest& request) {
    const auto queries = parseFile(utf8Path(request.scenario), parseMovingAiScenario);
    if (!queries)
        return queries.error();
    const auto routes = routesOn(grid, *queries);
    if (!routes)
        return routes.error().in(request.scenario);

    Progress progress;
    const auto started = std::chrono::steady_clock::now();
    const auto costs = optimalCosts(WalkMap{grid, request.size.value_or(1)}, *routes, [&](std::size_t done) {
        progress.show(static_cast<double>(done) / static_cast<double>(routes->size()));
    });
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - started;

    TableRows mismatches{{"line", "listed", "found"}};
    for (std::size_t i = 0; i < costs.size(); ++i) {
        const double listed = (*queries)[i].optimalCost;
        const double found = costs[i].value_or(infinity);
        if (std::abs(found - listed) > 1e-5 * listed + 1e-5)
            mismatches.push_back({fmt::to_string((*queries)[i].line), formatNumber(listed, 5),
                                  costs[i] ? formatNumber(found, 5) : "no path"});
    }
    const std::size_t count = mismatches.size() - 1;
    return CommandOutput{
        {{"costs", Value::List(costs.begin(), costs.end())}, {"mismatches", count}, {"seconds", seconds.count()}},
        fmt::format("{} in {:.3f} s, {} mismatched\n{}", counted(costs.size(), "route"), seconds.count(), count,
                    count > 0 ? table(mismatches) : ""),
        count > 0};
}

} // namespace

Result<CommandOutput> answer(const Document& document, const PathRequest& request) {
    const auto name = chosen(document.grids.names(), request.grid, "grid", "--grid");
    if (!name)
        return name.error();
    const Grid& grid = document.grids.at(*name);
    return request.scenario.empty() ? answerRoute(grid, request) : answerScenario(grid, request);
}

} // namespace sightline::cli
