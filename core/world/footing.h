#pragma once

#include "core/model/character.h"
#include "core/world/level.h"

/// How a character's body meets a level. Walking and baking a grid go by the same rules.
namespace sightline {

/// The height of the first surface below the highest point that it could step up to from `feet`.
std::optional<double> floorUnder(const Level& level, const Character& body, Vec3 feet);

/// Its body above step height is a stack of balls. These are how high the lowest and the highest have their middles.
inline std::pair<double, double> ballHeightsOf(const Character& body) {
    const double top = body.height - body.radius;
    return {std::min(body.stepHeight + body.radius, top), top};
}

/// Calls `visit(surface)` for each that one of those balls reaches into. It may move `feet`.
void forEachTouch(const Level& level, const Character& body, const Vec3& feet, const auto& visit) {
    const auto [bottom, top] = ballHeightsOf(body);
    const int gaps = std::clamp(static_cast<int>(std::ceil((top - bottom) / body.radius)), 1, 16);
    const Vec3 half{body.radius, body.height / 2, body.radius};
    for (const std::size_t object : level.near(Bounds::around(feet + worldUp * half.y, half + body.radius))) {
        for (int ball = 0; ball <= gaps; ++ball) {
            const double height = std::lerp(bottom, top, static_cast<double>(ball) / gaps);
            if (const SurfacePoint surface = level.solid(object)->nearestSurface(feet + worldUp * height, body.radius);
                surface.distance < body.radius)
                visit(surface);
        }
    }
}

} // namespace sightline
