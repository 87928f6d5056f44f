#pragma once

#include "core/base/result.h"
#include "core/model/document.h"
#include "core/model/path.h"

namespace sightline {

/// The path that text such as `scenes.room.script[2].time` means, starting below `base`.
/// Names may hold dots and brackets, so the text is matched against the names that are there.
Result<Path> resolvePath(const Document& document, std::string_view text, const Path& base = {});

} // namespace sightline
