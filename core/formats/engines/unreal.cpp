#include "core/formats/engines/game_data.h"
#include "core/formats/engines/glb.h"
#include "core/formats/engines/sloped_keys.h"
#include "core/formats/export_formats.h"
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

/// Returns the longest step with which straight lines stay within 5e-5 of a cubic, whose bend is greatest at an end.
double longestStep(const SlopedKey& from, const SlopedKey& to) {
    constexpr double mostPieces = 65'536;
    const double rise = to.y - from.y;
    const double width = to.x - from.x;
    const double bend = std::max(std::abs(6 * rise - (4 * from.out + 2 * to.in) * width),
                                 std::abs(6 * rise - (2 * from.out + 4 * to.in) * width));
    return width / std::clamp(std::sqrt(bend / 8 / 5e-5), 1.0, mostPieces);
}

/// Returns the columns, each as Unreal will hold it and exactly. Between two keys they are as close as the sharpest
/// curve there needs, so more curves of the same kind need hardly any more columns.
std::map<float, double> columnsFor(std::span<const GameData::NamedCurve> curves) {
    std::map<float, double> columns{{0.0F, 0.0}};
    for (const GameData::NamedCurve& exported : curves) {
        for (const SlopedKey& key : slopedKeys(exported.curve)) {
            double& exact = columns.try_emplace(static_cast<float>(key.x), key.x).first->second;
            exact = std::max(exact, key.x); // So that a step has been taken at its own column.
        }
    }
    std::map<float, double> stepsAfter;
    for (const GameData::NamedCurve& exported : curves) {
        const std::vector<SlopedKey> keys = slopedKeys(exported.curve);
        for (std::size_t next = 1; next < keys.size(); ++next) {
            for (auto column = columns.find(static_cast<float>(keys[next - 1].x));
                 column->first < static_cast<float>(keys[next].x); ++column) {
                double& step = stepsAfter.try_emplace(column->first, infinity).first->second;
                step = std::min(step, longestStep(keys[next - 1], keys[next]));
            }
        }
    }
    for (const auto& [from, step] : stepsAfter) {
        const double to = columns.upper_bound(from)->first;
        for (int piece = 1, count = static_cast<int>(std::ceil((to - from) / step - 1e-3)); piece < count; ++piece) {
            const auto x = static_cast<float>(std::lerp(double{from}, to, 1.0 * piece / count));
            columns.emplace(x, x);
        }
    }
    return columns;
}

/// All rows share their columns and one mode of interpolation, so each curve is given as straight lines.
std::string curveTable(std::span<const GameData::NamedCurve> curves) {
    const std::map<float, double> columns = columnsFor(curves);
    std::vector<SheetCells> rows{{"Name"}};
    for (const auto& column : columns)
        rows.front().push_back(unrealNumber(column.first));
    for (const GameData::NamedCurve& exported : curves) {
        SheetCells& row = rows.emplace_back(SheetCells{exported.id});
        for (const auto& column : columns)
            row.push_back(unrealNumber(exported.curve.at(column.second)));
    }
    return markedSheetText(rows);
}

/// This is the text that Unreal gives an entry of an array or of a map.
std::string unrealEntry(const Value& entry) {
    if (!entry.object())
        return entry.text() ? toJson(entry) : unrealNumber(*entry.number());
    std::vector<std::string> parts;
    for (const auto& [key, value] : *entry.object())
        parts.push_back((key.size() == 1 ? pascalCase(key) + '=' : "") + unrealEntry(value));
    return fmt::format("({})", fmt::join(parts, ","));
}

std::string unrealCell(const Value& cell) {
    if (cell.flag())
        return *cell.flag() ? "True" : "False";
    if (!cell.list())
        return cell.text() ? *cell.text() : unrealNumber(*cell.number());
    std::vector<std::string> entries;
    std::ranges::transform(*cell.list(), std::back_inserter(entries), unrealEntry);
    return entries.empty() ? "" : fmt::format("({})", fmt::join(entries, ","));
}

std::string dataTable(const GameTable& table, const Value::List& things) {
    std::vector<SheetCells> rows{{"Name"}};
    for (const GameColumn& column : std::span{table.columns}.subspan(1))
        rows.front().push_back(pascalCase(column.key));
    for (const Value& thing : things)
        std::ranges::transform(*thing.object(), std::back_inserter(rows.emplace_back()), unrealCell,
                               &Value::Member::value);
    return markedSheetText(rows);
}

std::string rowStruct(const GameTable& table) {
    constexpr auto types = std::to_array({"bool", "int32", "float", "FString", "TArray<FVector2D>", "TArray<FVector>",
                                          "TMap<FString, float>", "TMap<FString, FString>", "TArray<FString>"});
    std::string text =
        fmt::format("\nUSTRUCT(BlueprintType)\nstruct FSightline{} : public FTableRowBase\n{{\n\tGENERATED_BODY()\n",
                    pascalCase(table.noun));
    for (const auto& [key, type, help, role, field, part] : std::span{table.columns}.subspan(1))
        text += fmt::format(
            "\n\t/** {} */\n\tUPROPERTY(EditAnywhere, BlueprintReadOnly, Category = \"Sightline\")\n\t{} {}{};\n", help,
            types.at(static_cast<std::size_t>(type)), pascalCase(key),
            type == GameColumn::Type::Flag  ? " = false"
            : type < GameColumn::Type::Text ? " = 0"
                                            : "");
    return text + "};\n";
}

} // namespace

std::vector<ExportedFile> unrealFiles(const ExportJob& job) {
    const GameData data = GameData::of(job.document);
    std::vector<ExportedFile> files{{"Curves.csv", curveTable(data.curves)}};
    std::string header =
        "\uFEFF// Written by Sightline: the row types of its data tables. Lengths are in metres.\n#pragma once\n\n"
        "#include \"CoreMinimal.h\"\n#include \"Engine/DataTable.h\"\n#include \"SightlineRows.generated.h\"\n";
    for (const GameTable& table : gameTables()) {
        files.push_back({pascalCase(table.key) + ".csv", dataTable(table, data.rows.at(table.key))});
        header += rowStruct(table);
    }
    header += "\n// The tables have Sightline's axes. These give the same place and heading in a level from a .glb.\n"
              "inline FVector SightlinePlace(float X, float Y, float Z) { return FVector(X, Z, Y) * 100.0; }\n"
              "inline FRotator SightlineFacing(float Yaw) { return FRotator(0.0, Yaw - 90.0, 0.0); }\n";
    for (const auto& [id, scene] : data.levels)
        files.push_back({id + ".glb", glbOf(job.document, scene, Collision::Hulls)});
    files.push_back({"SightlineRows.h", std::move(header)});
    return files;
}

} // namespace sightline
