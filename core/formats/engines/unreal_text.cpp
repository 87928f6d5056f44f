#include "core/formats/engines/unreal_text.h"

#include "core/base/text.h"
#include "core/formats/engines/sloped_keys.h"
#include "core/formats/grids/optional_members.h"
#include "core/formats/tables/sheet_numbers.h"
#include "core/io/json.h"

#include <fmt/format.h>

#include <ranges>

namespace sightline {
namespace {

/// An array and a map are both lists in round brackets, and otherwise JSON.
Result<Value> parseUnrealList(std::string_view text) {
    std::string json;
    for (bool isQuoted = false, isEscaped = false; const char each : text) {
        json += isQuoted ? each : each == '(' ? '[' : each == ')' ? ']' : each;
        isQuoted = isQuoted != (each == '"' && !isEscaped);
        isEscaped = each == '\\' && !isEscaped;
    }
    const auto list = parseJson(text.empty() ? "[]" : json);
    return list && list->list() ? list : Error{.cause = "expected a list in round brackets, but found " + quote(text)};
}

/// It is such as "x=1,y=2". Unreal leaves out the parts that are 0.
std::optional<Value> parseUnrealPoint(std::string_view text, std::string_view axes) {
    Value point{Value::Object{}};
    for (const std::string_view part : split(text, ',')) {
        const auto number = part.find('=') == 1 ? parseNumber(part.substr(2)) : std::nullopt;
        if (!number || axes.find(part.front()) == std::string_view::npos || point.find(part.substr(0, 1)))
            return std::nullopt;
        *memberToEdit(point, part.substr(0, 1)) = *number;
    }
    for (const char axis : axes)
        *memberToEdit(point, {&axis, 1}) = numberIn(point, {&axis, 1});
    return point;
}

Result<Value> parseUnrealPoints(std::string_view cell, std::string_view axes) {
    const Error refusal{.cause = fmt::format("expected points such as ((X=1.5,Y=2{})), but found {}",
                                             axes.size() > 2 ? ",Z=0" : "", quote(cell))};
    std::string text = lowered(cell);
    std::erase(text, ' ');
    Value::List points;
    if (text.empty() || text == "()")
        return Value{points};
    if (!text.starts_with("((") || !text.ends_with("))"))
        return refusal;
    text.front() = ',';
    for (const std::string_view entry : split(std::string_view{text}.substr(0, text.size() - 2), ')')) {
        const auto point = entry.starts_with(",(") ? parseUnrealPoint(entry.substr(2), axes) : std::nullopt;
        if (!point)
            return refusal;
        points.push_back(*point);
    }
    return Value{std::move(points)};
}

Result<Value> parseUnrealCell(const std::string& cell, GameColumn::Type type, const SheetNumbers& numbers) {
    using enum GameColumn::Type;
    if (type == Text)
        return Value{cell};
    if (type < Text && cell.empty())
        return Value{};
    if (const std::string word = lowered(cell); type == Flag)
        return word == "true" || word == "false" ? Result<Value>{word == "true"}
                                                 : Error{.cause = "expected True or False, but found " + quote(cell)};
    if (const auto number = type < Text ? numbers.read(cell) : 0.0; type < Text)
        return number ? Result<Value>{*number} : number.error();
    if (type == Pairs || type == Points)
        return parseUnrealPoints(cell, type == Pairs ? "xy" : "xyz");
    auto list = parseUnrealList(cell);
    if (!list || type == Names)
        return list;
    for (Value& entry : *list->list()) {
        if (!entry.list() || entry.list()->size() != 2)
            return Error{.cause = "expected a name and a value in each pair of brackets, but found " + quote(cell)};
        entry = Value::Object{{"name", entry.list()->front()}, {"value", entry.list()->back()}};
    }
    return list;
}

/// Its first row has the distances, whether or not they were taken for titles.
Result<Sheet> parseCurveSheet(std::string_view text) {
    auto sheet = parseWideSheet(text);
    if (sheet && !std::ranges::all_of(sheet->titles, &std::string::empty))
        sheet->rows.insert(sheet->rows.begin(),
                           {sheet->skipped.empty() ? 1 : sheet->skipped.back() + 1, std::exchange(sheet->titles, {})});
    return sheet;
}

Result<std::vector<double>> numbersAfterName(const Sheet& sheet, const Sheet::Row& row, const SheetNumbers& numbers) {
    std::vector<double> all;
    for (std::size_t column = 1; column < row.cells.size(); ++column) {
        const auto number = numbers.read(row.cells[column]);
        if (!number || std::abs(*number) > 1e15)
            return Error{.place = sheet.placeOf(row, column),
                         .cause = number ? "that number is too large" : number.error().cause};
        all.push_back(*number);
    }
    return all;
}

Curve curveOfSamples(std::span<const double> distances, std::span<const double> values) {
    std::vector<SlopedKey> keys;
    for (std::size_t index = 0; index < values.size(); ++index) {
        SlopedKey key{distances[index], values[index]};
        if (!keys.empty())
            keys.back().out = key.in = (key.y - keys.back().y) / (key.x - keys.back().x);
        keys.push_back(key);
    }
    return curveThrough(keys);
}

} // namespace

const GameColumn* columnTitled(const GameTable& table, std::string_view title) {
    const auto plain = [](std::string_view text) {
        std::string letters = lowered(text);
        std::erase_if(letters, [](char each) { return each == ' ' || each == '_'; });
        return letters;
    };
    const std::string wanted = plain(title) == "name" || title == "---" ? "id" : plain(title);
    const auto found =
        std::ranges::find(table.columns, wanted, [&](const GameColumn& each) { return plain(each.key); });
    return found == table.columns.end() ? nullptr : &*found;
}

Result<std::vector<GameFiles::Row>> parseUnrealRows(const GameTable& table, const Sheet& sheet) {
    std::vector<GameColumn> columns;
    columns.reserve(sheet.titles.size());
    for (const std::string& title : sheet.titles) // A column that the table lacks keeps its title as its key.
        columns.push_back(columnTitled(table, title) ? *columnTitled(table, title)
                                                     : GameColumn{title, GameColumn::Type::Text});
    for (auto column = columns.begin(); column != columns.end(); ++column)
        if (!column->key.empty() && std::ranges::count(columns.begin(), column, column->key, &GameColumn::key) > 0)
            return Error{.cause = "two columns are titled " +
                                  quote(sheet.titles[static_cast<std::size_t>(column - columns.begin())])};
    const SheetNumbers numbers{sheet,
                               [&](std::size_t column) { return columns[column].type < GameColumn::Type::Text; }};
    std::vector<GameFiles::Row> rows;
    for (const Sheet::Row& row : sheet.rows) {
        if (columns.size() > 2 && std::all_of(row.cells.begin() + 1, row.cells.end(), std::mem_fn(&std::string::empty)))
            return Error{.place = fmt::format("row {}", row.number),
                         .cause = "it has only " + quote(row.cells.front()) + "; fill the row in, or delete it"};
        Value::Object cells;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const auto cell = parseUnrealCell(row.cells[column], columns[column].type, numbers);
            if (!cell)
                return Error{.place = sheet.placeOf(row, column), .cause = cell.error().cause};
            if (!columns[column].key.empty())
                cells.push_back({columns[column].key, *cell});
        }
        rows.push_back({fmt::format("row {}", row.number), std::move(cells)});
    }
    return rows;
}

