#pragma once

#include "core/geometry/surface.h"

#include <optional>

namespace sightline {

/// Where a ball that follows `ray` first touches a convex shape, whose nearest point to a place `nearestTo` gives.
/// One that overlaps it at the start touches at 0, unless it is leaving, and below 0 if its very middle is inside.
std::optional<RayInterval> sweepConvex(const Ray& ray, double radius, const auto& nearestTo) {
    // Along a line the distance to a convex shape is convex, so Newton's steps close in and never overshoot.
    constexpr int mostSteps = 64;
    double travelled = 0;
    for (int step = 0; travelled <= ray.length; ++step) {
        const SurfacePoint surface = nearestTo(ray.at(travelled));
        if (surface.distance < 0)
            return RayInterval{surface.distance, 0, surface.normal};
        const double approach = -glm::dot(surface.normal, ray.direction);
        if (approach <= tolerance)
            break;
        const double gap = surface.distance - radius;
        if (gap <= tolerance || step == mostSteps)
            return RayInterval{travelled, travelled, surface.normal};
        travelled += gap / approach;
    }
    return std::nullopt;
}

} // namespace sightline
