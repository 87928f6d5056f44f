#include "core/formats/grids/csv_map.h"

#include "core/base/text.h"
#include "core/formats/tables/csv_scan.h"
#include "core/formats/tables/sheet.h"
#include "core/io/files.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <ranges>

namespace sightline {
namespace {

constexpr std::size_t csvSampleBytes = 1U << 18U;

/// The rows of a table, with a number for each different text, and 0 for none.
class NumberedCells final : CsvSink {
public:
    struct Row {
        std::size_t number = 0;
        std::vector<std::uint32_t> ids;

        [[nodiscard]] std::size_t filled() const {
            return ids.size() - static_cast<std::size_t>(std::ranges::count(ids, 0U));
        }
    };

    explicit NumberedCells(std::string_view text) {
        const auto uses = [&](char separator) { return std::ranges::count(text.substr(0, csvSampleBytes), separator); };
        scan(text, std::ranges::max({'\t', ';', ','}, {}, uses));
        dropHeadings();
        dropRulers();
        dropPadding();
    }

    [[nodiscard]] std::size_t usesOf(std::uint32_t id) const {
        std::size_t uses = 0;
        for (const Row& row : rows)
            uses += static_cast<std::size_t>(std::ranges::count(row.ids, id));
        return uses;
    }

    std::vector<Row> rows;
    std::vector<std::string> texts{""};
    std::vector<std::string> warnings;
    std::optional<Error> error;

private:
    void addCell(std::string_view cell) override {
        const auto number = cell.size() > 1 ? parseNumber(cell) : std::nullopt;
        const std::string plain = number ? fmt::to_string(*number + 0.0) : ""; // So that 1.0 is 1.
        cell = number ? plain : cell;
        const auto [known, isNew] = m_ids.try_emplace(std::string{cell}, texts.size());
        if (isNew)
            texts.push_back(asValidText(cell));
        if (isNew && (texts.back() != cell || cell.find('\0') != std::string_view::npos))
            refuse(notUtf8Cause);
        if (texts.size() > limits::tileKinds)
            refuse(fmt::format("that is past the limit of {} different tiles", limits::tileKinds));
        if (std::ssize(m_row.ids) > limits::gridSide)
            return refuse(fmt::format("that is past the limit of {} columns", limits::gridSide));
        m_row.ids.push_back(known->second);
    }

    void endRow() override {
        if (std::ssize(rows) > limits::gridSide && !m_row.ids.empty())
            refuse(fmt::format("that is past the limit of {} rows", limits::gridSide));
        else if (m_row.ids.size() > 1 || m_row.filled() > 0)
            rows.push_back(m_row);
        m_row = {m_row.number + 1};
    }

    void refuse(std::string cause) override {
        if (!error)
            error = {.place = Sheet{}.placeOf({m_row.number}, m_row.ids.size()), .cause = std::move(cause)};
    }
    [[nodiscard]] bool hasRefused() const override { return error.has_value(); }

    /// A heading is words in the first cell of a row that has nothing else, above a wider map.
    void dropHeadings() {
        const auto isHeading = [&](const Row& row) {
            const std::string& first = texts[row.ids.front()];
            return row.filled() == 1 && first.size() > 1 && !parseNumber(first) && rows.back().ids.size() > 1 &&
                   usesOf(row.ids.front()) == 1;
        };
        while (rows.size() > 1 && isHeading(rows.front()))
            rows.erase(rows.begin());
    }

    /// A first row that counts the columns from A, 0 or 1, and if its corner is empty, the first column too.
    void dropRulers() {
        constexpr std::size_t leastCounted = 4;
        const std::size_t corner = rows.size() > 1 && rows.front().ids.front() == 0 ? 1 : 0;
        const auto marks = rows.size() > 1 ? std::span{rows.front().ids}.subspan(corner) : std::span<std::uint32_t>{};
        const auto countsFrom = [&](char first) {
            for (std::size_t place = 0; place < std::min<std::size_t>(marks.size(), 9); ++place)
                if (texts[marks[place]] != std::string{static_cast<char>(first + static_cast<char>(place))})
                    return false;
            return marks.size() >= leastCounted;
        };
        if (!std::ranges::any_of(std::array{'A', '0', '1'}, countsFrom))
            return;
        warnings.push_back(fmt::format("row {} counts the columns, so it is left out{}", rows.front().number,
                                       corner > 0 ? ", and so is column A" : ""));
        rows.erase(rows.begin());
        for (Row& row : rows)
            row.ids.erase(row.ids.begin(), row.ids.begin() + static_cast<std::ptrdiff_t>(corner));
    }

