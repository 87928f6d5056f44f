#include "core/formats/levels/embedded_things.h"

#include "core/base/text.h"
#include "core/model/problems.h"
#include "core/model/schema/access.h"
#include "core/model/schema/properties.h"

#include <fmt/format.h>

namespace sightline {
namespace {

bool isAmongTables(const std::string& table, std::initializer_list<std::string_view> tables) {
    return std::ranges::count(tables, table) > 0;
}

bool isNeededTable(const std::string& table) {
    return isAmongTables(table, {"materials", "weapons", "attachments", "explosives", "characters", "machines"});
}

/// Another program may have added keys of its own, which are passed over.
Result<Document> withEmbedded(Document document, const EmbeddedThing& thing) {
    Path path{"scenes", "scene"};
    if (isNeededTable(thing.table))
        path = {thing.table, thing.name};
    else if (thing.table == "objects")
        path = path / thing.table / thing.name;
    else if (isAmongTables(thing.table, {"actors", "markers", "pickups", "links"}))
        path = path / thing.table / freeName(document, path / thing.table, thing.name.empty() ? "thing" : thing.name);
    else if (thing.table != "scene")
        return Error{.cause = "a level brings no " + thing.table};
    if (!thing.fields.object())
        return Error{.cause = "its fields cannot be read"};
    if (thing.table == "objects" ? thing.fields.find("shape") != nullptr : thing.table != "scene")
        document = withEntry(std::move(document), path);
    for (const auto& [key, value] : *thing.fields.object()) {
        const bool isAllowed = thing.table != "scene" || key == "gravity" || key == "player";
        if (!isAllowed || !propertyAt(document, path / key))
            continue;
        auto changed = withValue(std::move(document), path / key, value);
        if (!changed)
            return changed;
        document = *std::move(changed);
    }
    return document;
}

void eraseNotes(Value& value, const Document& document, const Path& path) {
    if (Value::List* items = value.list())
        for (std::size_t index = 0; index < items->size(); ++index)
            eraseNotes((*items)[index], document, path / index);
    if (!value.object())
        return;
    // An entry of a table may have one of those names too.
    if (propertyAt(document, path).value_or(Property{}).kind == Kind::Record)
        std::erase_if(*value.object(),
                      [](const Value::Member& field) { return field.key == "notes" || field.key == "extra"; });
    for (Value::Member& member : *value.object())
        eraseNotes(member.value, document, path / member.key);
}

} // namespace

Value exportedFieldsOf(const Document& document, const Path& thing) {
    Value fields = *valueAt(document, thing);
    eraseNotes(fields, document, thing);
    return fields;
}

std::vector<EmbeddedThing> settingsOf(const Document& document, const std::string& name) {
    const Scene& scene = document.scenes.at(name);
    std::vector<EmbeddedThing> things{
        {"scene", name, Value::Object{{"gravity", scene.gravity}, {"player", scene.player}}}};
    for (const Path& needed : dependenciesOf(document, {"scenes", name}))
        if (isNeededTable(needed.key(0)))
            things.push_back({needed.key(0), needed.name(), exportedFieldsOf(document, needed)});
    return things;
}

void addEmbeddedThings(ImportedLevel& level, std::span<const EmbeddedThing> things) {
    Document document{.scenes = {{"scene", level.scene}}};
    for (const EmbeddedThing& thing : things) {
        if (auto changed = withEmbedded(document, thing))
            document = *std::move(changed);
        else
            level.warnings.push_back(fmt::format("left out {}, because {}", quote(thing.name), changed.error().cause));
    }
    level.scene = std::exchange(document.scenes, {})[0].value;
    for (const auto& [name, material] : document.materials)
        level.materials.edit(name) = material;
    for (const auto& [name, character] : document.characters)
        level.characters.edit(name) = character;
    if (!level.characters.find(level.scene.player))
        level.scene.player.clear();
    level.needs = std::move(document);
}

} // namespace sightline
