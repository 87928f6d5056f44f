#include "core/model/things/references.h"

#include "core/model/attachments.h"
#include "core/model/places.h"
#include "core/model/state_chart.h"
#include "core/model/things/thing_kind.h"
#include "core/model/validate/check_rules.h"

#include <algorithm>

namespace sightline {
namespace {

std::optional<Check> checkAt(const Document& document, const Path& field) {
    const Check* check = isIn(field, ThingKind::Check) ? document.checks.find(field.key(1)) : nullptr;
    if (!check)
        return std::nullopt;
    return completed(document, check->versus && field.key(2) == "versus" ? check->secondQuestion() : *check);
}

bool namesFitting(const Document& document, const Property& property) {
    return property.field->refers == Refers::FittedWeapon ||
           (property.field->refers == Refers::Actor &&
            checkAt(document, property.path).value_or(Check{}).measure == Measure::Duel);
}

/// Returns whether a field is the `of` or the `target` of a check of a side or of the level.
bool namesSubject(const std::optional<Check>& check, const Property& property) {
    return check && (check->isOfLevel() || check->isOfSide()) &&
           (property.field->refers == Refers::Measured || property.field->refers == Refers::Actor);
}

/// The character whose part a check, a script's aim or a weapon's multiplier names.
std::optional<std::string> characterOfPart(const Document& document, const Path& field) {
    if (const auto check = checkAt(document, field))
        return check->of;
    if (isIn(field, ThingKind::Scene)) {
        const Scene& scene = document.scenes.at(field.key(1));
        const std::string* aimedAt = scene.script[*field.parent().position()].at.text();
        return aimedAt ? std::optional{scene.actors.findOrDefault(*aimedAt).character} : std::nullopt;
    }
    // A multiplier serves every character with such a part, so it follows a rename only if there is just one.
    const auto hasPart = [&](const auto& entry) { return entry.value.parts.find(field.name()) != nullptr; };
    if (std::ranges::count_if(document.characters, hasPart) != 1)
        return std::nullopt;
    return std::ranges::find_if(document.characters, hasPart)->name;
}

/// Returns the machine whose states a transition or a check names.
std::optional<std::string> machineOfState(const Document& document, const Property& property) {
    if (property.field->refers == Refers::State)
        return property.path.key(1);
    const auto check = checkAt(document, property.path);
    if (check && check->measure == Measure::State && property.path.name() == "equals")
        return document.scenes.findOrDefault(check->scene).actors.findOrDefault(check->of).machine;
    return std::nullopt;
}

/// A state's name is enough at any depth.
Path tableOfState(const Named<State>& states, const Path& table, const Value& name) {
    for (const auto& [own, state] : name.text() && !states.find(*name.text()) ? states : Named<State>{})
        if (Path inner = state.states.empty() ? Path{} : tableOfState(state.states, table / own / "states", name);
            !inner.empty())
            return inner;
    return name.text() && states.find(*name.text()) ? table : Path{};
}

/// Returns the scenes whose places a field may name: its own, or for a machine's those in which it thinks.
std::vector<std::string> scenesOfPlace(const Document& document, const Path& field) {
    if (isIn(field, ThingKind::Scene))
        return {field.key(1)};
    std::vector<std::string> scenes;
    for (const auto& [name, scene] : document.scenes)
        if (std::ranges::any_of(scene.actors, [&](const auto& actor) { return actor.value.machine == field.key(1); }))
            scenes.push_back(name);
    return scenes;
}

/// An attachment's `set` can give a weapon an explosive.
bool setsExplosive(const Path& field) {
    return isIn(field, ThingKind::Attachment) && field.key(2) == "set" && field.key(3) == "projectile.explosive";
}

} // namespace

std::optional<Path> tableReferredTo(const Document& document, const Property& property) {
    const Path& field = property.path;
    if (const auto machine = machineOfState(document, property)) {
        const Path outermost{"machines", *machine, "states"};
        const Path table = tableOfState(document.machines.findOrDefault(*machine).states, outermost, property.value);
        return table.empty() ? outermost : table;
    }
    const auto check = checkAt(document, field);
    if (namesSubject(check, property)) {
        // It may be the name of a team or a bot, and then no thing has it.
        const Path table = tableMeasuredBy(*check);
        return property.value.text() && propertyAt(document, table / *property.value.text()) ? std::optional{table}
                                                                                             : std::nullopt;
    }
    switch (property.field->refers) {
    case Refers::Nothing:
    case Refers::State:
        return setsExplosive(field) ? std::optional{Path{"explosives"}} : std::nullopt;
    case Refers::Material:
        return Path{"materials"};
    case Refers::Grid:
        return Path{"grids"};
    case Refers::WeaponOrClass:
    case Refers::FittedWeapon:
        return Path{"weapons"};
    case Refers::Explosive:
        return Path{"explosives"};
    case Refers::Character:
        return Path{"characters"};
    case Refers::Machine:
        return Path{"machines"};
    case Refers::Prefab:
        return Path{"prefabs"};
    case Refers::Scene:
        return Path{"scenes"};
    case Refers::Actor:
        if (isIn(field, ThingKind::Prefab)) // A charge's owner is looked for in each scene that has a copy.
            return std::nullopt;
        return namesFitting(document, property) ? Path{"weapons"}
                                                : Path{"scenes", check ? check->scene : field.key(1), "actors"};
    case Refers::Place: {
        // A machine's marker is one scene's only if no other has that machine, and need not be there.
        const std::vector<std::string> scenes = scenesOfPlace(document, field);
        const std::string name = property.value.text() ? *property.value.text() : std::string{};
        if (scenes.size() != 1 ||
            (isIn(field, ThingKind::Machine) && !pointOfPlace(document.scenes.at(scenes[0]), name)))
            return std::nullopt;
        return Path{"scenes", scenes[0], tableOfPlace(document.scenes.at(scenes[0]), name)};
    }
    case Refers::Charge:
        return field.first(2) / "charges";
    case Refers::ChildState:
        return field.parent() / "states";
    case Refers::Measured:
        return tableMeasuredBy(*check);
    case Refers::Part:
        if (const auto character = characterOfPart(document, field))
            return Path{"characters", *character, "parts"};
    }
    return std::nullopt;
}

std::vector<std::string> namesReferable(const Document& document, const Property& property) {
    if (const auto machine = machineOfState(document, property))
        return StateChart{document.machines.findOrDefault(*machine)}.names();
    if (const auto check = checkAt(document, property.path); namesSubject(check, property))
        return subjectsOf(document, *check);
    if (property.field->refers == Refers::WeaponOrClass) {
        std::vector<std::string> names = weaponClasses(document);
        std::ranges::move(document.weapons.names(), std::back_inserter(names));
        return names;
    }
    if (property.field->refers != Refers::Place) {
        const auto table = tableReferredTo(document, property);
        return table ? namesIn(document, *table) : std::vector<std::string>{};
    }
    std::vector<std::string> names;
    for (const std::string& scene : scenesOfPlace(document, property.path))
        std::ranges::copy_if(placeNames(document.scenes.at(scene)), std::back_inserter(names),
                             [known = names](const std::string& name) { return std::ranges::count(known, name) == 0; });
    return names;
}

std::vector<Reference> referencesOf(const Document& document, const Property& property) {
    const auto table = tableReferredTo(document, property);
    if (!table || (table->size() > 1 && table->key(1).empty() && table->name() != "parts"))
        return {};
    if (property.kind == Kind::Number)
        return {{property.path, *table / property.path.name()}};
    const std::string* name = property.value.text();
    if (!name || name->empty())
        return {};
    if (property.field->refers == Refers::Part && *name == "body" &&
        document.characters.findOrDefault(table->key(1)).parts.empty())
        return {};
    if (property.field->refers == Refers::WeaponOrClass && !document.weapons.find(*name))
        return {};
    if (!namesFitting(document, property))
        return {{property.path, *table / *name}};

    std::vector<Reference> references;
    for (const std::string& piece : fittingNames(document, *name))
        references.push_back({property.path, {references.empty() ? "weapons" : "attachments", piece}});
    return references;
}

std::vector<Path> usesOf(const Document& document, const Path& thing) {
    std::vector<Path> uses;
    forEachSetProperty(document, {}, [&](const Property& property) {
        if (std::ranges::count(referencesOf(document, property), thing, &Reference::target) > 0)
            uses.push_back(property.path);
    });
    return uses;
}

} // namespace sightline
