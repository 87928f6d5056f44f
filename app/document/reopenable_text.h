#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <QString>

namespace sightline {

/// The text to save, or why it would not open again. Edits can pass a limit that reading holds to, and a file that will
/// not open must not replace one that does.
Result<std::string> reopenableText(const Document& document);

} // namespace sightline
