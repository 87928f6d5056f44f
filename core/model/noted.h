#pragma once

#include "core/base/value.h"

#include <optional>
#include <string>

namespace sightline {

/// What any object in a document may carry for its authors and their tools.
struct Noted {
    std::string notes;
    std::optional<Value> extra;

    bool operator==(const Noted&) const = default;
};

} // namespace sightline