Result<Named<Curve>> parseUnrealCurves(std::string_view text) {
    Named<Curve> curves;
    if (hasOnlyTitles(text))
        return curves;
    const auto sheet = parseCurveSheet(text);
    if (!sheet)
        return sheet.error();
    const SheetNumbers numbers{*sheet, [](std::size_t column) { return column > 0; }};
    const auto distances = numbersAfterName(*sheet, sheet->rows.front(), numbers);
    if (!distances)
        return distances.error();
    if (distances->empty() || std::ranges::adjacent_find(*distances, std::greater_equal{}) != distances->end())
        return Error{.place = fmt::format("row {}", sheet->rows.front().number), .cause = "it needs rising distances"};
    for (const Sheet::Row& row : sheet->rows | std::views::drop(1)) {
        const auto values = numbersAfterName(*sheet, row, numbers);
        if (!values)
            return values.error();
        const std::string id = lowered(row.cells.front());
        if (curves.find(id))
            return Error{.place = sheet->placeOf(row, 0), .cause = "an earlier row is named " + quote(id) + " too"};
        curves.push_back({id, curveOfSamples(*distances, *values)});
    }
    return curves;
}

bool isUnrealCurveTable(std::string_view text) {
    const auto isOfCurve = [](std::string_view id) {
        return id.starts_with("weapon_") || id.starts_with("explosive_");
    };
    const std::string letters = lowered(text);
    if (letters.find("weapon_") == std::string::npos && letters.find("explosive_") == std::string::npos)
        return false;
    const auto sheet = parseCurveSheet(letters);
    if (!sheet || sheet->rows.size() < 2 || !isOfCurve(sheet->rows[1].cells.front()))
        return false;
    const SheetCells& distances = sheet->rows.front().cells;
    return distances.size() > 1 && !distances[1].empty() && isNumeral(distances[1]);
}

bool hasOnlyTitles(std::string_view text) {
    return trimmed(text).find_first_of("\r\n") == std::string_view::npos;
}

} // namespace sightline
