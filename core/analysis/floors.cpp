#include "core/analysis/floors.h"

namespace sightline {

std::vector<FloorSpot> floorsOn(const Level& level, const Ray& down, double headroom) {
    constexpr double steepest = 0.7; // The cosine of 45°.
    constexpr double sole = 0.01;
    std::vector<FloorSpot> floors;
    for (const auto& [object, passage] : level.allHits(down)) {
        const Vec3 point = down.at(passage.enter);
        const bool isRepeat = !floors.empty() && floors.back().position.y - point.y < sole;
        if (passage.enter > 0 && passage.normal.y >= steepest && !isRepeat &&
            !level.closestHit({point + worldUp * sole, worldUp, headroom - 2 * sole}))
            floors.push_back({point, passage.normal, object});
    }
    return floors;
}

} // namespace sightline
