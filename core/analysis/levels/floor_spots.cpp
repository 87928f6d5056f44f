#include "core/analysis/levels/floor_spots.h"

#include "core/analysis/levels/reachable_floor.h"

namespace sightline {

namespace {

constexpr double sole = 0.01;

std::vector<FloorSpot> surfacesOn(const WorldState& level, const Ray& down, const auto& isFloor) {
    std::vector<FloorSpot> floors;
    for (const auto& [object, passage] : level.allHits(down)) {
        const FloorSpot spot{down.at(passage.enter), passage.normal, object};
        const bool isRepeat = !floors.empty() && floors.back().position.y - spot.position.y < sole;
        if (passage.enter > 0 && !isRepeat && isFloor(spot))
            floors.push_back(spot);
    }
    return floors;
}

bool hasRoom(const WorldState& level, const FloorSpot& spot, double headroom) {
    return !level.closestHit({spot.position + worldUp * sole, worldUp, headroom - 2 * sole});
}

} // namespace

std::vector<FloorSpot> floorsOn(const WorldState& level, const Ray& down, double headroom) {
    constexpr double steepest = 0.7; // The cosine of 45°.
    return surfacesOn(level, down, [&](const FloorSpot& spot) {
        return spot.normal.y >= steepest && hasRoom(level, spot, headroom);
    });
}

std::vector<FloorSpot> floorsOn(const WorldState& level, const Ray& down, const ReachableFloor& reach) {
    const Agent& agent = reach.mesh->source().agent;
    const double steepest = std::cos(glm::radians(agent.maxSlope)) - 1e-4;
    return surfacesOn(level, down, [&](const FloorSpot& spot) {
        return spot.normal.y >= steepest && hasRoom(level, spot, agent.height) && reach.contains(spot.position);
    });
}

} // namespace sightline