    /// Where a map fills every cell, a spreadsheet's empty rows and the separators that end its rows are no part of it.
    void dropPadding() {
        const std::size_t widest = rows.empty() ? 0 : std::ranges::max(rows, {}, &Row::filled).filled();
        const auto isEmpty = [](const Row& row) { return row.filled() == 0; };
        const auto isFull = [&](const Row& row) {
            return row.filled() == widest && std::ranges::count(std::span{row.ids}.first(widest), 0U) == 0;
        };
        const auto isOfOneText = [&] {
            return std::ranges::count_if(std::views::iota(1U, static_cast<std::uint32_t>(texts.size())),
                                         [&](std::uint32_t id) { return usesOf(id) > 0; }) == 1;
        };
        if (!std::ranges::all_of(rows, [&](const Row& row) { return isEmpty(row) || isFull(row); }) ||
            (texts.size() < 4 && isOfOneText()))
            return;
        const auto gap = std::ranges::adjacent_find(
            rows, [&](const Row& row, const Row& next) { return isEmpty(row) && !isEmpty(next); });
        if (gap != rows.end() && !std::all_of(rows.begin(), gap, isEmpty))
            warnings.push_back(
                fmt::format("row {} is empty while the others are full, so it is left out", gap->number));
        std::erase_if(rows, isEmpty);
        for (Row& row : rows)
            row.ids.resize(widest);
    }

    std::unordered_map<std::string, std::uint32_t> m_ids{{"", 0}};
    Row m_row{1};
};

/// A table of numbers has 0 for floor and 1 for a wall, or as Tiled writes it, −1 for floor. A plan that is typed has
/// crosses.
std::string terrainOfText(const std::string& text, std::span<const std::string> all) {
    const auto has = [&](std::string_view other) { return std::ranges::count(all, other) > 0; };
    constexpr auto crosses = std::to_array<std::string_view>({"x", "X", "×", "✕", "■", "█"});
    if (!has("#") && std::ranges::count(crosses, text) > 0)
        return {wallSymbol};
    if (text.size() == 1 && (has(".") || has("#")))
        return text;
    if (text == (has("-1") ? "-1" : "0"))
        return {floorSymbol};
    return text == "1" || (has("-1") && parseNumber(text)) ? std::string{wallSymbol} : "";
}

} // namespace

bool isCsvMap(std::string_view text) {
    const NumberedCells cells{text.substr(0, csvSampleBytes)};
    const auto top = std::ranges::find_if(cells.rows, &NumberedCells::Row::filled);
    if (top == cells.rows.end())
        return false;
    const auto isSymbol = [](const std::string& each) { return characterCount(each) <= 1 && !parseNumber(each); };
    const auto isTitle = [&](std::uint32_t id) {
        return characterCount(cells.texts[id]) > 1 && !parseNumber(cells.texts[id]) && cells.usesOf(id) == 1;
    };
    const auto isFraction = [&](std::uint32_t id) {
        return cells.texts[id].size() > 1 && cells.texts[id].find_first_of(".,") != std::string::npos;
    };
    // Recoil may come with no titles, but then it has three columns at most.
    const std::vector<std::uint32_t>& first = top->ids;
    const std::vector<std::uint32_t>& last = cells.rows.back().ids;
    return std::ranges::none_of(first, isTitle) && std::ranges::none_of(first, isFraction) &&
           (std::max(first.size(), last.size()) > 3 ||
            std::ranges::all_of(last, [&](std::uint32_t id) { return isSymbol(cells.texts[id]); }));
}

Result<TileSource> parseCsvMap(std::string_view text, const std::filesystem::path& file) {
    const NumberedCells cells{text};
    if (cells.error || cells.rows.empty())
        return cells.error.value_or(Error{.cause = "the table is empty"});
    const NumberedCells::Row& first = cells.rows.front();
    std::vector<std::uint32_t> ids;
    for (const auto& [number, row] : cells.rows) {
        if (row.size() != first.ids.size())
            return Error{.place = fmt::format("row {}", number),
                         .cause = fmt::format("this row has {}, but row {} has {}", counted(row.size(), "cell"),
                                              first.number, first.ids.size())};
        ids.insert(ids.end(), row.begin(), row.end());
    }
    TileSource source;
    source.warnings = cells.warnings;
    Status done = source.addMap(displayName(file.stem()), {first.ids.size(), cells.rows.size()}, {});
    if (done)
        done = source.addLayer("cells", ids, [&](std::uint32_t id) {
            return TileSource::Tile{cells.texts[id], cells.texts[id], {}, terrainOfText(cells.texts[id], cells.texts)};
        });
    if (!done)
        return done.error();
    source.guessTerrains();
    return source;
}

} // namespace sightline
