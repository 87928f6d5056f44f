#pragma once

#include "core/base/result.h"
#include "core/model/document.h"
#include "core/model/path.h"

/// Reading and changing any part of a document by its path.
namespace sightline {

/// What a file holds, but for its version. Defaults are left out.
Value documentToValue(const Document& document);
Result<Document> documentFromValue(const Value& value);

/// None if nothing is at `path`. A thing comes whole, with what it inherits.
std::optional<Value> valueAt(const Document& document, const Path& path);

/// Replaces what is at `path`. A name that its table lacks, or the position after a list's last, is added.
Result<Document> withValue(Document document, const Path& path, const Value& value);

/// Back to the default, or in a variant to what it inherits.
Document withDefault(Document document, const Path& path);

/// Adds an entry with all the defaults: a new name to a table, or before a position in a list.
Document withEntry(Document document, const Path& entry);
Document withoutEntry(Document document, const Path& entry);
/// Changes an entry's name and no more; see `renamed` for its references.
Document withEntryName(Document document, const Path& entry, const std::string& name);

} // namespace sightline
