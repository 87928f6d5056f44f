#pragma once

#include "core/model/path.h"

class QWidget;

namespace sightline {

class OpenDocument;

/// Asks for a mesh file, and gives it to a mesh object and to all in its scene that name the same file.
void locateMeshFile(OpenDocument& open, const Path& object, QWidget* window);

} // namespace sightline
