#include "core/model/things/thing_names.h"

#include "core/base/text.h"
#include "core/model/schema/enum_words.h"
#include "core/model/schema/properties.h"
#include "core/model/things/transitions.h"

#include <fmt/format.h>

namespace sightline {
namespace {

struct InnerTable {
    std::string_view host;
    std::string_view key;
};

/// The tables inside a top-level thing whose entries are things of their own.
constexpr auto innerTables = std::to_array<InnerTable>({{"grids", "routes"},
                                                        {"characters", "parts"},
                                                        {"grids", "legend"},
                                                        {"machines", "states"},
                                                        {"machines", "watches"},
                                                        {"scenes", "objects"},
                                                        {"scenes", "actors"},
                                                        {"scenes", "charges"},
                                                        {"scenes", "pickups"},
                                                        {"scenes", "weather"},
                                                        {"scenes", "links"},
                                                        {"scenes", "markers"},
                                                        {"scenes", "routes"},
                                                        {"scenes", "script"}});

std::string actionLabel(const Action& action) {
    std::string label = action.actor.empty() ? "" : action.actor + ": ";
    label += wordFor(action.verb);
    if (action.verb == Verb::Aim && action.at.text())
        label += " at " + *action.at.text();
    if (action.verb == Verb::Fire && !action.holdFor && action.shots != 1)
        label += fmt::format(" × {}", action.shots);
    if (action.verb == Verb::Detonate)
        label += " " + action.charge;
    return label;
}

} // namespace

bool hasThing(const Document& document, const Path& thing) {
    if (nounFor(thing) == "terrain")
        return document.grids.find(thing.key(1)) && document.grids.at(thing.key(1)).terrains().find(thing.name());
    return propertyAt(document, thing).has_value();
}

Path thingOwning(const Path& field) {
    const auto holdsField = [&](const InnerTable& table) {
        return table.host == field.key(0) && table.key == field.key(2);
    };
    if (field.size() >= 4 && std::ranges::any_of(innerTables, holdsField))
        return field.first(4);
    return field.size() >= 2 ? field.first(2) : Path{};
}

std::vector<Path> namedThings(const Document& document) {
    std::vector<Path> things;
    for (const std::string& table : namesIn(document, {})) {
        for (const std::string& name : namesIn(document, {table})) {
            things.push_back({table, name});
            for (const auto& [host, key] : innerTables)
                if (const Path inner{table, name, std::string{key}}; host == table)
                    for (const std::string& innerName : namesIn(document, inner))
                        things.push_back(inner / innerName);
        }
    }
    return things;
}

std::string_view nounFor(const Path& thing) {
    using Noun = std::pair<std::string_view, std::string_view>;
    constexpr auto nouns = std::to_array<Noun>({{"materials", "material"},   {"grids", "grid"},
                                                {"weapons", "weapon"},       {"attachments", "attachment"},
                                                {"explosives", "explosive"}, {"characters", "character"},
                                                {"machines", "machine"},     {"scenes", "scene"},
                                                {"checks", "check"},         {"routes", "route"},
                                                {"legend", "terrain"},       {"states", "state"},
                                                {"objects", "object"},       {"actors", "actor"},
                                                {"charges", "charge"},       {"script", "action"},
                                                {"any", "transition"},       {"transitions", "transition"},
                                                {"start", "hole"},           {"loop", "hole"},
                                                {"weather", "weather"},      {"parts", "part"},
                                                {"variables", "variable"},   {"pickups", "pickup"},
                                                {"watches", "watch"},        {"links", "link"},
                                                {"markers", "marker"}});
    if (thing.size() < 2)
        return "document";
    if (thing.key(0) == "machines" && thing.size() > 4 && thing.name() == "breakpoint")
        return "breakpoint";
    const auto* found = std::ranges::find(nouns, thing.key(thing.size() - 2), &Noun::first);
    return found == nouns.end() ? "entry" : found->second;
}

std::string labelOf(const Document& document, const Path& thing) {
    const std::string_view noun = nounFor(thing);
    if (noun == "terrain")
        return document.grids.findOrDefault(thing.key(1)).terrainName(thing.name());
    if (noun == "breakpoint")
        return (nounFor(thing.parent()) == "state" ? "enter " : "") + labelOf(document, thing.parent());
    const std::size_t* position = thing.position();
    if (!position)
        return thing.empty() ? "Document" : thing.name();
    if (noun == "action")
        return actionLabel(document.scenes.at(thing.key(1)).script[*position]);
    if (noun == "watch")
        return document.machines.at(thing.key(1)).watches[*position].expression;
    if (noun == "transition")
        return (thing.key(2) == "any" ? "any state" : thing.key(3)) + " → " +
               listHolding(document.machines.at(thing.key(1)), thing)[*position].to;
    if (noun == "hole") {
        const std::size_t earlier = thing.key(3) == "loop" ? document.weapons.at(thing.key(1)).recoil.start.size() : 0;
        return fmt::format("hole {}", earlier + *position + 2);
    }
    return fmt::format("{} {}", noun, *position + 1);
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
