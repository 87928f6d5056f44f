#include "core/ai/walking.h"

namespace sightline {

bool setOut(Battlefield& field, Navigator& navigator, Fighter& walker, Vec3 goal, double time) {
    const Vec3 from = walker.linkEnd.value_or(walker.position);
    Way way = navigator.spaceFor(walker.agent(field.scene.gravity)).route(from, goal, nullptr);
    if (walker.linkEnd && (way.reachesGoal || !way.legs.empty()))
        way.legs.insert(way.legs.begin(), {Travel::Walk, from, from});
    walker.goal = goal;
    field.walk(time, walker, way.legs);
    return way.reachesGoal;
}

} // namespace sightline
