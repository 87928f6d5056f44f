#pragma once

#include "core/analysis/replay/event_key.h"
#include "widgets/scene/scene_frame.h"

#include <variant>

namespace sightline {

/// Names one of the scene's routes, or an actor's planned path that is measured as a route.
struct RouteKey {
    std::string name;
    std::optional<SceneRoute> plan; ///< With this, the scene has no route of that name.
};

/// What is being asked about a run, and what stands in for that when nothing is.
struct WhyQuery {
    /// An actor's name, an event, a ray or a route. Each outlives the run that it was asked about; a bare id is of a
    /// trace.
    using Question = std::variant<std::monostate, std::string, EventKey, BlastRayKey, EventId, RouteKey>;

    Question question;
    std::span<const Path> selection;
    double time = 0;

    /// The event or ray in question, or else the selected charge's blast, or else the latest damage. May be null.
    [[nodiscard]] const Event* eventIn(const Recording& recording) const;
    /// The same, but for an actor its latest damage, or else the last thing that it did.
    [[nodiscard]] const Event* focusIn(const Recording& recording) const;
    /// Among the notable events, that of the one in question, if it is at `time`. Several may share an instant.
    [[nodiscard]] std::optional<std::ptrdiff_t> notablePlaceIn(const Recording& recording) const;
    [[nodiscard]] Explanation answerOn(const SceneFrame& frame) const;
};

/// What a click on a ray of a simulated run asks.
WhyQuery::Question questionAboutRay(const Recording& recording, const Event& ray);

} // namespace sightline
