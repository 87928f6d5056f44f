#pragma once

#include "core/base/result.h"
#include "core/model/document.h"
#include "core/model/path.h"

/// A scene holds the things of its copies beside its own, so nothing that runs or draws it needs to know of prefabs.
namespace sightline {

/// Where an edit to a thing inside a copy goes.
enum class CopyEdits : std::uint8_t { ToPrefab, ToOverrides };

/// Returns `after` with each copy's things in its scene. What has been done to such things since `before` is first
/// written to their prefab, or to their copy's overrides. A field that a copy already overrides stays its own.
Document withCopiesPlaced(const Document& before, Document after, CopyEdits edits);

/// Returns the document as it is saved.
Document withoutThingsOfCopies(Document document);
/// Refuses a document, as it was saved, in which a scene's own thing has a name that belongs to a copy.
Status checkNamesAgainstCopies(const Document& saved);

/// Returns the copy that a thing of a scene is in, or nothing for one of the scene's own.
std::optional<Path> copyHolding(const Document& document, const Path& thing);
/// Returns the things that a scene's copy has put there.
std::vector<Path> thingsInCopy(const Document& document, const Path& copy);

} // namespace sightline
