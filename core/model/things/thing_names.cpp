#include "core/model/things/thing_names.h"

#include "core/base/text.h"
#include "core/model/schema/properties.h"
#include "core/model/state_chart.h"

#include <fmt/format.h>

namespace sightline {

bool hasThing(const Document& document, const Path& thing) {
    if (kindOf(thing) == ThingKind::Terrain)
        return document.grids.find(thing.key(1)) && document.grids.at(thing.key(1)).terrains().find(thing.name());
    return propertyAt(document, thing).has_value();
}

Path thingOwning(const Path& field) {
    std::size_t depth = 0;
    for (const ThingKindInfo& info : thingKinds())
        if (info.has(ThingKindInfo::OwnsFields) && field.size() > info.tableDepthIn(field) && info.holds(field))
            depth = info.tableDepthIn(field) + 1;
    return field.first(depth);
}

std::vector<Path> namedThings(const Document& document) {
    std::vector<Path> things;
    for (const std::string& table : namesIn(document, {})) {
        if (propertyAt(document, {table})->kind != Kind::Table)
            continue;
        for (const std::string& name : namesIn(document, {table})) {
            things.push_back({table, name});
            for (const ThingKindInfo& info : thingKinds())
                if (const Path inner{table, name, std::string{info.table.back()}};
                    info.has(ThingKindInfo::OwnsFields) && info.table.size() == 3 && info.holds(inner))
                    for (const std::string& innerName : namesIn(document, inner))
                        things.push_back(inner / innerName);
        }
    }
    for (const auto& [name, machine] : document.machines)
        for (const StateChart chart{machine, {"machines", name}}; const StateChart::Node& node : chart.states())
            if (node.depth() > 0)
                things.push_back(node.path);
    return things;
}

std::string_view nounFor(const Path& thing) {
    return kindInfoOf(thing).noun;
}

std::string labelOf(const Document& document, const Path& thing) {
    const ThingKindInfo& info = kindInfoOf(thing);
    if (info.label)
        return info.label(document, thing);
    if (const std::size_t* position = thing.position())
        return fmt::format("{} {}", info.noun, *position + 1);
    return thing.empty() ? "Document" : thing.name();
}

void forEachSharedName(const Document& document, const std::string& scene,
                       const std::function<void(const ThingKindInfo&, std::string)>& visit) {
    for (const ThingKindInfo& info : thingKinds())
        if (info.has(ThingKindInfo::SharesSceneNames))
            for (std::string& name : namesIn(document, {"scenes", scene, std::string{info.table.back()}}))
                visit(info, std::move(name));
}

std::string placeOf(const Document& document, const Path& field) {
    const Path thing = thingOwning(field);
    if (!hasThing(document, thing))
        return field.text();
    std::string place = thing.empty() ? "document" : fmt::format("{} {}", nounFor(thing), labelOf(document, thing));
    for (std::size_t depth = thing.size() + 1; depth <= field.size(); ++depth) {
        const auto step = propertyAt(document, field.first(depth));
        if (step && step->path.name() == step->field->key)
            place += fmt::format(" › {}", step->field->label);
        else if (step)
            place += " › " + (step->path.position() ? fmt::to_string(*step->path.position() + 1) : step->path.name());
    }
    return place;
}

} // namespace sightline
