#pragma once

#include "core/analysis/replay/scene_run.h"

namespace sightline {

/// All that became of one projectile of a run.
struct FlightPath {
    struct Segment {
        EventId event = EventId::None; ///< Its ray, or if that was not kept, the cause of that.
        RayEvent ray;
        double speed = 0; ///< Infinite for a hitscan.
        Vec2 damage{0};   ///< That it would do at each end, before a body part's multiplier.
        bool endsTick = false;
        double time = 0; ///< At its end, as are the metres that it has flown.
        double flown = 0;
    };

    const Event* shot = nullptr;
    std::vector<Segment> segments;
    std::vector<const Event*> impacts;

    /// `shot` is a ShotEvent of the run.
    static FlightPath of(const SceneRun& run, const Event& shot);
};

} // namespace sightline
