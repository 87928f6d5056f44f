#pragma once

#include "core/model/document.h"
#include "core/model/path.h"

/// Finding a document's things, and what to call them in front of a designer.
namespace sightline {

/// Floor and wall count even when a legend leaves them out.
bool hasThing(const Document& document, const Path& thing);

/// The thing that a field belongs to: the actor for its position, the weapon for a kick. Empty for the document's own.
Path thingOwning(const Path& field);

/// Those that have a name: the top-level ones, each followed by those inside it.
std::vector<Path> namedThings(const Document& document);

/// What kind of thing it is, such as "weapon" or "action".
std::string_view nounFor(const Path& thing);

/// Its name. For what has none, a summary such as "guard: fire" or "idle → chase".
std::string labelOf(const Document& document, const Path& thing);

/// Where a field is, in the inspector's words: "actor guard › Weapons".
std::string placeOf(const Document& document, const Path& field);

} // namespace sightline
