#pragma once

#include "core/edit/thing_edits.h"

namespace sightline {

/// With a weapon that inherits every field of "rifle", or of the loadout "rifle+grip".
AddedThings withVariantOf(Document document, const std::string& fitting);

/// `fitted`, with `attachment` in place of any other for its slot.
std::vector<std::string> withFitted(const Document& document, std::vector<std::string> fitted,
                                    const std::string& attachment);

/// With one more hitbox, beside the others. A character that had none keeps its capsule as a part.
AddedThings withPart(Document document, const std::string& character, Shape shape);
/// With a head, a body, arms and legs of the character's size, in place of its parts.
AddedThings withHumanParts(Document document, const std::string& character);

} // namespace sightline
