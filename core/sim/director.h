#pragma once

#include "core/combat/battlefield.h"
#include "core/nav/navigator.h"

namespace sightline {

/// An action with its names turned into indices, or a charge's own timer.
struct Cue {
    Action action;
    std::optional<std::size_t> actor;
    std::optional<std::size_t> target; ///< Whom it aims at or hurts.
    std::optional<std::size_t> charge;

    static Cue from(const Scene& scene, Action action);
};

/// Carries out a cue, whether a script or a player gave it.
void carryOut(Battlefield& field, Navigator& navigator, const Cue& cue);

} // namespace sightline
