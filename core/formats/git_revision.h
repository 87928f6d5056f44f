#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <filesystem>

namespace sightline {

/// Returns a design as a revision of its Git repository has it, such as "HEAD" or "main~2". Its meshes and its maps are
/// that revision's too. A mesh that Git does not keep is read as it is now.
Result<Document> committedDocument(const std::filesystem::path& file, const std::string& revisionName = "HEAD");

} // namespace sightline
