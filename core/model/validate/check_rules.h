#pragma once

#include "core/model/problems.h"

namespace sightline {

/// With the scene, weapon or grid that it leaves out, where the document has only one.
Check completed(const Document& document, Check check);

/// The table among whose names `of` is.
Path tableMeasuredBy(const Check& check);
/// Returns the names that its `of` may have.
std::vector<std::string> subjectsOf(const Document& document, const Check& check);

/// The scene's actor, the weapon or the route.
Path thingMeasuredBy(const Check& check);

/// With another measure. It keeps the fields that still apply, and takes the first that fits for the others.
Check withMeasure(const Document& document, const Check& check, Measure measure);

/// Bounds that no result can meet all of. `path` is the check's.
std::optional<Problem> contradictionIn(const Check& check, const Path& path);

} // namespace sightline
