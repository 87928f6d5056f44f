#include "core/combat/blast/blast_volume.h"

namespace sightline {
namespace {

constexpr Vec3 straightAhead{0, 0, -1};

Solid boxOfVolume(const BlastVolume& volume) {
    return Solid{.center = straightAhead * (volume.reach / 2), .half = {volume.halfSection, volume.reach / 2}}.placed(
        volume.origin, volume.axes);
}

} // namespace

BlastVolume BlastVolume::of(const Explosive& explosive, Vec3 origin, const Mat3& axes, double reach) {
    const bool isRound = explosive.effect == BlastEffect::Flash || explosive.effect == BlastEffect::Smoke;
    return {isRound ? BlastShape::Sphere : explosive.shape, origin, axes, reach, explosive.angle,
            Vec2{explosive.width, explosive.height} / 2.0};
}

double BlastVolume::shareAt(Vec3 point) const {
    const Vec3 local = (point - origin) * axes;
    if (shape == BlastShape::Box)
        return local.z > tolerance
                   ? infinity
                   : std::max({std::abs(local.x) / halfSection.x, std::abs(local.y) / halfSection.y, -local.z / reach});
    const double distance = glm::length(local);
    if (shape == BlastShape::Sphere || distance < tolerance)
        return distance / reach;
    return std::max(distance / reach, degreesBetween(local, straightAhead) / std::max(angle, tolerance));
}

bool BlastVolume::mayTouch(Vec3 center, double radius) const {
    if (shape == BlastShape::Box)
        return boxOfVolume(*this).nearestSurface(center).distance <= radius;
    const double distance = glm::distance(center, origin);
    if (shape == BlastShape::Sphere || distance <= radius || distance > reach + radius)
        return distance <= reach + radius;
    return degreesBetween(center - origin, -axes[2]) <= angle + glm::degrees(std::asin(radius / distance));
}

bool BlastVolume::touches(const Solid& solid) const {
    if (shape != BlastShape::Box && solid.nearestSurface(origin, reach + tolerance).distance > reach + tolerance)
        return false;
    return shape == BlastShape::Sphere || sightline::touches(convex(), solid, 1e-6);
}

Bounds BlastVolume::bounds() const {
    return (shape == BlastShape::Sphere ? Bounds::around(origin, Vec3{reach}) : boundsOf(convex())).grown(tolerance);
}

double BlastVolume::halfWidthAt(double distance) const {
    if (shape == BlastShape::Box)
        return std::min({halfSection.x, halfSection.y, reach});
    return shape == BlastShape::Cone ? std::min(distance * glm::radians(angle), reach) : reach;
}

Convex BlastVolume::convex() const {
    if (shape == BlastShape::Box)
        return std::bind_front(&Solid::farthest, boxOfVolume(*this));
    return [*this](Vec3 direction) {
        const Vec3 forward = -axes[2];
        const double turn = glm::radians(std::min(degreesBetween(direction, forward), angle));
        const Vec3 aside = unitOr(direction - forward * glm::dot(direction, forward), axes[0]);
        const Vec3 spoke = forward * std::cos(turn) + aside * std::sin(turn);
        return glm::dot(spoke, direction) > 0 ? origin + spoke * reach : origin;
    };
}

} // namespace sightline
