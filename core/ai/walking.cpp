#include "core/ai/walking.h"

namespace sightline {

NavPath pathFor(NavSpace& space, const ActorState& walker, Vec3 goal) {
    const Vec3 from = walker.linkEnd.value_or(walker.position);
    NavPath path = space.route(from, goal, nullptr);
    if (walker.linkEnd && (path.reachesGoal || !path.legs.empty()))
        path.legs.insert(path.legs.begin(), {TravelMode::Walk, from, from});
    return path;
}

void setOut(SimulationState& sim, Navigator& navigator, ActorState& walker, Vec3 goal, double time) {
    walker.goal = goal;
    sim.walk(time, walker, pathFor(navigator.spaceFor(walker.agent(sim.scene.gravity)), walker, goal).legs);
}

} // namespace sightline
