#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <span>

namespace sightline {

/// The weapon and then its attachments, from "rifle+suppressor+grip". A weapon's own name may hold a plus.
std::vector<std::string> fittingNames(const Document& document, std::string_view fitting);

/// The inverse.
std::string fittingOf(std::string weapon, std::span<const std::string> attachments);

/// Returns the attachment with each group of fields that it sets, such as "projectile": {"speed": 400}, given one by
/// one. Setting the group whole would reset the fields that it does not name.
Attachment withSetsFlattened(Attachment attachment);

/// The weapon with every `set` applied, then every `add`, then every `scale`.
Result<Weapon> withAttachments(const Weapon& weapon, std::span<const Attachment> attachments);

/// Returns the weapons' classes in the order in which they first come. Letter case does not tell two apart.
std::vector<std::string> weaponClasses(const Document& document);
bool isOfClass(const Weapon& weapon, std::string_view weaponClass);

/// Returns whether an attachment fits a weapon, and finds its slot free of those that a loadout comes with.
bool takesAttachment(const Document& document, const std::string& weapon, const std::string& attachment);

/// The weapon that "rifle" or "rifle+suppressor" names.
Result<Weapon> fittedWeapon(const Document& document, std::string_view fitting);

} // namespace sightline
