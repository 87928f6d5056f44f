#pragma once

#include "core/model/document.h"

/// A weapon that is `based_on` another holds what was typed in `overrides`. Its other members are worked out from that.
namespace sightline {

/// Whether following `based_on` from this weapon never ends.
bool hasCircularBase(const Named<Weapon>& weapons, std::string_view name);

/// The values that stand in for a weapon's defaults: its parent's, if it has a usable one.
Weapon inheritedBy(const Named<Weapon>& weapons, std::string_view name);

/// The indices of the weapons that have a usable parent, each after that parent.
std::vector<std::size_t> variantsParentsFirst(const Named<Weapon>& weapons);

/// Returns `after` with each variant resolved again, from its overrides and its parent's new values.
Document withVariantsUpdated(const Document& before, Document after);

} // namespace sightline
