#include "core/ai/walking.h"

namespace sightline {

bool setOut(SimulationState& sim, Navigator& navigator, ActorState& walker, Vec3 goal, double time) {
    const Vec3 from = walker.linkEnd.value_or(walker.position);
    NavPath way = navigator.spaceFor(walker.agent(sim.scene.gravity)).route(from, goal, nullptr);
    if (walker.linkEnd && (way.reachesGoal || !way.legs.empty()))
        way.legs.insert(way.legs.begin(), {TravelMode::Walk, from, from});
    walker.goal = goal;
    sim.walk(time, walker, way.legs);
    return way.reachesGoal;
}

} // namespace sightline
