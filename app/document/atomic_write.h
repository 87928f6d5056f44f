#pragma once

#include "core/base/result.h"

#include <QString>

namespace sightline {

/// The file is the old one until the new one is whole and on the disk. It keeps its permissions, and a link stays a
/// link. Unlike core's replaceFile, it outlasts a power cut and refuses a read-only file, as a designer's work needs.
Status writeWhole(const QString& path, const QByteArray& bytes);

} // namespace sightline
