#pragma once

#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// What all the thinkers of one machine did with it in a run.
struct Coverage {
    struct Use {
        Path thing;
        std::size_t count = 0; ///< Starting in a state counts as entering it.
        double seconds = 0;    ///< In a state.
        double first = infinity;
        NameId firstBy{};
    };

    /// At least `leastChanges` in a row between two states, each within `longestStay` of the last.
    struct Flicker {
        static constexpr std::size_t leastChanges = 4;
        static constexpr double longestStay = 0.15;
        EventId first{}; ///< A state event.
        double until = 0;
        std::size_t changes = 0;
    };

    std::vector<Use> states;
    std::vector<Use> transitions;
    std::vector<Flicker> flickers;
    double seconds = 0; ///< Of all the thinkers together.

    static Coverage of(const SceneRun& run, const std::string& machine);
};

} // namespace sightline
