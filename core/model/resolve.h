#pragma once

#include "core/model/prefabs/copies.h"
#include "core/model/variants.h"

namespace sightline {

/// Returns an edited document with all that follows from the edit: the values of variants, and the things of copies.
inline Document resolved(const Document& before, Document after, CopyEdits edits) {
    return withCopiesPlaced(before, withVariantsUpdated(before, std::move(after)), edits);
}

} // namespace sightline
