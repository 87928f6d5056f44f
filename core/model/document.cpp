#include "core/model/document.h"

namespace sightline {

// This is not inline, because it is slow to compile.
bool Document::operator==(const Document& other) const = default;

} // namespace sightline
