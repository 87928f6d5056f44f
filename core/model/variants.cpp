#include "core/model/variants.h"

#include "core/model/attachments.h"
#include "core/model/schema/node_values.h"

#include <algorithm>

namespace sightline {
namespace {

/// How many parents are above a weapon, or none if they go round in a circle.
std::optional<std::size_t> generationOf(const Document& document, const Weapon* weapon) {
    for (std::size_t generation = 0; generation <= document.weapons.size(); ++generation) {
        weapon = weapon && !weapon->basedOn.empty() ? document.weapons.find(parentOf(document, *weapon)) : nullptr;
        if (!weapon)
            return generation;
    }
    return std::nullopt;
}

} // namespace

std::string parentOf(const Document& document, const Weapon& weapon) {
    return weapon.basedOn.find('+') == std::string::npos ? weapon.basedOn
                                                         : fittingNames(document, weapon.basedOn).front();
}

bool hasCircularBase(const Document& document, std::string_view name) {
    return !generationOf(document, document.weapons.find(name));
}

Weapon inheritedBy(const Document& document, std::string_view name) {
    const Weapon* weapon = document.weapons.find(name);
    if (generationOf(document, weapon).value_or(0) == 0)
        return {};
    // An attachment that cannot be fitted is a problem of its own.
    auto fitted = fittedWeapon(document, weapon->basedOn);
    Weapon inherited = fitted ? *std::move(fitted) : document.weapons.at(parentOf(document, *weapon));
    inherited.basedOn.clear();
    inherited.overrides = {};
    static_cast<Noted&>(inherited) = {};
    return inherited;
}

std::vector<std::size_t> variantsParentsFirst(const Document& document) {
    std::vector<std::size_t> generations;
    std::vector<std::size_t> variants;
    for (const auto& [name, weapon] : document.weapons) {
        generations.push_back(generationOf(document, &weapon).value_or(0));
        if (generations.back() > 0)
            variants.push_back(generations.size() - 1);
    }
    std::ranges::stable_sort(variants, {}, [&](std::size_t index) { return generations[index]; });
    return variants;
}

Document withVariantsUpdated(const Document& before, Document after) {
    if (before.weapons == after.weapons && before.attachments == after.attachments)
        return after;
    // A weapon that loses its parent keeps its values, as its own.
    for (std::size_t index = 0; index < after.weapons.size(); ++index)
        if (const Weapon& weapon = after.weapons[index].value;
            !weapon.overrides.isNull() && generationOf(after, &weapon).value_or(0) == 0)
            after.weapons.edit(index).value.overrides = {};
    for (const std::size_t index : variantsParentsFirst(after)) {
        const auto& [name, edited] = after.weapons[index];
        // An edit may have changed a member directly, which makes that an override too.
        const Weapon oldParent = inheritedBy(before.weapons.find(name) ? before : after, name);
        const Value overrides = schema::write(schema::Node::of(edited, oldParent));
        if (auto variant = schema::resolveVariant(overrides, inheritedBy(after, name), {});
            variant && *variant != edited)
            after.weapons.edit(index).value = *std::move(variant);
    }
    return after;
}

} // namespace sightline
