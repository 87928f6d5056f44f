#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/machines/thinker_view.h"

namespace sightline {

/// Returns the seconds that a thinker takes to react to the sighting of a look event.
double reactionTo(const SceneRun& run, const Event& look);

/// Says why the actions of a state have nowhere to go.
std::vector<Reason> noPathReasons(const ThinkerView& view, std::size_t state);
/// Says what keeps a thinker's actions from their work: limbs that an inner state has taken, fire that is held, and
/// places that were refused.
std::vector<Reason> actionReasons(const ThinkerView& view);

/// Returns the choice of a place that the thinker's active states last made, or null.
const Event* standingChoice(const ThinkerView& view);
/// Such as "in sight".
std::string_view textOf(PlaceRefusal refusal);

Explanation explainHoldFire(const SceneRun& run, const Event& event);
Explanation explainChoice(const SceneRun& run, const Event& event);

} // namespace sightline
