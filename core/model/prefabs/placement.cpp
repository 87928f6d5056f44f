#include "core/model/prefabs/placement.h"

namespace sightline {

Placement Placement::mirrorAt(int axis, double coordinate) {
    return {Mat3{2 * coordinate}[axis], axis == 0 ? 0.0 : 180.0, true};
}

Placement Placement::inverse() const {
    Placement back{Vec3{0}, mirror ? yaw : -yaw, mirror, swapsTeams};
    back.position = back(-position);
    return back;
}

Vec3 Placement::operator()(Vec3 point) const {
    point.x *= mirror ? -1 : 1;
    return snapped(position + (yaw == 0 ? point : rotationMatrix({yaw, 0, 0}) * point), tolerance) + 0.0;
}

SceneObject Placement::operator()(SceneObject object) const {
    object.position = (*this)(object.position);
    object.rotation = turned(object.rotation);
    // Every other shape is its own mirror image.
    for (Vec3& point : object.points)
        point.x = mirror ? 0 - point.x : point.x;
    object.mirror = object.shape == Shape::Mesh && object.mirror != mirror;
    return object;
}

Actor Placement::operator()(Actor actor) const {
    actor.position = (*this)(actor.position);
    actor.yaw = turned(actor.yaw);
    std::ranges::transform(actor.patrol, actor.patrol.begin(), *this);
    return actor;
}

Marker Placement::operator()(Marker marker) const {
    marker.position = (*this)(marker.position);
    marker.yaw = turned(marker.yaw);
    marker.team = teamFor(marker.team);
    return marker;
}

Pickup Placement::operator()(Pickup pickup) const {
    pickup.position = (*this)(pickup.position);
    return pickup;
}

Charge Placement::operator()(Charge charge) const {
    charge.position = (*this)(charge.position);
    charge.rotation = turned(charge.rotation);
    charge.team = teamFor(charge.team);
    return charge;
}

Link Placement::operator()(Link link) const {
    link.from = (*this)(link.from);
    link.to = (*this)(link.to);
    // A trigger cannot turn, so it goes by the nearest quarter.
    if (link.size && std::abs(std::remainder(yaw, 180)) > 45)
        std::swap(link.size->x, link.size->z);
    return link;
}

PrefabCopy Placement::operator()(PrefabCopy copy) const {
    copy.position = (*this)(copy.position);
    copy.yaw = turned(copy.yaw);
    copy.mirror = copy.mirror != mirror;
    copy.swapsTeams = copy.swapsTeams != swapsTeams;
    return copy;
}

double Placement::turned(double heading) const {
    return snapped(wrapDegrees(mirror ? yaw - heading : yaw + heading), tolerance) + 0.0;
}

Vec3 Placement::turned(Vec3 rotation) const {
    return {turned(rotation.x), rotation.y, mirror ? 0 - rotation.z : rotation.z};
}

std::string Placement::teamFor(const std::string& team) const {
    if (!swapsTeams || (team != "red" && team != "blue"))
        return team;
    return team == "red" ? "blue" : "red";
}

} // namespace sightline
