#pragma once

#include "core/base/result.h"
#include "core/model/schema/properties.h"

/// Edits of any field by its path, with what each brings along.
namespace sightline {

/// Floor and wall have fields only once the legend lists them. Any other thing leaves the document as it is.
Document withTerrainListed(Document document, const Path& thing);

/// As `withValue`, but a check that gets another measure also gets the fields which that needs.
Result<Document> withFieldSet(Document document, const Path& field, const Value& value);

/// `document` with an entry at the end of a list or table, as ready to use as can be guessed.
Document withNewEntry(Document document, const Property& container);

} // namespace sightline
