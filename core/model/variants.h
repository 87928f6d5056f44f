#pragma once

#include "core/model/document.h"

/// A weapon that is `based_on` another is held whole. What it overrides is whatever differs from its parent.
namespace sightline {

/// Whether following `based_on` from this weapon never ends.
bool hasCircularBase(const Named<Weapon>& weapons, std::string_view name);

/// The values that stand in for a weapon's defaults: its parent's, if it has a usable one.
Weapon inheritedBy(const Named<Weapon>& weapons, std::string_view name);

/// The indices of the weapons that have a usable parent, each after that parent.
std::vector<std::size_t> variantsParentsFirst(const Named<Weapon>& weapons);

/// `after`, with what changed in each parent since `before` passed on to its variants.
Document withVariantsUpdated(const Document& before, Document after);

} // namespace sightline
