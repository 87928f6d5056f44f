#pragma once

#include "core/model/schema/properties.h"

/// What a field's own description says about its value.
namespace sightline {

/// Why the value cannot be used, such as being out of range.
std::optional<std::string> faultOf(const Property& property);
/// Returns the first fault of a field, or of one inside it.
std::optional<std::string> faultWithin(const Document& document, const Path& field);

} // namespace sightline
