#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"
#include "core/model/things/thing_kind.h"

namespace sightline {

/// One actor's or charge's events on the timeline, or under that its part of the script. The scene has a lane for the
/// actions that are nobody's. A door that opens and a pickup that comes back have lanes too.
struct Lane {
    Path thing;
    bool isScript = false;

    [[nodiscard]] bool takesActions() const {
        return !isIn(thing, ThingKind::Object) && !isIn(thing, ThingKind::Pickup);
    }
};

/// The name of the actor or charge in whose lane an action goes, or an empty one.
const std::string& ownerOf(const Action& action);
std::vector<Lane> lanesOf(const SceneRun& run);

/// The colour of a notable event, on the timeline and in the list.
Tone toneOf(const Event& event);

} // namespace sightline
