#include "core/edit/renaming.h"

#include "core/base/text.h"
#include "core/edit/extrusion.h"
#include "core/model/guards/guard.h"
#include "core/model/prefabs/copies.h"
#include "core/model/schema/access.h"
#include "core/model/state_chart.h"
#include "core/model/things/references.h"
#include "core/model/things/thing_names.h"
#include "core/model/things/unique_names.h"
#include "core/model/variants.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

namespace sightline {
namespace {

/// A machine's variable is that machine's to rename, and the characters that set where it starts follow unless another
/// machine has it too. Any machine may name a character's, so they follow it only if no other character has it.
Document withVariableRenamedInUses(Document document, const Path& variable, const std::string& name) {
    const std::string& old = variable.name();
    const auto hasIt = [&](const auto& owner) { return owner.value.variables.find(old) != nullptr; };
    const bool isMachines = isIn(variable, ThingKind::Machine);
    const Document original = document;
    if (!isMachines && std::ranges::count_if(original.characters, hasIt) != 1)
        return document;
    const bool isOneMachines = isMachines && std::ranges::count_if(original.machines, hasIt) == 1;
    for (const auto& character : original.characters)
        if (isOneMachines && hasIt(character) && !character.value.variables.find(name))
            document = withEntryName(std::move(document), {"characters", character.name, "variables", old}, name);
    for (const auto& machine : original.machines) {
        if (hasIt(machine) ? !isMachines || machine.name != variable.key(1) : isMachines && !isOneMachines)
            continue;
        StateChart{machine.value, {"machines", machine.name}}.forEachExpression([&](const std::string& text,
                                                                                    const Path& field) {
            std::string changed = text;
            // From the back, so that a replacement shifts none still to come.
            for (const auto names = namesInExpression(text); const std::string_view each : names | std::views::reverse)
                if (each == old)
                    changed.replace(static_cast<std::size_t>(each.data() - text.data()), old.size(), name);
            if (changed != text)
                document = *withValue(std::move(document), field, changed);
        });
    }
    return document;
}

} // namespace

Document withCopiedStatesRenamed(Document document, const Document& before, std::span<const Renaming> copies) {
    if (copies.empty())
        return document;
    const Path table = copies.front().thing.parent();
    std::unordered_set<std::string> taken = takenNames(before, table);
    std::map<std::string, std::string> newNames;
    for (const auto& [copy, original] : copies)
        taken.insert(newNames[original] = copy.name());
    UniqueNames names{taken};
    Machine& machine = document.machines.edit(table.key(1));
    for (const Renaming& copy : copies)
        editEachState(stateToEdit(machine, copy.thing).states, [&](std::string& name, State& /*state*/) {
            const std::string free = names.give(name);
            newNames[std::exchange(name, free)] = free;
        });
    const auto follow = [&](std::string& name) { name = newNames.contains(name) ? newNames[name] : name; };
    const auto followIn = [&](std::string& /*name*/, State& state) {
        follow(state.initial);
        for (Transition& transition : state.transitions)
            follow(transition.to);
    };
    for (auto [copy, original] : copies) {
        followIn(original, stateToEdit(machine, copy));
        editEachState(stateToEdit(machine, copy).states, followIn);
    }
    return document;
}

Document withReferencesRenamed(Document document, const Document& original, const Path& scope,
                               std::span<const Renaming> renamings) {
    forEachSetProperty(original, scope, [&](const Property& property) {
        std::vector<std::string> names;
        bool changed = false;
        for (const Reference& reference : referencesOf(original, property)) {
            const auto renaming = std::ranges::find(renamings, reference.target, &Renaming::thing);
            changed = changed || renaming != renamings.end();
            names.push_back(renaming == renamings.end() ? reference.target.name() : renaming->name);
        }
        if (changed && property.value.text())
            document = *withValue(document, property.path, fmt::format("{}", fmt::join(names, "+")));
        else if (changed && !propertyAt(document, property.path.parent() / names.front()))
            document = withEntryName(document, property.path, names.front());
    });
    return document;
}

Result<Document> renamed(const Document& document, const Path& thing, const std::string& name) {
    if (name.empty())
        return Error{.cause = "a name cannot be empty"};
    // A terrain is keyed by the symbol that its cells hold, and has its name in a field.
    if (kindOf(thing) == ThingKind::Terrain)
        return withValue(withEntry(document, thing), thing / "name", name);
    if (name == thing.name() || kindOf(thing) == ThingKind::Breakpoint)
        return document;
    if (takenNames(document, thing.parent()).contains(name))
        return Error{.cause = fmt::format("the name {} is taken", quote(name))};
    if (thing.parent() == Path{"attachments"} && name.find('+') != std::string::npos)
        return Error{.cause = "an attachment's name cannot hold a +, which joins it to a weapon"};
    if (kindOf(thing) == ThingKind::Copy && name.find('/') != std::string::npos)
        return Error{.cause = "a copy's name cannot hold a /, which joins it to the names of its things"};
    for (const Path& use : usesOf(document, thing))
        if (propertyAt(document, use)->kind == Kind::Number && propertyAt(document, use.parent() / name))
            return Error{.cause = fmt::format("{} already has an entry for {}", use.parent().text(), quote(name))};
    std::vector<Renaming> renamings{{thing, name}};
    if (kindOf(thing) == ThingKind::Copy)
        for (const Path& inside : thingsInCopy(document, thing))
            renamings.push_back({inside, name + inside.name().substr(thing.name().size())});
    Document edited = withReferencesRenamed(document, document, {}, renamings);
    if (kindOf(thing) == ThingKind::Variable)
        edited = withVariableRenamedInUses(std::move(edited), thing, name);
    else if (kindOf(thing) == ThingKind::Grid)
        edited = withWallGroupRenamed(std::move(edited), thing.name(), name);
    return withVariantsUpdated(document, withEntryName(std::move(edited), thing, name));
}

} // namespace sightline
