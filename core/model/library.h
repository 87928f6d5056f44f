#pragma once

#include "core/model/document.h"

namespace sightline {

/// Returns resources/library.sightline: a starter design, the stock things, and in its scene "stock" those that can
/// be placed. The build compiles that file in, by way of io/library.cpp.in.
const Document& library();

} // namespace sightline
