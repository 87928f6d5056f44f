#pragma once

#include "core/model/scene.h"
#include "core/world/agent.h"
#include "core/world/solid.h"

namespace sightline {

/// A box that acts on those who are in it, and that routes keep out of.
struct Zone {
    enum class Kind : std::uint8_t { Hazard, Trigger };

    Kind kind = Kind::Hazard;
    std::size_t index = 0; ///< Of its marker or its link, in the scene.
    Solid box;

    /// A hazard has a body whose middle is in it, and a trigger one that so much as touches it.
    [[nodiscard]] double reachOf(const Agent& agent) const { return kind == Kind::Trigger ? agent.radius : 0; }
    /// Seen from above, returns the point of the box that is nearest to another.
    [[nodiscard]] Vec2 nearestTo(Vec2 point) const;
    /// `margin` widens the box.
    [[nodiscard]] bool holds(const Agent& agent, Vec3 base, double margin = 0) const;
};

/// Returns the scene's hazards, and then the triggers of its links.
std::vector<Zone> zonesOf(const Scene& scene);

} // namespace sightline
