#pragma once

#include "core/model/document.h"

/// A weapon that is `based_on` another holds what was typed in `overrides`. Its other members are worked out from that.
namespace sightline {

/// Returns the name of the weapon that one is based on, without its attachments. It is empty if there is none.
std::string parentOf(const Document& document, const Weapon& weapon);

/// Whether following `based_on` from this weapon never ends.
bool hasCircularBase(const Document& document, std::string_view name);

/// The values that stand in for a weapon's defaults: its parent's with any attachments, if it has a usable one.
Weapon inheritedBy(const Document& document, std::string_view name);

/// The indices of the weapons that have a usable parent, each after that parent.
std::vector<std::size_t> variantsParentsFirst(const Document& document);

/// Returns `after` with each variant resolved again, from its overrides and its parent's new values.
Document withVariantsUpdated(const Document& before, Document after);

} // namespace sightline
