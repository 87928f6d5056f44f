#include "core/formats/engines/game_files.h"

#include "core/formats/engines/export_record.h"
#include "core/formats/engines/sloped_keys.h"
#include "core/formats/engines/unreal_text.h"
#include "core/formats/grids/optional_members.h"
#include "core/io/json.h"

#include <fmt/format.h>

#include <map>
#include <ranges>
#include <set>

namespace sightline {
namespace {

Result<Curve> checkedCurve(const std::vector<SlopedKey>& keys) {
    const auto isWild = [](const SlopedKey& key) {
        return !(std::abs(key.x) + std::abs(key.y) + std::abs(key.in) + std::abs(key.out) < 1e15);
    };
    if (keys.empty() || std::ranges::any_of(keys, isWild) ||
        std::ranges::adjacent_find(keys, std::greater_equal{}, &SlopedKey::x) != keys.end())
        return Error{.cause = "a curve needs one or more keys, with rising distances"};
    return curveThrough(keys);
}

/// Each point is its x and y, its two tangents, and their two modes.
Result<Curve> parseGodotCurve(std::string_view text) {
    Value::Object settings;
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t sign = std::min(line.find('='), line.size());
        std::string json{line.substr(std::min(sign + 1, line.size()))};
        for (std::size_t place = json.find("Vector2"); place != std::string::npos; place = json.find("Vector2", place))
            json.erase(place, std::string_view{"Vector2"}.size());
        std::erase_if(json, [](char each) { return each == '(' || each == ')'; });
        if (const auto value = parseJson(json))
            settings.push_back({std::string{trimmed(line.substr(0, sign))}, *value});
    }
    const Value resource{std::move(settings)};
    const double nearest = numberIn(resource, "metadata/min_distance");
    const double length = numberIn(resource, "metadata/max_distance") - nearest;
    const std::span<const Value> numbers = listIn(resource, "_data");
    const auto at = [&](std::size_t index) { return numbers[index].number() ? *numbers[index].number() : infinity; };
    std::vector<SlopedKey> keys;
    for (std::size_t first = 0; first + 6 <= numbers.size(); first += 6)
        keys.push_back({nearest + at(first) * length, at(first + 1), at(first + 2) / length, at(first + 3) / length});
    return checkedCurve(keys);
}

/// A table may have been renamed, so its columns tell which it is.
const GameTable& likeliestTable(std::span<const std::string> titles) {
    return *std::ranges::max_element(gameTables(), {}, [&](const GameTable& table) {
        const auto count = std::ranges::count_if(titles, std::bind_front(columnTitled, std::cref(table)));
        return std::pair{count, -std::ssize(table.columns)};
    });
}

Result<Named<Curve>> parseUnityCurves(const Value& design) {
    Named<Curve> curves;
    for (const Value& curve : listIn(design, "curves")) {
        std::vector<SlopedKey> keys;
        for (const Value& key : listIn(curve, "keys")) {
            for (const char* member : {"time", "value", "inTangent", "outTangent"})
                if (!memberIn(key, member).number() && !parseNumber(textIn(key, member)))
                    return Error{.place = fmt::format("curves.{}.keys[{}]", textIn(curve, "id"), keys.size()),
                                 .cause = fmt::format("it needs a number named {}", quote(member))};
            keys.push_back({numberIn(key, "time"), numberIn(key, "value"), numberIn(key, "inTangent"),
                            numberIn(key, "outTangent")});
        }
        const auto read = checkedCurve(keys);
        if (!read)
            return Error{.place = "curves." + textIn(curve, "id"), .cause = read.error().cause};
        curves.edit(lowered(textIn(curve, "id"))) = *read;
    }
    return curves;
}

/// Unreal does not tell the cases of a row's name apart.
Status checkIds(const GameFiles::Table& table) {
    std::set<std::string> ids;
    for (const GameFiles::Row& row : table.rows)
        if (const std::string& id = textIn(row.cells, "id"); !id.empty() && !ids.insert(lowered(id)).second)
            return Error{table.file, row.place,
                         "an earlier row is named " + quote(id) + " too; give each its own name"};
    return success;
}

class GameFileReader {
public:
    GameFileReader(const std::filesystem::path& file, const FileReader& read) : m_file(file), m_read(read) {}

