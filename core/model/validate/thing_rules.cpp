#include "core/model/validate/thing_rules.h"

#include "core/base/text.h"
#include "core/model/attachments.h"
#include "core/model/dice.h"
#include "core/model/limits.h"
#include "core/model/schema/access.h"
#include "core/model/schema/field_path.h"
#include "core/model/things/references.h"
#include "core/model/validate/field_rules.h"
#include "core/model/variants.h"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>

namespace sightline {
namespace {

bool isPrintable(char symbol) {
    return symbol >= ' ' && symbol <= '~';
}

std::optional<std::string> rowFault(const std::string& row, std::size_t width, const std::bitset<256>& known) {
    const auto odd = std::ranges::find_if(row, [&](char symbol) { return !known[static_cast<unsigned char>(symbol)]; });
    if (odd != row.end() && !isPrintable(*odd))
        return fmt::format("the cell at x {} is not a printable ASCII character", odd - row.begin());
    if (odd != row.end())
        return fmt::format("\"{}\" at x {} is not in the legend", *odd, odd - row.begin());
    if (row.size() != width)
        return fmt::format("this row has {}, but the first has {}", counted(row.size(), "cell"), width);
    return std::nullopt;
}

void validateGrid(const Grid& grid, const Path& path, ProblemCollector& problems) {
    if (grid.width() == 0)
        problems.error(path / "rows", "a grid needs at least one cell");
    std::bitset<256> known;
    for (const auto& [symbol, terrain] : grid.terrains()) {
        if (symbol.size() == 1 && isPrintable(symbol.front()))
            known.set(static_cast<unsigned char>(symbol.front()));
        else
            problems.error(path / "legend" / symbol, "a terrain is keyed by one printable ASCII character");
    }
    for (std::size_t y = 0; y < grid.rows.size(); ++y) {
        if (auto fault = rowFault(grid.rows[y], grid.rows[0].size(), known)) {
            problems.error(path / "rows" / y, *fault);
            break;
        }
    }
    for (const auto& [name, route] : grid.routes)
        for (const auto& [key, cell] : {std::pair{"from", route.from}, std::pair{"to", route.to}})
            if (!grid.contains(cell))
                problems.error(path / "routes" / name / key, grid.outsideMessage(cell));
}

void validateWeapon(const Document& document, const Path& path, ProblemCollector& problems) {
    if (hasCircularBase(document, path.name()))
        problems.error(path / "based_on", "following based_on goes round in a circle");
    addWeaponProblems(document.weapons.at(path.name()), path, problems);
}

/// Each field that it names is checked as it would be in a weapon, whether or not the attachment is fitted anywhere.
void validateAttachment(const Document& document, const Path& path, ProblemCollector& problems) {
    const Attachment& attachment = document.attachments.at(path.name());
    const Document blank{
        .materials = document.materials, .weapons = {{"weapon", {}}}, .explosives = document.explosives};
    const auto validate = [&](const Path& entry, const Value* value) {
        const auto field = resolvePath(blank, entry.name(), {"weapons", "weapon"});
        if (!field)
            return problems.error(entry, "in a weapon, " + field.error().cause);
        const auto changed = withValue(blank, *field, value ? *value : Value{1});
        if (!changed)
            return value ? problems.error(entry, changed.error().cause) : void();
        const Property property = *propertyAt(*changed, *field);
        if (const auto fault = value ? faultOf(property) : std::nullopt)
            problems.error(entry, *fault);
        // The explosive in "set" is a reference of the attachment's own, which is checked with all others.
        for (const auto& [from, target] : referencesOf(*changed, property))
            if (!propertyAt(blank, target) &&
                !(attachment.set.find(entry.name()) && entry.name() == "projectile.explosive"))
                problems.error(entry, fmt::format("there is no {} among the {}{}", quote(target.name()), target.key(0),
                                                  didYouMean(target.name(), namesIn(blank, target.parent()))));
    };
    for (const Attachment flat = withSetsFlattened(attachment); const auto& [field, value] : flat.set)
        validate(path / "set" / field, &value);
    const std::vector<std::string> takers = namesReferable(document, *propertyAt(document, path / "fits"));
    for (std::size_t index = 0; const std::string& taker : attachment.fits) {
        const auto isOfIt = [&](const auto& weapon) { return isOfClass(weapon.value, taker); };
        if (!document.weapons.find(taker) && std::ranges::none_of(document.weapons, isOfIt))
            problems.warn(path / "fits" / index,
                          "there is no weapon or class " + quote(taker) + didYouMean(taker, takers));
        ++index;
    }
    for (const std::string& field : attachment.add.names())
        validate(path / "add" / field, nullptr);
    for (const std::string& field : attachment.scale.names())
        validate(path / "scale" / field, nullptr);
}

void validateCharacter(const Document& document, const Path& path, ProblemCollector& problems) {
    const Character& character = document.characters.at(path.name());
    std::vector<std::string> parts;
    for (const auto& other : document.characters)
        std::ranges::move(other.value.parts.names(), std::back_inserter(parts));
    if (!character.aimAt.empty() && !parts.empty() && std::ranges::count(parts, character.aimAt) == 0)
        problems.warn(path / "aim_at",
                      "no character has a part " + quote(character.aimAt) + didYouMean(character.aimAt, parts));
    if (!Dice::from(character.meleeDamage))
        problems.error(path / "melee_damage",
                       character.meleeDamage.summary() + " is not a number, or dice such as 3d8 or 1d8*3");
    for (const auto& [name, part] : character.parts) {
        addHullProblems(part, path / "parts" / name, problems);
        if (part.shape == Shape::Mesh)
            problems.warn(path / "parts" / name / "shape", "a body part cannot be a mesh, so nothing hits it");
    }
    addVariableProblems(character.variables, path / "variables", problems);
}

} // namespace

void ProblemCollector::error(Path path, std::string_view cause) {
    found.push_back({std::move(path), std::string{cause}});
}

void ProblemCollector::warn(Path path, std::string_view cause) {
    found.push_back({std::move(path), std::string{cause}, Problem::Severity::Warning});
}

void addWeaponProblems(const Weapon& weapon, const Path& path, ProblemCollector& problems) {
    if (const Projectile& shot = weapon.projectile; shot.speed && shot.dragModel && !shot.ballisticCoefficient)
        problems.error(path / "projectile" / "ballistic_coefficient",
                       "a drag model needs a ballistic_coefficient, such as 0.3");
    if (!weapon.dice.empty() && !Dice::from(weapon.dice))
        problems.error(path / "dice", quote(weapon.dice) + " is not dice such as 1d8 or 2d4*3");
    for (const auto& [key, wait] : {std::pair{"fire_delay", weapon.fireDelay}, {"charge_time", weapon.chargeTime}})
        if (wait > limits::duration)
            problems.error(path / key,
                           fmt::format("it can never fire: a {} of {} s is longer than any scene lasts", key, wait));
}

void addThingProblems(const Document& document, const Path& thing, ProblemCollector& problems) {
    const std::string& table = thing.key(0);
    if (table == "grids")
        validateGrid(document.grids.at(thing.name()), thing, problems);
    else if (table == "weapons")
        validateWeapon(document, thing, problems);
    else if (table == "attachments")
        validateAttachment(document, thing, problems);
    else if (table == "characters")
        validateCharacter(document, thing, problems);
    else if (table == "machines")
        addMachineProblems(document, thing, problems);
    else if (table == "prefabs")
        addCopyProblems(document, document.prefabs.at(thing.name()).copies, document.prefabs.at(thing.name()).objects,
                        thing / "copies", problems);
    else if (table == "scenes")
        addSceneProblems(document, thing, problems);
    else if (table == "checks")
        addCheckProblems(document, thing, problems);
}

} // namespace sightline
