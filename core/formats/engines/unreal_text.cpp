#include "core/formats/engines/unreal_text.h"

#include "core/base/text.h"
#include "core/formats/engines/sloped_keys.h"
#include "core/formats/tables/csv_scan.h"
#include "core/formats/tables/sheet_numbers.h"
#include "core/io/json.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// An array, a map and a struct are all lists in brackets, so without the names of a struct's parts they are JSON.
Result<Value> parseUnrealList(std::string_view text) {
    std::string json;
    for (bool isQuoted = false, isEscaped = false; const char each : text) {
        if (isQuoted || each == '"')
            json += each;
        else if (each == '=' && !json.empty())
            json.pop_back();
        else
            json += each == '(' ? '[' : each == ')' ? ']' : each;
        isQuoted = isQuoted != (each == '"' && !isEscaped);
        isEscaped = each == '\\' && !isEscaped;
    }
    const auto list = parseJson(text.empty() ? "[]" : json);
    return list && list->list() ? list : Error{.cause = "expected a list in round brackets, but found " + quote(text)};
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
    auto list = parseUnrealList(cell);
    if (!list || type == Names)
        return list;
    const auto keys = type == Shares || type == Settings ? std::vector{"name", "value"} : std::vector{"x", "y", "z"};
    for (Value& entry : *list->list()) {
        Value::Object parts;
        for (std::size_t part = 0; entry.list() && part < std::min(entry.list()->size(), keys.size()); ++part)
            parts.push_back({keys[part], (*entry.list())[part]});
        entry = std::move(parts);
    }
    return list;
}

/// It may have far more columns than a sheet of weapons.
class CurveTableReader final : public CsvSink {
public:
    Result<Named<Curve>> read(std::string_view text) && {
        scan(text, ',');
        return m_fault ? *m_fault : Result<Named<Curve>>{std::move(m_curves)};
    }

private:
    void addCell(std::string_view cell) override {
        const auto number = parseNumber(cell);
        if (!m_name)
            m_name = cell;
        else if (!number || std::abs(*number) > 1e15)
            refuse("expected a number, but found " + quote(cell));
        else if (m_distances.empty() && !m_numbers.empty() && *number <= m_numbers.back())
            refuse("the distances must rise");
        else
            m_numbers.push_back(*number);
    }

    void endRow() override {
        if (m_distances.empty())
            m_distances = m_numbers;
        else if (m_numbers.size() == m_distances.size())
            addCurve();
        else if (m_name)
            refuse(fmt::format("the row needs a number for each of the {} distances", m_distances.size()));
        ++m_row;
        m_name.reset();
        m_numbers.clear();
    }

    void addCurve() {
        std::vector<SlopedKey> keys;
        for (std::size_t index = 0; index < m_numbers.size(); ++index) {
            SlopedKey key{m_distances[index], m_numbers[index]};
            if (!keys.empty())
                keys.back().out = key.in = (key.y - keys.back().y) / (key.x - keys.back().x);
            keys.push_back(key);
        }
        m_curves.edit(*m_name) = curveThrough(keys);
    }

    void refuse(std::string cause) override {
        if (!m_fault)
            m_fault = {.place = fmt::format("row {}, column {}", m_row, m_numbers.size() + 2),
                       .cause = std::move(cause)};
    }
    [[nodiscard]] bool hasRefused() const override { return m_fault.has_value(); }

    std::vector<double> m_distances;
    std::optional<std::string> m_name;
    std::vector<double> m_numbers;
    std::size_t m_row = 1;
    Named<Curve> m_curves;
    std::optional<Error> m_fault;
};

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
    const SheetNumbers numbers{sheet,
                               [&](std::size_t column) { return columns[column].type < GameColumn::Type::Text; }};
    std::vector<GameFiles::Row> rows;
    for (const Sheet::Row& row : sheet.rows) {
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
    return CurveTableReader{}.read(text);
}

} // namespace sightline
