#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <span>

namespace sightline {

/// The weapon and then its attachments, from "rifle+suppressor+grip". A weapon's own name may hold a plus.
std::vector<std::string> fittingNames(const Document& document, std::string_view fitting);

/// The weapon with every `set` applied, then every `add`, then every `scale`.
Result<Weapon> withAttachments(const Weapon& weapon, std::span<const Attachment> attachments);

/// The weapon that "rifle" or "rifle+suppressor" names.
Result<Weapon> fittedWeapon(const Document& document, std::string_view fitting);

} // namespace sightline
