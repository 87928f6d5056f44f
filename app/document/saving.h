#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <QString>

namespace sightline {

/// The text to save, or why it would not open again. Edits can pass a limit that reading holds to, and a file that will
/// not open must not replace one that does.
Result<std::string> reopenableText(const Document& document);

/// The file is the old one until the new one is whole and on the disk. It keeps its permissions, and a link stays a
/// link. Unlike core's replaceFile, it outlasts a power cut and refuses a read-only file, as a designer's work needs.
Status writeWhole(const QString& path, const QByteArray& bytes);

} // namespace sightline
