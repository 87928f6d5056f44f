#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

namespace sightline {

/// A design as a revision of its Git repository has it, such as "HEAD" or "main~2". Its scenes follow their maps
/// as that revision has them. Its meshes are not read.
Result<Document> committedDocument(const std::filesystem::path& file, const std::string& revision = "HEAD");

} // namespace sightline
