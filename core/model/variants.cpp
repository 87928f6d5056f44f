#include "core/model/variants.h"

#include "core/model/schema/shapes.h"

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

template <class T>
void followParent(T& own, const T& oldParent, const T& newParent) {
    if constexpr (schema::Record<T>) {
        schema::forEachField<T>([&](const auto& field) {
            followParent(own.*field.member, oldParent.*field.member, newParent.*field.member);
        });
    } else if (own == oldParent) {
        own = newParent;
    }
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
    // A weapon that loses its parent is not among these: it keeps its values, as its own.
    for (const std::size_t index : variantsParentsFirst(after.weapons)) {
        const std::string name = after.weapons[index].name;
        const Weapon oldParent = inheritedBy(before.weapons, name);
        const Weapon newParent = inheritedBy(after.weapons, name);
        if (before.weapons.find(name) && oldParent != newParent)
            followParent(after.weapons.edit(index).value, oldParent, newParent);
    }
    return after;
}

} // namespace sightline
