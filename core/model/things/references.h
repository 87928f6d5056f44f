#pragma once

#include "core/model/schema/properties.h"

namespace sightline {

struct Reference {
    Path field;  ///< Where the name stands: in the field's text, or as the key of an entry.
    Path target; ///< What it names, which may not exist.
};

/// The table whose names a field that refers to something takes, if the document settles which.
std::optional<Path> tableReferredTo(const Document& document, const Property& property);

/// Returns the names that such a field may take.
std::vector<std::string> namesReferable(const Document& document, const Property& property);
/// The references that one property holds. "rifle+grip" holds two.
std::vector<Reference> referencesOf(const Document& document, const Property& property);

/// The fields that name `thing`.
std::vector<Path> usesOf(const Document& document, const Path& thing);

} // namespace sightline
