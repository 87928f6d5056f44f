#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// How one noise fared with one listener.
struct ListenResult {
    ListenEvent detail;
    EventId noise = EventId::None;
    double time = 0;

    /// A noise that is out of earshot leaves no event, so that case is worked out. It returns nothing for an actor who
    /// was not listening.
    static std::optional<ListenResult> of(const SceneRun& run, NameId actor, const Event& noise);
    /// Returns that of the last noise which the actor has listened for.
    static std::optional<ListenResult> latest(const SceneRun& run, NameId actor, double time);

    [[nodiscard]] Event event() const { return {&detail, noise, time}; }
};

/// A listen event: the noise's radius, the listener's hearing and the length of the way.
Explanation explainListen(const SceneRun& run, const Event& event);

/// A noise event, with who heard it and who did not.
Explanation explainNoise(const SceneRun& run, const Event& event);

} // namespace sightline
