#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <filesystem>

namespace sightline {

/// Whether `openFile` converts this file from another format. Such a file must never be saved over.
bool isImportable(const std::filesystem::path& file);

/// A Sightline document, or a new one that holds what an importable file does.
Result<Document> openFile(const std::filesystem::path& file);

} // namespace sightline
