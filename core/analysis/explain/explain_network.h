#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// The moments at which a shot's shooter saw the others, and at which the server tested them.
struct RewindTimes {
    double seen = 0;
    double tested = 0;

    /// None in a scene with no network.
    static std::optional<RewindTimes> of(const SceneRun& run, const Event& shot);
};

/// Whether the server agreed with a predict event.
bool isUpheld(const Recording& recording, const Event& prediction);
/// A predicted hit: whether the server agreed, and if not, how far the target had moved.
Explanation explainPrediction(const SceneRun& run, const Event& event);

/// The waits between a shot and its hit marker.
Explanation explainConfirmation(const SceneRun& run, const Event& event);

Explanation explainOverflow(const SceneRun& run, const Event& event);

} // namespace sightline
