#pragma once

#include "core/combat/battlefield.h"

namespace sightline {

/// Walks fighters along their waypoints, keeps them out of objects and each other, and lets them fall.
class Movement {
public:
    explicit Movement(const Battlefield& field);

    void step(Battlefield& field, double time, double seconds);

private:
    /// For each fighter, the height that it keeps if it was placed with nothing under it.
    std::vector<std::optional<double>> m_hoverHeights;
    /// Where each last came to rest, so that standing still costs no query.
    std::vector<std::optional<Vec3>> m_restingAt;
    std::size_t m_levelRevision = 0; ///< A floor may have gone since.
};

} // namespace sightline
