#pragma once

#include "core/model/guards/guard.h"

namespace sightline {

/// A guard as it stands at one moment.
struct LiveGuard {
    std::string text; ///< With each number that it senses after its name: "distance (9.9) < 8".
    bool holds = false;
};

/// None if `when` has an error.
std::optional<LiveGuard> liveGuard(std::string_view when, const Named<double>& variables, const Senses& senses);

} // namespace sightline
