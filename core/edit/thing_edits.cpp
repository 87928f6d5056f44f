#include "core/edit/thing_edits.h"

#include "core/edit/grid_edits.h"
#include "core/edit/groups.h"
#include "core/edit/renaming.h"
#include "core/model/prefabs/placement.h"
#include "core/model/schema/access.h"
#include "core/model/state_chart.h"
#include "core/model/things/references.h"
#include "core/model/things/thing_names.h"
#include "core/model/things/unique_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

namespace sightline {
namespace {

/// Whether a table is one of those in a scene across which a name is used once.
bool sharesSceneNames(const Path& table) {
    return kindInfoOf(table / std::string{}).has(ThingKindInfo::SharesSceneNames);
}

/// A terrain's file form leans on its symbol, and a copy gets another.
std::optional<Value> valueToCopy(const Document& document, const Path& thing) {
    if (kindOf(thing) != ThingKind::Terrain)
        return valueAt(document, thing);
    Terrain terrain = document.grids.findOrDefault(thing.key(1)).terrains().findOrDefault(thing.name());
    terrain.name = labelOf(document, thing) + " copy";
    return valueAt({.grids = {{"grid", {.legend = {{"~", terrain}}}}}}, {"grids", "grid", "legend", "~"});
}

std::optional<Path> pathFromValue(const Value* steps) {
    if (!steps || !steps->list() || steps->list()->size() < 2)
        return std::nullopt;
    Path path;
    for (const Value& step : *steps->list()) {
        if (step.text())
            path.push(*step.text());
        else if (step.number() && *step.number() >= 0 && *step.number() < 1e9)
            path.push(static_cast<std::size_t>(*step.number()));
        else
            return std::nullopt;
    }
    return path;
}

/// Where a copy of what was at `source` goes. `sceneNames` has those that earlier copies took in each scene.
Result<Path> destinationOf(const Document& document, const Path& source, std::span<const Path> hosts,
                           std::map<std::string, UniqueNames>& sceneNames) {
    Path table = source.parent();
    if (source.size() > 2)
        if (const auto host = std::ranges::find(hosts, source.key(0), [](const Path& each) { return each.key(0); });
            host != hosts.end())
            table = table.moved(source.first(2), host->first(2));
    if (kindOf(source) == ThingKind::State && !propertyAt(document, table))
        table = table.first(3);
    if (!propertyAt(document, table))
        return Error{.cause = fmt::format("there is no {} here to paste into", nounFor(source.first(2)))};
    if (source.position())
        return table / propertiesIn(document, table).size();
    if (!sharesSceneNames(table))
        return table / freeName(document, table, source.name());
    if (!sceneNames.contains(table.key(1)))
        sceneNames.emplace(table.key(1), takenNames(document, table));
    return table / sceneNames.at(table.key(1)).give(source.name());
}

/// What only blames an actor, aims at it or leads to it can do without it.
void forgetActor(Document& document, const std::string& sceneName, const std::string& name) {
    Scene& scene = document.scenes.edit(sceneName);
    const Actor actor = scene.actors.findOrDefault(name);
    const Vec3 middle = actor.position + worldUp * (document.characters.findOrDefault(actor.character).height / 2);
    for (std::size_t index = 0; index < scene.script.size(); ++index) {
        if (!scene.script[index].needsActor() && scene.script[index].actor == name)
            scene.script.edit(index).actor.clear();
        if (scene.script[index].at == Value{name})
            std::tie(scene.script.edit(index).at, scene.script.edit(index).part) = std::pair{middle, ""};
    }
    for (std::size_t index = 0; index < scene.charges.size(); ++index)
        if (const Charge& charge = scene.charges[index].value; charge.owner == name) {
            const std::string team = charge.team.empty() ? actor.team : charge.team;
            Charge& edited = scene.charges.edit(index).value;
            std::tie(edited.owner, edited.team) = std::pair{"", team};
        }
}

/// Nothing starts in a state that is to go, and the transitions into it or into those inside it join `doomed`.
Document withoutWaysInto(Document document, const Path& state, std::vector<Path>& doomed) {
    const StateChart chart{document.machines.at(state.key(1)), state.first(2)};
    for (const StateChart::Edge& edge : chart.transitions())
        if (edge.target && chart[*edge.target].path.startsWith(state))
            doomed.push_back(edge.path);
    const Path initial = state.first(state.size() - 2) / "initial";
    return valueAt(document, initial) == Value{state.name()} ? withDefault(std::move(document), initial) : document;
}

/// Names the files of pasted things from another folder.
Document withFilesRebased(Document document, std::span<const Path> things, const std::filesystem::path& from,
                          const std::filesystem::path& to) {
    const Document before = document;
    for (const Path& thing : things) {
        forEachSetProperty(before, thing, [&](const Property& field) {
            if (field.kind != Kind::Text || (field.field->key != "file" && field.field->key != "picture"))
                return;
            const std::u8string name = (from / std::u8string{field.value.text()->begin(), field.value.text()->end()})
                                           .lexically_normal()
                                           .lexically_proximate(to)
                                           .generic_u8string();
            document = *withValue(std::move(document), field.path, std::string{name.begin(), name.end()});
        });
    }
    return document;
}

} // namespace

std::unordered_set<std::string> takenNames(const Document& document, const Path& table) {
    std::unordered_set<std::string> taken;
    if (sharesSceneNames(table))
        forEachSharedName(document, table.key(1),
                          [&](const ThingKindInfo& /*kind*/, std::string name) { taken.insert(std::move(name)); });
    else
        std::ranges::move(kindOf(table / std::string{}) == ThingKind::State
                              ? StateChart{document.machines.findOrDefault(table.key(1))}.names()
                              : namesIn(document, table),
                          std::inserter(taken, taken.end()));
    // A copy owns every name that starts with its own and a slash, as those of a mesh file's pieces may.
    if (kindOf(table / std::string{}) == ThingKind::Copy)
        forEachPrefabTable([&](const char* /*key*/, auto /*inPrefab*/, auto things) {
            for (const auto& entry : document.scenes.findOrDefault(table.key(1)).*things)
                taken.emplace(copyNameIn(entry.name));
        });
    return taken;
}

std::string freeName(const Document& document, const Path& table, std::string_view wanted) {
    const auto taken = takenNames(document, table);
    std::string name{wanted};
    if (table.size() == 3 && table.name() == "legend") {
        for (char symbol = '~'; symbol > ' ' && (taken.contains(name) || name == "." || name == "#"); --symbol)
            name = symbol;
        return name;
    }
    return UniqueNames{taken}.give(wanted);
}

std::vector<Path> actionsNeeding(const Document& document, std::span<const Path> things) {
    const std::set<Path> gone{things.begin(), things.end()};
    std::vector<Path> actions;
    for (const auto& [name, scene] : document.scenes) {
        const auto isGone = [&, &sceneName = name](const char* table, const std::string& thing) {
            return gone.contains({"scenes", sceneName, table, thing});
        };
        for (std::size_t index = 0; index < scene.script.size(); ++index)
            if (const Action& action = scene.script[index];
                (action.needsActor() && isGone("actors", action.actor)) ||
                (action.verb == Verb::Damage && isGone("actors", action.target)) ||
                (action.verb == Verb::Detonate && isGone("charges", action.charge)))
                actions.push_back({"scenes", name, "script", index});
    }
    return actions;
}

Document withoutThings(Document document, std::vector<Path> things) {
    std::ranges::move(actionsNeeding(document, things), std::back_inserter(things));
    for (const Path& thing : std::vector{things}) {
        if (kindOf(thing) == ThingKind::Terrain && Terrain::standard(thing.name()) == Terrain{}) {
            Grid& grid = document.grids.edit(thing.key(1));
            grid = withSymbolReplaced(grid, thing.name().front(), floorSymbol);
        }
        if (kindOf(thing) == ThingKind::Actor)
            forgetActor(document, thing.key(1), thing.name());
        for (std::size_t index = 0; index < document.scenes.size() && kindOf(thing) == ThingKind::Grid; ++index)
            std::erase(document.scenes.edit(index).value.grids, thing.name());
        if (kindOf(thing) == ThingKind::State)
            document = withoutWaysInto(std::move(document), thing, things);
    }
    // Objects go in one pass, since there may be thousands.
    std::map<std::string, std::unordered_set<std::string>> objects;
    std::erase_if(things, [&](const Path& thing) {
        if (kindOf(thing) == ThingKind::Object)
            objects[thing.key(1)].insert(thing.name());
        return kindOf(thing) == ThingKind::Object;
    });
    for (const auto& [scene, names] : objects)
        document.scenes.edit(scene).objects.eraseIf(
            [&gone = names](const auto& entry) { return gone.contains(entry.name); });
    // From the back, so that removing one entry of a list does not shift the others.
    std::sort(things.rbegin(), things.rend());
    things.erase(std::unique(things.begin(), things.end()), things.end());
    for (const Path& thing : things)
        document = kindOf(thing) == ThingKind::Breakpoint ? withDefault(document, thing)
                                                          : withoutEntry(std::move(document), thing);
    return document;
}

Value copied(const Document& document, std::span<const Path> things, const std::filesystem::path& folder) {
    const std::u8string folderName = folder.u8string();
    Value::List items;
    Document needs;
    for (const Path& thing : things) {
        needs = withNeedsOf(std::move(needs), document, thing, document);
        Value::List steps;
        for (const Path::Step& step : thing.steps())
            steps.push_back(std::visit([](const auto& each) { return Value{each}; }, step));
        if (auto value = kindOf(thing) == ThingKind::Breakpoint ? std::nullopt : valueToCopy(document, thing))
            items.emplace_back(Value::Object{{"path", std::move(steps)}, {"value", std::move(*value)}});
    }
    return Value::Object{{"sightline_things", std::move(items)},
                         {"needs", documentToValue(needs)},
                         {"folder", std::string{folderName.begin(), folderName.end()}}};
}

Result<AddedThings> pasted(const Document& document, const Value& copy, std::span<const Path> hosts,
                           const std::filesystem::path& folder) {
    const Error foreign{.cause = "the clipboard holds nothing that was copied from Sightline"};
    const Value* items = copy.find("sightline_things");
    const auto needs = documentFromValue(copy.find("needs") ? *copy.find("needs") : Value{});
    if (!items || !items->list() || !needs)
        return foreign;

    AddedThings added{document, {}};
    std::map<std::string, UniqueNames> sceneNames;
    std::vector<Renaming> renamings;
    std::vector<Renaming> states; // Each copy, with the name of its original.
    for (const Value& item : *items->list()) {
        const auto source = pathFromValue(item.find("path"));
        if (!source || !item.find("value"))
            return foreign;
        auto destination = destinationOf(added.document, *source, hosts, sceneNames);
        if (!destination)
            return destination.error();
        // One entry of a list goes next to its original. Several would shift each other, so they go to the end.
        if (items->list()->size() == 1 && source->position() && destination->parent() == source->parent() &&
            *source < *destination) {
            *destination = source->parent() / (*source->position() + 1);
            added.document = withEntry(std::move(added.document), *destination);
        }
        auto next = withValue(std::move(added.document), *destination, *item.find("value"));
        if (!next)
            return next.error();
        added.document = *std::move(next);
        added.things.push_back(*destination);
        if (kindOf(*source) == ThingKind::State)
            states.push_back({*destination, source->name()});
        else if (!source->position() && kindOf(*source) != ThingKind::Object) // Nothing refers to an object.
            renamings.push_back({destination->parent() / source->name(), destination->name()});
    }
    added.document = withCopiedStatesRenamed(std::move(added.document), document, states);
    for (const Path& thing : added.things)
        added.document = withReferencesRenamed(added.document, Document{added.document}, thing, renamings);
    for (const Path& thing : added.things)
        added.document = withNeedsOf(added.document, Document{added.document}, thing, *needs);
    const std::string* origin = copy.find("folder") ? copy.find("folder")->text() : nullptr;
    if (const std::filesystem::path from = origin ? std::u8string{origin->begin(), origin->end()} : u8"";
        !from.empty() && from != folder)
        added.document = withFilesRebased(std::move(added.document), added.things, from, folder);
    added.document = withDuplicatesRegrouped(std::move(added.document), document, added.things);
    return added;
}

AddedThings borrowed(Document document, const Document& library, const Path& thing, const Path& table) {
    const Path copy = table / freeName(document, table, thing.name());
    document = *withValue(std::move(document), copy, valueAt(library, thing).value_or(Value::Object{}));
    return {withNeedsOf(std::move(document), library, thing, library), {copy}};
}

Document withNeedsOf(Document document, const Document& holder, const Path& thing, const Document& library) {
    forEachSetProperty(holder, thing, [&](const Property& property) {
        for (const auto& [field, target] : referencesOf(holder, property))
            if (target.size() == 2 && !propertyAt(document, target) && propertyAt(library, target))
                document = borrowed(std::move(document), library, target, target.parent()).document;
    });
    return document;
}

} // namespace sightline