    /// With `isWhole`, all the tables count as chosen, whichever the file is.
    Result<GameFiles> files(bool isWhole) && {
        const auto text = m_read(m_file);
        if (!text)
            return text.error();
        if (const Status read = endingOf(m_file) == ".json" ? readJson(*text) : readUnreal(*text); !read)
            return read.error().file.empty() ? read.error().in(displayName(m_file)) : read.error();
        if (isWhole)
            m_files.chosen.clear();
        const Value exported = ExportRecord::in(m_file.parent_path(), m_read).value_or(ExportRecord{}).data;
        if (const auto curves = parseUnityCurves(exported))
            m_files.exportedCurves = *curves;
        for (const GameTable& table : gameTables()) {
            warnOfStrayColumns(table);
            if (!m_files.tables.find(table.key))
                continue;
            if (const Status distinct = checkIds(m_files.tables.at(table.key)); !distinct)
                return distinct.error();
            matchWithExport(table, listIn(exported, table.key));
        }
        warnOfStrayCurves();
        return std::move(m_files);
    }

private:
    /// A file that is not there is passed over.
    Status readBeside(const std::string& name,
                      const std::function<Status(std::string_view, const std::string&)>& take) {
        const std::filesystem::path file = located(name, m_file.parent_path());
        const auto text = m_read(file);
        const Status taken = text ? take(*text, displayName(file)) : success;
        return taken ? taken : taken.error().in(displayName(file));
    }

    Status addRows(const std::string& key, const Value& rows, const std::string& file, const std::string& place) {
        if (!rows.list() ||
            !std::ranges::all_of(*rows.list(), [](const Value& row) { return row.object() != nullptr; }))
            return Error{.place = place, .cause = "expected a list of objects"};
        GameFiles::Table& table = m_files.tables.edit(key) = {file};
        for (const Value& row : *rows.list())
            table.rows.push_back({fmt::format("{}[{}]", place, table.rows.size()), row});
        return success;
    }

    Status readJson(std::string_view text) {
        const auto json = parseJson(text);
        if (!json)
            return json.error();
        if (json->find("curves"))
            return readUnity(*json);
        if (json->list() && json->list()->empty())
            return Error{.cause = "the table has no rows"};
        if (json->list()) {
            std::vector<std::string> keys;
            if (const Value::Object* first = json->list()->front().object())
                std::ranges::transform(*first, std::back_inserter(keys), &Value::Member::key);
            m_files.chosen = likeliestTable(keys).key;
            if (Status added = addRows(m_files.chosen, *json, displayName(m_file), {}); !added)
                return added;
        } else if (!json->find("sightline_export")) {
            return Error{.cause = "this is not a table that Sightline exported for Godot or Unity"};
        }
        return readGodot();
    }

    Status readUnity(const Value& design) {
        for (const GameTable& table : gameTables())
            if (const Value* rows = design.find(table.key))
                if (Status added = addRows(table.key, *rows, displayName(m_file), table.key); !added)
                    return added;
        return takeCurves(parseUnityCurves(design));
    }

    Status readGodot() {
        for (const GameTable& table : gameTables()) {
            const auto take = [&](std::string_view text, const std::string& file) {
                const auto rows = parseJson(text);
                return rows ? addRows(table.key, *rows, file, {}) : rows.error();
            };
            if (Status read = table.key == m_files.chosen ? success : readBeside(table.key + ".json", take); !read)
                return read;
            for (const GameColumn& column : table.columns)
                if (Status read = column.role == GameColumn::Role::Curve ? readGodotCurves(table, column) : success;
                    !read)
                    return read;
        }
        return success;
    }

    Status readGodotCurves(const GameTable& table, const GameColumn& column) {
        for (const GameFiles::Row& row : m_files.tables.findOrDefault(table.key).rows) {
            const std::string id = lowered(textIn(row.cells, column.key));
            const auto take = [&](std::string_view text, const std::string& /*file*/) -> Status {
                const auto curve = parseGodotCurve(text);
                if (!curve)
                    return curve.error();
                m_files.curves.edit(id) = *curve;
                return success;
            };
            if (Status read = readBeside(displayName(located(id, {}).filename()) + ".tres", take); !read)
                return read;
        }
        return success;
    }

    Status addUnrealRows(const GameTable& table, std::string_view text, const std::string& file) {
        if (hasOnlyTitles(text))
            return success;
        const auto sheet = parseSheet(text);
        const auto rows = sheet ? parseUnrealRows(table, *sheet) : sheet.error();
        if (!rows)
            return rows.error();
        m_files.tables.edit(table.key) = {file, *rows};
        return success;
    }

    Status takeCurves(const Result<Named<Curve>>& curves) {
        if (!curves)
            return curves.error();
        m_files.curves = *curves;
        return success;
    }

