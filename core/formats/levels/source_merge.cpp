#include "core/formats/levels/source_merge.h"

#include "core/base/text.h"
#include "core/formats/levels/thing_matching.h"
#include "core/model/prefabs/copies.h"
#include "core/model/schema/access.h"
#include "core/model/things/thing_names.h"
#include "core/model/things/unique_names.h"

#include <fmt/format.h>

namespace sightline {
namespace {

using Recorded = SourceRecord::Thing;

/// A field at its default is not written, and gives null.
Value fieldAmong(const Value::Object& fields, std::string_view key) {
    const auto found = std::ranges::find(fields, key, &Value::Member::key);
    return found == fields.end() ? Value{} : found->value;
}

/// Takes each of the file's changes to a thing, unless the designer has changed the same field.
Value mergedThing(const Recorded& base, const Value& ours, const Recorded& theirs, const Value& theirsWritten) {
    const Recorded mine = Recorded::of({}, ours);
    const auto isTaken = [&](std::string_view key) {
        if (isGeometryField(key))
            return mine.geometry == base.geometry && theirs.geometry != base.geometry;
        const Value old = fieldAmong(base.fields, key);
        return fieldAmong(mine.fields, key) == old && fieldAmong(theirs.fields, key) != old;
    };
    Value::Object fields = *ours.object();
    std::erase_if(fields, [&](const Value::Member& field) { return isTaken(field.key); });
    std::ranges::copy_if(*theirsWritten.object(), std::back_inserter(fields),
                         [&](const Value::Member& field) { return isTaken(field.key); });
    return fields;
}

/// Returns, for each thing of the record, its place among the scene's, or none if the designer removed it. A thing
/// that the designer renamed is known by its geometry.
std::vector<std::optional<std::size_t>> placesInScene(std::span<const Recorded> base, const Value::Object& ours) {
    std::map<std::string_view, std::size_t> unclaimed;
    for (std::size_t index = 0; index < ours.size(); ++index)
        unclaimed.emplace(ours[index].key, index);
    std::vector<std::optional<std::size_t>> places(base.size());
    for (std::size_t index = 0; index < base.size(); ++index)
        if (const auto named = unclaimed.extract(base[index].name))
            places[index] = named.mapped();
    std::map<std::uint32_t, std::size_t> byGeometry;
    for (const auto& [name, place] : unclaimed)
        byGeometry.emplace(Recorded::of({}, ours[place].value).geometry, place);
    for (std::size_t index = 0; index < base.size(); ++index)
        if (!places[index])
            if (const auto renamed = byGeometry.extract(base[index].geometry))
                places[index] = renamed.mapped();
    return places;
}

/// What the file now gives for one table.
struct SourceTable {
    std::vector<Recorded>& recorded;
    Value::Object written;
    Matches matches;
};

/// Returns the merged table, and gives each of their things in the record the name that it keeps in the scene.
Value::Object mergedTable(std::span<const Recorded> base, const Value::Object& ours, const SourceTable& theirs,
                          UniqueNames& names) {
    const auto places = placesInScene(base, ours);
    Value::Object merged = ours;
    for (const auto& place : places)
        if (place) // It goes, unless the file turns out to have it still.
            merged[*place].value = {};
    for (std::size_t index = 0; index < theirs.recorded.size(); ++index) {
        Recorded& thing = theirs.recorded[index];
        const auto& match = theirs.matches[index];
        thing.name = match ? base[*match].name : names.give(thing.name);
        if (!match)
            merged.push_back({thing.name, theirs.written[index].value});
        else if (const auto& place = places[*match])
            merged[*place].value = mergedThing(base[*match], ours[*place].value, thing, theirs.written[index].value);
    }
    std::erase_if(merged, [](const Value::Member& thing) { return thing.value.isNull(); });
    return merged;
}

std::unordered_set<std::string> namesInUse(const Scene& scene) {
    std::unordered_set<std::string> taken;
    forEachSharedName({.scenes = {{"scene", scene}}}, "scene",
                      [&](const ThingKindInfo& /*kind*/, const std::string& name) { taken.insert(name); });
    for (const auto& link : scene.links)
        taken.insert(link.name);
    return taken;
}

/// A source that was written by hand has no record. What the scene shares a name with is then taken to be imported.
SourceRecord baseOf(const Scene& scene, SourceRecord theirs) {
    if (!scene.source->imported.isNull())
        return SourceRecord::from(scene.source->imported);
    const auto taken = namesInUse(scene);
    for (auto& [key, things] : theirs.tables)
        std::erase_if(things, [&](const Recorded& thing) { return !taken.contains(thing.name); });
    theirs.gravity = Scene{}.gravity;
    theirs.player.clear();
    return theirs;
}

/// Names a few things, and counts more than that by table.
std::string listOfThings(const Named<std::vector<std::string>>& byTable) {
    constexpr std::size_t mostNamed = 3;
    std::vector<std::string> parts;
    for (const auto& [table, names] : byTable) {
        if (names.size() > mostNamed)
            parts.push_back(fmt::format("{} {}", names.size(), table));
        else
            parts.insert(parts.end(), names.begin(), names.end());
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace

Document withSourceMerged(Document document, const std::string& sceneName, const ImportedLevel& level) {
    const Scene scene = withoutThingsOfCopies(document).scenes.at(sceneName);
    const LevelSource& source = *scene.source;
    if (!std::isfinite(source.scale) || source.scale <= 0) // That is a problem of its own, which names the field.
        return document;
    ImportedLevel given = level;
    // Brushes that came in one by one stay so, with whatever the designer has done to them.
    if (!source.imported.find("prefabs"))
        given.linkedGroups.clear();
    const ImportedLevel now = converted(std::move(given), {source.scale, source.isZUp, source.materials}, document);
    Document unchanged = document;
    document.scenes.edit(sceneName) = scene;
    SourceRecord record = SourceRecord::of(now.scene, now.prefabs);
    SourceRecord base = baseOf(scene, record);

    std::unordered_set<std::string> taken = namesInUse(scene);
    for (const auto& [key, things] : base.tables)
        for (const Recorded& thing : things)
            taken.insert(thing.name);
    UniqueNames names{std::move(taken)};
    forEachImportedTable(scene, [&](const char* key, const auto& /*table*/) {
        const auto match = level.meshes.empty() ? matchedByGeometry : matchedByName;
        const SourceTable theirs{record.tables[key], tableAsWritten(now.scene, key),
                                 match(base.tables[key], record.tables[key])};
        const Value::Object ours = tableAsWritten(scene, key);
        if (const Value::Object merged = mergedTable(base.tables[key], ours, theirs, names); merged != ours)
            if (auto changed = withValue(document, {"scenes", sceneName, key}, merged))
                document = *std::move(changed);
    });
    Value imported = record.toValue();
    if (imported == source.imported && document.scenes.at(sceneName) == scene)
        return unchanged;
    for (const Recorded& prefab : record.tables["prefabs"])
        if (std::ranges::count(base.tables["prefabs"], prefab.geometry, &Recorded::geometry) == 0)
            document.prefabs.edit(prefab.name) = now.prefabs.at(prefab.name);

    Scene& merged = document.scenes.edit(sceneName);
    if (merged.gravity == base.gravity)
        merged.gravity = now.scene.gravity;
    if (merged.player == base.player)
        merged.player = now.scene.player;
    merged.source->imported = std::move(imported);
    supplyScene(document, sceneName, now);
    return document;
}

std::string changesBetween(const Scene& before, const Scene& after) {
    Named<std::vector<std::string>> added;
    Named<std::vector<std::string>> changed;
    Named<std::vector<std::string>> removed;
    const auto compare = [&]<class T>(const char* key, const Named<T>& old, const Named<T>& now) {
        std::map<std::string_view, const T*> left;
        for (const auto& [name, thing] : old)
            left.emplace(name, &thing);
        for (const auto& [name, thing] : now)
            if (const auto earlier = left.extract(name); !earlier || *earlier.mapped() != thing)
                (earlier ? changed : added).edit(key).push_back(name);
        for (const auto& [name, thing] : left)
            removed.edit(key).emplace_back(name);
    };
    std::apply([&](const auto&... table) { (compare(table.first, before.*table.second, after.*table.second), ...); },
               importedTables);
    if (before.gravity != after.gravity)
        changed.edit("fields").emplace_back("the gravity");
    std::vector<std::string> phrases;
    for (const auto& [verb, things] : {std::pair{"added", added}, {"changed", changed}, {"removed", removed}})
        if (!things.empty())
            phrases.push_back(fmt::format("{} {}", verb, listOfThings(things)));
    return fmt::format("{}", fmt::join(phrases, "; "));
}

} // namespace sightline
