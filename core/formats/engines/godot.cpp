#include "core/formats/engines/game_data.h"
#include "core/formats/engines/godot_level.h"
#include "core/formats/engines/sloped_keys.h"
#include "core/formats/export_formats.h"
#include "core/io/json.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Godot refuses a tangent that reads as an integer.
std::string godotReal(double number) {
    const std::string digits = fmt::to_string(number + 0.0);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

/// Before Godot 4.4 a Curve runs from 0 to 1, so the distances at those two ends go with it.
std::string godotCurve(const GameData::NamedCurve& exported) {
    const double nearest = std::min(exported.curve.keys.front().x, 0.0);
    const double farthest = exported.curve.keys.back().x > nearest ? exported.curve.keys.back().x : nearest + 1;
    const double length = farthest - nearest;
    // Godot gives a segment shorter than 1e-5 the value of its end, which is just what a step needs.
    const std::vector<SlopedKey> keys = slopedKeys(exported.curve, length * 1e-6);
    std::vector<std::string> points;
    points.reserve(keys.size());
    for (const auto& [x, y, in, out] : keys)
        points.push_back(fmt::format("Vector2({}, {}), {}, {}, 0, 0", godotReal((x - nearest) / length), godotReal(y),
                                     godotReal(in * length), godotReal(out * length)));
    const auto [lowest, highest] = std::ranges::minmax(keys, {}, &SlopedKey::y);
    return fmt::format(R"([gd_resource type="Curve" format=3]

[resource]
resource_name = {}
min_value = {}
max_value = {}
_data = [{}]
point_count = {}
metadata/min_distance = {}
metadata/max_distance = {}
)",
                       toJson(exported.owner), godotReal(std::min(lowest.y, 0.0)), godotReal(std::max(highest.y, 1.0)),
                       fmt::join(points, ", "), points.size(), godotReal(nearest), godotReal(farthest));
}

} // namespace

std::vector<ExportedFile> godotFiles(const ExportJob& job) {
    std::vector<ExportedFile> files;
    const GameData data = GameData::of(job.document);
    files.reserve(data.curves.size() + data.rows.size() + data.levels.size() + 1);
    for (const GameData::NamedCurve& curve : data.curves)
        files.push_back({curve.id + ".tres", godotCurve(curve)});
    for (const auto& [table, rows] : data.rows)
        files.push_back({table + ".json", toJsonLines(rows, 1)});
    for (const auto& [id, scene] : data.levels)
        files.push_back({id + ".tscn", godotLevel(job.document, scene)});
    // It is written last, so a running game that watches it never reads half of an export.
    Value::Object checksums;
    checksums.reserve(files.size());
    for (const auto& [name, bytes] : files)
        checksums.push_back({name, checksumOf(bytes)});
    files.push_back({"design.json", toJsonLines(Value::Object{{"sightline_export", 1}, {"files", checksums}}, 2)});
    return files;
}

} // namespace sightline
