#pragma once

#include "core/edit/thing_edits.h"

namespace sightline {

/// Copies a thing from `library` into `table` under a free name. What it refers to, such as a wall's material, comes
/// along unless the document has its own of that name.
AddedThings borrowed(Document document, const Document& library, const Path& thing, const Path& table);

/// Adds from `library` what a thing of `holder` refers to and `document` lacks, and what those things need in turn.
Document withNeedsOf(Document document, const Document& holder, const Path& thing, const Document& library);

} // namespace sightline
