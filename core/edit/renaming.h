#pragma once

#include "core/edit/thing_edits.h"

/// What `renamed` and `pasted` share.
namespace sightline {

struct Renaming {
    Path thing;
    std::string name;
};

/// Points the references below `scope` at new names. `original` is the document in which the old names still hold.
Document withReferencesRenamed(Document document, const Document& original, const Path& scope,
                               std::span<const Renaming> renamings);

} // namespace sightline
