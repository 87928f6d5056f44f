#include "core/formats/report/answer_sheets.h"

#include "core/formats/grids/png.h"
#include "core/io/json.h"

namespace sightline {
namespace {

std::string exactCell(const Value& value) {
    return value.isNull() ? "" : value.text() ? *value.text() : toJson(value);
}

} // namespace

Value::Object checkResultToValue(const CheckResult& checkResult) {
    const auto& [name, check, fault, statistics] = checkResult;
    return {{"name", name},
            {"passed", checkResult.passed()},
            {"value", statistics.shown.value},
            {"runs", statistics.runs},
            {"share", statistics.share()},
            {"seed", check.isOfScene() ? Value{statistics.seed} : Value{}},
            {"time", check.isOfScene() ? Value{statistics.shown.time} : Value{}}};
}

Value pointToValue(const Check& check, const SweepPoint& point) {
    const RunStatistics& statistics = point.statistics;
    const auto ifCounted = [&](double number) { return statistics.counted > 0 ? Value{number} : Value{}; };
    return Value::Object{{"index", point.index},
                         {"values", Value::List(point.values.begin(), point.values.end())},
                         {"runs", statistics.runs},
                         {"mean", ifCounted(statistics.mean)},
                         {"low", ifCounted(statistics.confidence(check).x)},
                         {"high", ifCounted(statistics.confidence(check).y)},
                         {"least", ifCounted(statistics.least)},
                         {"most", ifCounted(statistics.most)},
                         {"missing", statistics.runs - statistics.counted},
                         {"share", check.hasBounds() && statistics.runs > 0 ? Value{statistics.share()} : Value{}},
                         {"seed", check.isOfScene() && statistics.runs > 0 ? Value{statistics.seed} : Value{}},
                         {"value", statistics.shown.value},
                         {"error", point.fault ? Value{point.fault->message()} : Value{}}};
}

std::vector<SheetCells> pointRows(std::span<const Value> fields, std::span<const Value> points) {
    constexpr auto keys =
        std::to_array({"runs", "mean", "low", "high", "least", "most", "missing", "share", "seed", "error"});
    std::vector<SheetCells> rows(1);
    std::ranges::transform(fields, std::back_inserter(rows.front()), exactCell);
    rows.front().insert(rows.front().end(), keys.begin(), keys.end());
    for (const Value& point : points) {
        std::ranges::transform(*point.find("values")->list(), std::back_inserter(rows.emplace_back()), exactCell);
        for (const char* key : keys)
            rows.back().push_back(point.find(key) ? exactCell(*point.find(key)) : "");
    }
    return rows;
}

std::vector<SheetCells> heatRows(const HeatMap& map) {
    std::vector<SheetCells> rows{{"x", "y", "z", std::string{wordFor(map.setup.heat)}}};
    for (const FloorSpot& spot : map.spots)
        rows.push_back({exactCell(spot.position.x), exactCell(snapped(spot.position.y, 1e-6)),
                        exactCell(spot.position.z), exactCell(spot.value)});
    return rows;
}

std::string heatPicture(const HeatMap& map) {
    const auto cellOf = [&](const FloorSpot& spot) {
        return Cell{glm::floor(Vec2{spot.position.x, spot.position.z} / map.cellSize)};
    };
    Cell low{INT_MAX};
    Cell high{INT_MIN};
    for (const FloorSpot& spot : map.spots) {
        low = glm::min(low, cellOf(spot));
        high = glm::max(high, cellOf(spot));
    }
    Png picture{high - low + 1,
                {},
                toJson(Value::Object{{"corner", Vec2{low} * map.cellSize}, {"cell", map.cellSize}, {"top", map.top}})};
    picture.pixels.resize(static_cast<std::size_t>(picture.size.x) * static_cast<std::size_t>(picture.size.y));
    for (const FloorSpot& spot : map.spots) { // Each cell's come from the top down.
        const Cell pixel = cellOf(spot) - low;
        const int place = pixel.y * picture.size.x + pixel.x;
        picture.pixels[static_cast<std::size_t>(place)] =
            static_cast<std::uint32_t>(std::lround(255 * spot.value / map.top)) * 0x01010100U | 0xFFU;
    }
    return pngBytes(std::move(picture), "Sightline heat map");
}

} // namespace sightline