    Status readUnreal(std::string_view text) {
        const bool isOfCurves = m_file.filename() == "Curves.csv" || isUnrealCurveTable(text);
        const auto sheet = isOfCurves ? Sheet{} : parseSheet(text);
        if (!sheet)
            return sheet.error();
        m_files.chosen = isOfCurves ? "curves" : likeliestTable(sheet->titles).key;
        for (const GameTable& table : gameTables()) {
            const auto take = std::bind_front(&GameFileReader::addUnrealRows, this, std::cref(table));
            if (Status read = table.key == m_files.chosen ? take(text, displayName(m_file))
                                                          : readBeside(pascalCase(table.key) + ".csv", take);
                !read)
                return read;
        }
        return isOfCurves ? takeCurves(parseUnrealCurves(text))
                          : readBeside("Curves.csv", [this](std::string_view curves, const std::string& /*file*/) {
                                return takeCurves(parseUnrealCurves(curves));
                            });
    }

    void matchWithExport(const GameTable& table, std::span<const Value> exported) {
        std::map<std::string, const Value*> unmatched;
        for (const Value& row : exported)
            unmatched.emplace(textIn(row, "id"), &row);
        std::vector<GameFiles::Row>& rows = m_files.tables.edit(table.key).rows;
        for (GameFiles::Row& row : rows) {
            if (const auto match = unmatched.extract(lowered(textIn(row.cells, "id")))) {
                row.exported = *match.mapped();
                *memberToEdit(row.cells, "id") = match.key();
            }
        }
        // A row that has lost or changed its id is still known by its name.
        for (GameFiles::Row& row : table.ownerKey() == table.key ? std::span{rows} : std::span<GameFiles::Row>{}) {
            const auto match = std::ranges::find_if(unmatched, [&](const auto& each) {
                return row.exported.isNull() &&
                       memberIn(*each.second, "display_name") == memberIn(row.cells, "display_name");
            });
            if (match != unmatched.end())
                row.exported = *unmatched.extract(match).mapped();
        }
        if (!unmatched.empty() && m_files.isChosen(table))
            m_files.warnings.push_back(
                fmt::format("an import deletes nothing, so delete {} from the design's {} yourself",
                            fmt::join(unmatched | std::views::keys, ", "), table.key));
    }

    void warnOfStrayCurves() {
        std::set<std::string> used;
        for (const auto& [key, table] : m_files.tables)
            for (const GameFiles::Row& row : table.rows)
                for (const auto& [column, cell] : *row.cells.object())
                    if (column.ends_with("_curve") && cell.text())
                        used.insert(lowered(*cell.text()));
        for (const auto& [id, curve] : m_files.curves)
            if (!used.contains(id) && !m_files.exportedCurves.find(id))
                m_files.warnings.push_back(fmt::format("no row names the curve {}, so it is left out", quote(id)));
    }

    void warnOfStrayColumns(const GameTable& table) {
        std::set<std::string> strays;
        for (const GameFiles::Row& row : m_files.tables.findOrDefault(table.key).rows)
            for (const Value::Member& cell : *row.cells.object())
                if (std::ranges::count(table.columns, cell.key, &GameColumn::key) == 0)
                    strays.insert(cell.key);
        for (const std::string& key : m_files.isChosen(table) ? strays : std::set<std::string>{})
            m_files.warnings.push_back(
                fmt::format("the column {} is no field of {}, and is left out", quote(key), table.key));
    }

    const std::filesystem::path& m_file;
    const FileReader& m_read;
    GameFiles m_files;
};

} // namespace

bool isGameJson(std::string_view text) {
    const auto json = parseJson(text);
    return json && !json->find("sightline") && (json->list() || json->find("curves") || json->find("sightline_export"));
}

bool isUnrealTable(std::string_view text) {
    constexpr std::size_t enough = 8192;
    const auto sheet =
        lowered(text.substr(0, enough)).find("display") == std::string::npos ? Error{} : parseSheet(text);
    if (!sheet)
        return isUnrealCurveTable(text);
    const GameTable& table = likeliestTable(sheet->titles);
    std::set<GameColumn::Role> roles;
    for (const std::string& title : sheet->titles)
        if (const GameColumn* column = columnTitled(table, title))
            roles.insert(column->role);
    // A designer's own sheet of weapons may have a display name too, but none of the columns that an export adds.
    using enum GameColumn::Role;
    return roles.contains(Name) &&
           (roles.contains(Has) || roles.contains(Curve) ||
            (table.key != "weapons" &&
             2 * std::ranges::count_if(sheet->titles, std::bind_front(columnTitled, std::cref(table))) >
                 std::ssize(table.columns)));
}

Result<GameFiles> readGameFiles(const std::filesystem::path& file, const FileReader& read) {
    return GameFileReader{file, read}.files(false);
}

Result<GameFiles> readGameFolder(const std::filesystem::path& folder, std::string_view engine) {
    return GameFileReader{folder / (engine == "unreal" ? "Curves.csv" : "design.json"), readFile}.files(true);
}

} // namespace sightline
