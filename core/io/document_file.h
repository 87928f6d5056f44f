#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

namespace sightline {

/// Reads the text of a .sightline file. Values out of range are kept, for findProblems to report.
Result<Document> parseDocument(std::string_view text);

/// The same, from a file. It does not read the mesh files that objects name.
Result<Document> loadDocument(const std::filesystem::path& file);

/// The text to save. Its layout keeps an edit to a line or two of a diff.
std::string documentText(const Document& document);

/// Applies `weapons.rifle.rpm=700`. The value is JSON, or else plain text.
Result<Document> withOverride(const Document& document, std::string_view assignment);

} // namespace sightline
