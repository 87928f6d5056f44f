#include "core/formats/levels/source_record.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/model/schema/access.h"

#include <fmt/format.h>
#include <zlib.h>

#include <charconv>

namespace sightline {
namespace {

constexpr double boxStepsPerMetre = 4;
constexpr std::string_view thingsKey = "things";

/// Adding 0 makes -0 into 0, as saving and opening a design may.
void spellGeometry(const Value& value, std::string& text) {
    if (const double* number = value.number())
        fmt::format_to(std::back_inserter(text), "{},", *number + 0.0);
    else if (const std::string* word = value.text())
        text += *word;
    else if (const Value::List* items = value.list())
        for (const Value& item : *items)
            spellGeometry(item, text);
}

Bounds roughBoxOf(const Value& written) {
    const auto pointAt = [&](std::string_view key) {
        return written.find(key) ? written.find(key)->point() : std::nullopt;
    };
    const Vec3 place = pointAt("position").value_or(pointAt("from").value_or(Vec3{0}));
    Bounds box = Bounds::around(place, pointAt("size").value_or(Vec3{0}) / 2.0);
    if (const Value* points = written.find("points"); points && points->list())
        for (const Value& point : *points->list())
            box.include(Bounds::around(place + point.point().value_or(Vec3{0}), Vec3{0}));
    // The size is rounded on its own, so that a thing that has only moved keeps it.
    const Vec3 low = glm::round(box.low * boxStepsPerMetre) + 0.0;
    return {low, low + glm::round((box.high - box.low) * boxStepsPerMetre)};
}

/// Returns the checksum, the box's corner and size, and the name: "5d41402a -8,0,4,16,12,1 brush 7".
std::string lineOf(const SourceRecord::Thing& thing) {
    const Vec3 low = thing.box.low;
    const Vec3 size = thing.box.high - low;
    return fmt::format("{:08x} {},{},{},{},{},{} {}", thing.geometry, low.x, low.y, low.z, size.x, size.y, size.z,
                       thing.name);
}

std::optional<SourceRecord::Thing> thingOfLine(std::string_view line, const Value::Object& fields) {
    const std::vector<std::string_view> words = split(line, ' ');
    std::vector<double> numbers;
    for (const std::string_view word : split(words.size() < 3 ? "" : words[1], ','))
        numbers.push_back(parseNumber(word).value_or(0));
    if (numbers.size() != 6)
        return std::nullopt;
    const Vec3 low{numbers[0], numbers[1], numbers[2]};
    SourceRecord::Thing thing{.name = std::string{line.substr(words[0].size() + words[1].size() + 2)},
                              .box = {low, low + glm::abs(Vec3{numbers[3], numbers[4], numbers[5]})},
                              .fields = fields};
    std::from_chars(words[0].data(), words[0].data() + words[0].size(), thing.geometry, 16);
    return thing;
}

void readSharedFields(const Value& group, std::vector<SourceRecord::Thing>& things) {
    const Value* lines = group.find(thingsKey);
    if (!lines || !lines->list())
        return;
    Value::Object fields = *group.object();
    std::erase_if(fields, [](const Value::Member& field) { return field.key == thingsKey; });
    for (const Value& line : *lines->list())
        if (auto thing = line.text() ? thingOfLine(*line.text(), fields) : std::nullopt)
            things.push_back(*std::move(thing));
}

} // namespace

Value::Object tableAsWritten(const Scene& scene, const std::string& key) {
    Value table = *valueAt({.scenes = {{"scene", scene}}}, {"scenes", "scene", key});
    return std::move(*table.object());
}

bool isGeometryField(std::string_view key) {
    constexpr std::array keys{"shape",  "position", "rotation", "size", "radius", "height",
                              "points", "scale",    "part",     "yaw",  "from",   "to"};
    return std::ranges::find(keys, key) != keys.end();
}

SourceRecord::Thing SourceRecord::Thing::of(std::string name, const Value& written) {
    Thing thing{.name = std::move(name), .box = roughBoxOf(written)};
    std::string geometry;
    for (const auto& [key, value] : *written.object()) {
        if (isGeometryField(key))
            spellGeometry(value, geometry += key);
        else if (key == "file") // Its folder changes whenever the design is saved in another.
            thing.fields.push_back({key, displayName(located(*value.text(), {}).filename())});
        else
            thing.fields.push_back({key, value});
    }
    thing.geometry =
        static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(geometry.data()), geometry.size()));
    return thing;
}

SourceRecord SourceRecord::of(const Scene& scene, const Named<Prefab>& prefabs) {
    SourceRecord record{.gravity = scene.gravity, .player = scene.player};
    forEachImportedTable(scene, [&](const char* key, const auto& /*table*/) {
        for (const auto& [name, written] : tableAsWritten(scene, key))
            record.tables[key].push_back(Thing::of(name, written));
    });
    for (const auto& prefab : prefabs)
        record.tables["prefabs"].push_back(Thing::of(
            prefab.name, Value::Object{{"shape", toJson(*valueAt({.prefabs = {prefab}}, {"prefabs", prefab.name}))}}));
    return record;
}

SourceRecord SourceRecord::from(const Value& stored) {
    SourceRecord record;
    if (!stored.object())
        return record;
    for (const auto& [key, value] : *stored.object()) {
        if (key == "gravity" && value.number())
            record.gravity = *value.number();
        if (key == "player" && value.text())
            record.player = *value.text();
        if (const Value::List* groups = value.list())
            for (const Value& group : *groups)
                readSharedFields(group, record.tables[key]);
    }
    return record;
}

Value SourceRecord::toValue() const {
    Value::Object stored{{"gravity", gravity}, {"player", player}};
    for (const auto& [key, things] : tables) {
        std::map<std::string, std::vector<const Thing*>> byFields;
        for (const Thing& thing : things)
            byFields[toJson(thing.fields)].push_back(&thing);
        Value::List groups;
        for (auto& [text, alike] : byFields) {
            std::ranges::sort(alike, {}, [](const Thing* thing) { return std::pair{thing->name.size(), thing->name}; });
            Value::List lines;
            lines.reserve(alike.size());
            for (const Thing* thing : alike)
                lines.emplace_back(lineOf(*thing));
            Value::Object group = alike.front()->fields;
            group.push_back({std::string{thingsKey}, std::move(lines)});
            groups.emplace_back(std::move(group));
        }
        if (!groups.empty())
            stored.push_back({key, std::move(groups)});
    }
    return stored;
}

} // namespace sightline
