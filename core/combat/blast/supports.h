#pragma once

#include "core/world/world_state.h"

namespace sightline {

/// The fixed objects that hold another one up.
class Supports {
public:
    /// The level must outlive it.
    Supports(const WorldState& level, std::size_t object);

    /// Returns whether a convex piece of the object is held. Its corners are in the object's own frame, in metres.
    /// `through` is the way through the object's thickness there.
    [[nodiscard]] bool hold(std::vector<Vec3> corners, Vec3 through) const;

private:
    const WorldState& m_level;
    Solid m_whole;
    std::vector<std::size_t> m_others;
    bool m_hangs = false;
};

} // namespace sightline
