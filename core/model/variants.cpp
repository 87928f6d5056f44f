#include "core/model/variants.h"

#include "core/model/schema/node_values.h"

#include <algorithm>

namespace sightline {
namespace {

/// How many parents are above a weapon, or none if they go round in a circle.
std::optional<std::size_t> generationOf(const Named<Weapon>& weapons, const Weapon* weapon) {
    for (std::size_t generation = 0; generation <= weapons.size(); ++generation) {
        weapon = weapon && !weapon->basedOn.empty() ? weapons.find(weapon->basedOn) : nullptr;
        if (!weapon)
            return generation;
    }
    return std::nullopt;
}

} // namespace

bool hasCircularBase(const Named<Weapon>& weapons, std::string_view name) {
    return !generationOf(weapons, weapons.find(name));
}

Weapon inheritedBy(const Named<Weapon>& weapons, std::string_view name) {
    const Weapon* weapon = weapons.find(name);
    if (generationOf(weapons, weapon).value_or(0) == 0)
        return {};
    Weapon inherited = weapons.at(weapon->basedOn);
    inherited.basedOn.clear();
    inherited.overrides = {};
    static_cast<Noted&>(inherited) = {};
    return inherited;
}

std::vector<std::size_t> variantsParentsFirst(const Named<Weapon>& weapons) {
    std::vector<std::size_t> generations;
    std::vector<std::size_t> variants;
    for (const auto& [name, weapon] : weapons) {
        generations.push_back(generationOf(weapons, &weapon).value_or(0));
        if (generations.back() > 0)
            variants.push_back(generations.size() - 1);
    }
    std::ranges::stable_sort(variants, {}, [&](std::size_t index) { return generations[index]; });
    return variants;
}

Document withVariantsUpdated(const Document& before, Document after) {
    if (before.weapons == after.weapons)
        return after;
    // A weapon that loses its parent keeps its values, as its own.
    for (std::size_t index = 0; index < after.weapons.size(); ++index)
        if (const Weapon& weapon = after.weapons[index].value;
            !weapon.overrides.isNull() && generationOf(after.weapons, &weapon).value_or(0) == 0)
            after.weapons.edit(index).value.overrides = {};
    for (const std::size_t index : variantsParentsFirst(after.weapons)) {
        const auto& [name, edited] = after.weapons[index];
        // An edit may have changed a member directly, which makes that an override too.
        const Weapon oldParent = inheritedBy(before.weapons.find(name) ? before.weapons : after.weapons, name);
        const Value overrides = schema::write(schema::Node::of(edited, oldParent));
        if (auto variant = schema::resolveVariant(overrides, inheritedBy(after.weapons, name), {});
            variant && *variant != edited)
            after.weapons.edit(index).value = *std::move(variant);
    }
    return after;
}

} // namespace sightline
