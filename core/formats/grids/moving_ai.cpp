#include "core/formats/grids/moving_ai.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/model/limits.h"
#include "core/path/pathfinder.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

struct NumberedLine {
    std::size_t number;
    std::string_view text;

    [[nodiscard]] Error error(std::string cause) const {
        return {.place = fmt::format("line {}", number), .cause = std::move(cause)};
    }
};

std::vector<NumberedLine> filledLines(std::string_view text) {
    text = withoutByteOrderMark(text);
    std::vector<NumberedLine> lines;
    std::size_t number = 0;
    for (const std::string_view line : split(text, text.find('\n') == std::string_view::npos ? '\r' : '\n'))
        if (++number; !trimmed(line).empty())
            lines.push_back({number, trimmed(line)});
    return lines;
}

std::vector<std::string_view> wordsIn(std::string_view line) {
    std::vector<std::string_view> found;
    while (!(line = trimmed(line)).empty()) {
        found.push_back(line.substr(0, line.find_first_of(" \t")));
        line.remove_prefix(found.back().size());
    }
    return found;
}

std::optional<int> wholeNumber(std::string_view word) {
    const double number = parseNumber(word).value_or(-1);
    return number >= 0 && number < 1e9 && number == std::floor(number) ? std::optional{static_cast<int>(number)}
                                                                       : std::nullopt;
}

/// Reads the header, and leaves the rows in `lines`.
Result<Cell> readMapSize(std::span<const NumberedLine>& lines) {
    Cell size{0};
    for (; !lines.empty() && lowered(lines.front().text) != "map"; lines = lines.subspan(1)) {
        const NumberedLine& line = lines.front();
        const auto parts = wordsIn(line.text);
        const std::string key = lowered(parts.front());
        if (key == "type")
            continue;
        const int length = parts.size() == 2 ? wholeNumber(parts[1]).value_or(0) : 0;
        if ((key != "width" && key != "height") || length == 0)
            return line.error("expected a Moving AI map's type, height, width or \"map\", but found " +
                              quote(line.text));
        if (length > limits::gridSide)
            return line.error(fmt::format("a {} of {} is past the limit of {}", key, length, limits::gridSide));
        (key == "width" ? size.x : size.y) = length;
    }
    if (lines.empty() || size.x == 0 || size.y == 0)
        return Error{.cause = "a Moving AI map starts with its height, its width and the line \"map\""};
    lines = lines.subspan(1);
    return size;
}

/// Turns a row's letters into the grid's symbols, and adds to the legend those that it needs.
Status convertRow(const NumberedLine& line, Grid& grid) {
    std::string row{line.text};
    for (char& symbol : row) {
        const std::string_view key{&symbol, 1};
        switch (symbol) {
        case '.':
        case 'G':
            symbol = floorSymbol;
            break;
        case '@':
        case 'O':
            symbol = wallSymbol;
            break;
        case 'T':
            grid.legend.edit(key) = {.name = "trees", .blocked = true, .color = "#55553d"};
            break;
        case 'S':
            grid.legend.edit(key) = {.name = "swamp", .color = "#5d6b3a"};
            break;
        case 'W':
            grid.legend.edit(key) = {.name = "water", .blocked = true, .color = "#33608f"};
            break;
        default:
            return line.error(fmt::format("column {} is not one of . G @ O T S W", &symbol - row.data() + 1));
        }
    }
    grid.rows.push_back(std::move(row));
    return success;
}

} // namespace

Result<Grid> parseMovingAiMap(std::string_view text) {
    if (const auto encoding = notUtf8Text(text))
        return *encoding;
    const std::vector<NumberedLine> all = filledLines(text);
    std::span lines{all};
    const auto size = readMapSize(lines);
    if (!size)
        return size.error();
    Grid grid;
    for (const NumberedLine& line : lines) {
        if (std::ssize(line.text) != size->x)
            return line.error(
                fmt::format("this row has {}, but the width is {}", counted(line.text.size(), "cell"), size->x));
        if (const auto status = convertRow(line, grid); !status)
            return status.error();
    }
    if (grid.height() != size->y)
        return all.back().error(
            fmt::format("the map has {}, but the height is {}", counted(grid.rows.size(), "row"), size->y));
    return grid;
}

Result<std::vector<ScenarioQuery>> parseMovingAiScenario(std::string_view text) {
    if (const auto encoding = notUtf8Text(text))
        return *encoding;
    std::vector<ScenarioQuery> queries;
    for (const NumberedLine& line : filledLines(text)) {
        const auto parts = wordsIn(line.text);
        if (queries.empty() && lowered(parts.front()) == "version")
            continue;
        if (parts.size() < 9)
            return line.error("expected a bucket, a map, its width and height, a start, a goal and a cost");
        // Counted from the end, since a map's name may hold spaces.
        const auto numbers = std::span{parts}.last(7);
        std::array<int, 6> wholes{};
        for (std::size_t i = 0; i < wholes.size(); ++i) {
            const auto whole = wholeNumber(numbers[i]);
            if (!whole)
                return line.error("expected a whole number, but found " + quote(numbers[i]));
            wholes.at(i) = *whole;
        }
        std::string costText{numbers.back()};
        std::ranges::replace(costText, ',', '.');
        const auto cost = parseNumber(costText);
        if (!cost)
            return line.error("expected a cost, but found " + quote(numbers.back()));
        const auto [width, height, fromX, fromY, toX, toY] = wholes;
        queries.push_back({{.from = {fromX, fromY}, .to = {toX, toY}},
                           *cost,
                           line.number,
                           std::string{trimmed({parts[1].data(), numbers.front().data()})}});
    }
    if (queries.empty())
        return Error{.cause = "there are no queries in it"};
    return queries;
}

Result<std::vector<Route>> routesOn(const Grid& grid, std::span<const ScenarioQuery> queries) {
    std::vector<Route> routes;
    for (const ScenarioQuery& query : queries) {
        if (const auto status = checkRoute(grid, query.route); !status)
            return NumberedLine{query.line}.error(status.error().cause);
        routes.push_back(query.route);
    }
    return routes;
}

} // namespace sightline
