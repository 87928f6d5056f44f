#pragma once

#include "app/document/open_document.h"

namespace sightline {

/// Asks how many duplicates of some things to make, and how far apart. The scene shows them while it is open.
void offerArray(OpenDocument& open, const Selection& things, QWidget& view);

} // namespace sightline
