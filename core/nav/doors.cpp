#include "core/nav/doors.h"

#include <map>
#include <utility>

namespace sightline {

namespace {

struct DoorStop {
    double distance = 0;
    Vec3 feet{0};
    std::size_t door = 0;
};

/// Returns where a walk must stop for a door: at the last stride before the body would touch it.
std::optional<DoorStop> stopFor(const WorldState& shut, const Door& door, const Agent& agent, const PathLeg& walk) {
    const DoorShape shape{shut, door, agent};
    std::optional<DoorStop> stop;
    Vec3 lastClear = walk.from;
    followFloor(shut, agent, walk.from, walk.to, [&](Vec3 feet) {
        if (stop)
            return;
        if (!door.bounds.grown(agent.radius + agent.height).contains(feet) || !shape.bars(feet, agent.radius))
            lastClear = feet;
        else if (shape.bars(feet, agent.radius * 0.6))
            stop = {glm::distance(planOf(walk.from), planOf(lastClear)), lastClear};
    });
    return stop;
}

} // namespace

bool passesNear(const Door& door, Vec3 from, Vec3 to, double reach) {
    const Vec2 middle = planOf(door.bounds.center());
    return glm::distance(nearestOnSegment(middle, planOf(from), planOf(to)), middle) <=
           glm::length(planOf(door.bounds.half())) + reach;
}

std::vector<Door> doorsOf(const WorldState& level) {
    constexpr double touching = 0.01;
    std::vector<Door> doors;
    std::vector<bool> isTaken(level.world().objects().size());
    const auto isLeaf = [&](std::size_t object) {
        return level.fieldsOf(object).door && !isTaken[object] && level.solid(object);
    };
    for (std::size_t first = 0; first < isTaken.size(); ++first) {
        if (!isLeaf(first))
            continue;
        Door& door = doors.emplace_back(Door{{first}});
        isTaken[first] = true;
        for (std::size_t next = 0; next < door.objects.size(); ++next) {
            const Bounds bounds = level.solid(door.objects[next])->bounds();
            door.bounds.include(bounds);
            door.seconds = std::max(door.seconds, *level.fieldsOf(door.objects[next]).door);
            for (const std::size_t other : level.near(bounds.grown(touching)))
                if (isLeaf(other)) {
                    isTaken[other] = true;
                    door.objects.push_back(other);
                }
        }
    }
    return doors;
}

DoorShape::DoorShape(const WorldState& shut, const Door& door, const Agent& agent)
    : m_step(agent.stepHeight), m_height(agent.height) {
    for (const std::size_t object : door.objects)
        if (const Solid* solid = shut.solid(object))
            addFacets(m_facets, *solid, object, solid->bounds().grown(1), agent);
}

std::pair<HeightRange, double> DoorShape::heightsWithin(Vec2 center, double radius) const {
    HeightRange all;
    double floor = -infinity;
    for (const Facet& facet : m_facets) {
        const HeightRange heights = facet.heightsWithin(center, radius);
        all.include(heights);
        if (facet.isFloor())
            floor = std::max(floor, heights.high);
    }
    return {all, floor};
}

void addDoorWaits(NavPath& way, const WorldState& shut, std::span<const Door> doors, const Agent& agent) {
    if (doors.empty())
        return;
    std::vector<PathLeg> legs;
    std::optional<std::size_t> lastDoor; // A way may turn inside a doorway, and waits there only once.
    for (const PathLeg& leg : way.legs) {
        std::vector<DoorStop> stops;
        for (std::size_t door = 0; door < doors.size() && leg.travel == TravelMode::Walk; ++door)
            if (passesNear(doors[door], leg.from, leg.to, agent.radius))
                if (const auto stop = stopFor(shut, doors[door], agent, leg))
                    stops.push_back({stop->distance, stop->feet, door});
        std::ranges::stable_sort(stops, {}, &DoorStop::distance);
        Vec3 from = leg.from;
        for (const DoorStop& stop : stops) {
            if (std::exchange(lastDoor, stop.door) == stop.door)
                continue;
            legs.push_back(walkBetween(from, stop.feet, agent.speed));
            legs.push_back({TravelMode::Door,
                            stop.feet,
                            stop.feet,
                            doors[stop.door].seconds,
                            {},
                            doors[stop.door].objects.front()});
            from = stop.feet;
        }
        legs.push_back(from == leg.from ? leg : walkBetween(from, leg.to, agent.speed));
        if (lastDoor && !doors[*lastDoor].bounds.grown(2 * agent.radius + agent.stepHeight).contains(leg.to))
            lastDoor.reset();
    }
    way.legs = std::move(legs);
}

} // namespace sightline
