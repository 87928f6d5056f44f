#pragma once

#include "core/analysis/explanation.h"
#include "core/analysis/scene_run.h"
#include "core/base/result.h"

namespace sightline {

/// The explosion or the shot that led to an event, or is it. Null if there is neither.
const Event* attackBehind(const Recording& recording, const Event& event);

/// The run's document, with a scene in which only that attack happens, at once, among the actors as they stood just
/// before it. The level is as the design has it. An error if the design lacks the weapon or the explosive.
Result<Document> stagedAgain(const SceneRun& run, const Event& attack);

/// What one actor took from an attack, as it was recorded and as it is here.
struct Toll {
    std::string target;
    double recorded = 0;
    double here = 0;

    [[nodiscard]] bool agrees() const { return std::abs(recorded - here) < 0.005; }
};

/// `again` is a run of what `stagedAgain` gave.
std::vector<Toll> tollsOf(const SceneRun& run, const Event& attack, const SceneRun& again);
Explanation explainAgain(const SceneRun& run, const Event& attack, const SceneRun& again);

} // namespace sightline
