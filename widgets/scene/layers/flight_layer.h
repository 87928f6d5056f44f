#pragma once

#include "widgets/scene/scene_frame.h"
#include "widgets/viewport/draw_list.h"

namespace sightline {

/// What the colours along a picked projectile's path mean.
struct FlightScale {
    bool isDamage = false; ///< Or else it is speed, which a hitscan has none of.
    double low = 0;
    double high = 0;

    /// From red at 0, through amber, to green at 1.
    static QColor colorAt(double share);
    /// The frame must have a shot.
    static FlightScale of(const SceneFrame& frame);
};

/// The picked projectile's whole path, with a dot for each tick, and the normal and the outcome at each surface.
void addFlight(DrawList& list, const SceneFrame& frame);

} // namespace sightline
