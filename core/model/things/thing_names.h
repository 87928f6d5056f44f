#pragma once

#include "core/model/things/thing_kind.h"

#include <functional>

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

/// Calls `visit` for each thing of a scene whose name is used once across all such things there.
void forEachSharedName(const Document& document, const std::string& scene,
                       const std::function<void(const ThingKindInfo& kind, std::string name)>& visit);

/// Where a field is, in the inspector's words: "actor guard › Weapons".
std::string placeOf(const Document& document, const Path& field);

} // namespace sightline
