#include "core/nav/zones.h"

#include "core/world/facet.h"

namespace sightline {

Vec2 Zone::nearestTo(Vec2 point) const {
    return planOf(box.toWorld(glm::clamp(box.toLocal(atHeight(point, box.center.y)), -box.half, box.half)));
}

bool Zone::holds(const Agent& agent, Vec3 base, double margin) const {
    return HeightRange{base.y, base.y + agent.height}.overlaps(
               {box.center.y - box.half.y, box.center.y + box.half.y}) &&
           glm::distance(nearestTo(planOf(base)), planOf(base)) <= reachOf(agent) + margin + tolerance;
}

std::vector<Zone> zonesOf(const Scene& scene) {
    const auto boxOn = [](Vec3 place, Vec3 size, double yaw) {
        return Solid{Shape::Box, place + worldUp * (size.y / 2), rotationMatrix({yaw, 0, 0}), size / 2.0};
    };
    std::vector<Zone> zones;
    for (std::size_t index = 0; index < scene.markers.size(); ++index)
        if (const Marker& marker = scene.markers[index].value; marker.kind == MarkerKind::Hazard && marker.size)
            zones.push_back({Zone::Kind::Hazard, index, boxOn(marker.position, *marker.size, marker.yaw)});
    for (std::size_t index = 0; index < scene.links.size(); ++index)
        if (const Link& link = scene.links[index].value; link.hasTrigger())
            zones.push_back({Zone::Kind::Trigger, index, boxOn(link.from, *link.size, 0)});
    return zones;
}

} // namespace sightline
