#pragma once

#include "core/edit/thing_edits.h"

/// What `renamed` and `pasted` share.
namespace sightline {

struct Renaming {
    Path thing;
    std::string name;
};

/// Gives free names to the states inside those that have just been pasted, and points the transitions among all the
/// copies at the copies. Each of `copies` is a pasted state with the name of its original.
Document withCopiedStatesRenamed(Document document, const Document& before, std::span<const Renaming> copies);

/// Points the references below `scope` at new names. `original` is the document in which the old names still hold.
Document withReferencesRenamed(Document document, const Document& original, const Path& scope,
                               std::span<const Renaming> renamings);

} // namespace sightline
