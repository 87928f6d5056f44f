#include "core/formats/engines/game_data.h"
#include "core/formats/exported.h"
#include "core/formats/tables/sheet.h"
#include "core/io/json.h"

#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

/// As the float that Unreal will hold, and with no exponent, which its reader of properties does not take.
std::string unrealNumber(double number) {
    const std::string digits = fmt::to_string(static_cast<float>(number));
    return digits.find('e') == std::string::npos ? digits : fmt::format("{:.12f}", number);
}

/// Enough that straight lines between them stay within 2e-5 of a cubic, whose bend is greatest at one of its ends.
int piecesBetween(const SlopedKey& from, const SlopedKey& to) {
    const double rise = to.y - from.y;
    const double width = to.x - from.x;
    const double bend = std::max(std::abs(6 * rise - (4 * from.out + 2 * to.in) * width),
                                 std::abs(6 * rise - (2 * from.out + 4 * to.in) * width));
    // A power of two, so that curves with the same keys share their columns.
    return static_cast<int>(std::exp2(std::clamp(std::ceil(std::log2(bend / 8 / 2e-5) / 2), 0.0, 16.0)));
}

/// All rows share their columns and one mode of interpolation, so each curve is given as straight lines.
std::string curveTable(std::span<const GameCurve> curves) {
    std::map<float, double> columns{{0.0F, 0.0}};
    for (const GameCurve& exported : curves) {
        const std::vector<SlopedKey> keys = slopedKeys(exported.curve);
        for (std::size_t next = 1; next < keys.size(); ++next)
            for (int piece = 1, count = piecesBetween(keys[next - 1], keys[next]); piece < count; ++piece) {
                const auto x = static_cast<float>(std::lerp(keys[next - 1].x, keys[next].x, 1.0 * piece / count));
                columns.emplace(x, x);
            }
        for (const SlopedKey& key : keys) {
            double& exact = columns.try_emplace(static_cast<float>(key.x), key.x).first->second;
            exact = std::max(exact, key.x); // So that a step has been taken at its own column.
        }
    }
    std::vector<SheetCells> rows{{"Name"}};
    for (const auto& column : columns)
        rows.front().push_back(unrealNumber(column.first));
    for (const GameCurve& exported : curves) {
        SheetCells& row = rows.emplace_back(SheetCells{exported.id});
        for (const auto& column : columns)
            row.push_back(unrealNumber(exported.curve.at(column.second)));
    }
    return markedSheetText(rows);
}

std::string unrealCell(const Value& cell) {
    if (cell.flag())
        return *cell.flag() ? "True" : "False";
    if (!cell.list())
        return cell.text() ? *cell.text() : unrealNumber(*cell.number());
    std::vector<std::string> entries;
    for (const Value& entry : *cell.list())
        entries.push_back(entry.find("x")
                              ? fmt::format("(X={},Y={})", unrealCell(*entry.find("x")), unrealCell(*entry.find("y")))
                              : fmt::format("({},{})", toJson(*entry.find("name")), unrealCell(*entry.find("value"))));
    return entries.empty() ? "" : fmt::format("({})", fmt::join(entries, ","));
}

std::string dataTable(const GameTable& table) {
    std::vector<SheetCells> rows{{"Name"}};
    for (const GameTable::Column& column : std::span{table.columns}.subspan(1))
        rows.front().push_back(pascalCase(column.key));
    for (const Value::List& cells : table.rows)
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()), unrealCell);
    return markedSheetText(rows);
}

std::string rowStruct(const GameTable& table) {
    constexpr auto types =
        std::to_array({"bool", "int32", "float", "FString", "TArray<FVector2D>", "TMap<FString, float>"});
    std::string text =
        fmt::format("\nUSTRUCT(BlueprintType)\nstruct FSightline{} : public FTableRowBase\n{{\n\tGENERATED_BODY()\n",
                    pascalCase(table.noun));
    for (const auto& [key, type, help] : std::span{table.columns}.subspan(1))
        text += fmt::format(
            "\n\t/** {} */\n\tUPROPERTY(EditAnywhere, BlueprintReadOnly, Category = \"Sightline\")\n\t{} {}{};\n", help,
            types.at(static_cast<std::size_t>(type)), pascalCase(key),
            type == GameTable::Type::Flag  ? " = false"
            : type < GameTable::Type::Text ? " = 0"
                                           : "");
    return text + "};\n";
}

} // namespace

std::vector<ExportedFile> unrealFiles(const ExportJob& job) {
    std::vector<ExportedFile> files{{"Curves.csv", curveTable(gameCurves(job.document))}};
    std::string header =
        "\uFEFF// Written by Sightline: the row types of its data tables. Lengths are in metres.\n#pragma once\n\n"
        "#include \"CoreMinimal.h\"\n#include \"Engine/DataTable.h\"\n#include \"SightlineRows.generated.h\"\n";
    for (const GameTable& table : gameTables(job.document)) {
        files.push_back({pascalCase(table.key) + ".csv", dataTable(table)});
        header += rowStruct(table);
    }
    files.push_back({"SightlineRows.h", std::move(header)});
    return files;
}

} // namespace sightline
