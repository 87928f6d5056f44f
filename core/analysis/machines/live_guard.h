#pragma once

#include "core/model/guards/guard.h"
#include "core/model/path.h"

#include <map>

namespace sightline {

struct ThinkerView;

/// A guard as it stands at one moment.
struct LiveGuard {
    std::string text; ///< With each number that it senses after its name: "distance (9.9) < 8".
    bool holds = false;
    std::string brief; ///< Its first condition that is as true or false as the whole, with "…" for any others.
};

/// None if `when` has an error.
std::optional<LiveGuard> liveGuard(std::string_view when, const Named<double>& variables, const Senses& senses);
/// Returns the guards that a thinker tries, by their transitions.
std::map<Path, LiveGuard> liveGuardsOf(const ThinkerView& view);

} // namespace sightline
