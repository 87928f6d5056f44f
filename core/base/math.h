#pragma once

#include <glm/glm.hpp>

#include <limits>

namespace sightline {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Mat3 = glm::dmat3;

inline constexpr double infinity = std::numeric_limits<double>::infinity();
/// Times, costs and health this close count as equal.
inline constexpr double tolerance = 1e-9;
inline constexpr Vec3 worldUp{0, 1, 0};

/// The turn given by [yaw, pitch, roll] in degrees: roll first, then pitch, then yaw.
Mat3 rotationMatrix(Vec3 yawPitchRoll);
/// The inverse of rotationMatrix. Straight up or down, roll is 0.
Vec3 rotationAngles(const Mat3& rotation);

/// The unit vector of a look, which is [yaw, pitch] in degrees. Yaw 0 is north (-Z) and 90 is east (+X).
Vec3 directionOf(Vec2 look);
Vec2 lookAlong(Vec3 direction);

/// The same angle in [-180, 180].
double wrapDegrees(double angle);
double degreesBetween(Vec3 a, Vec3 b);

/// `vector` at length 1, or `fallback` if it has no direction.
Vec3 unitOr(Vec3 vector, Vec3 fallback);
/// The multiple of `step` nearest to `value`, free of binary dust such as 0.30000000000000004.
double snapped(double value, double step);
Vec3 snapped(Vec3 vector, double step);

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
double roundStep(double least);

inline Vec3 level(Vec3 vector) {
    return {vector.x, 0, vector.z};
}

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1}; ///< Of length 1.
    double length = infinity;

    static Ray between(Vec3 from, Vec3 to) { return {from, unitOr(to - from, worldUp), glm::distance(from, to)}; }
    [[nodiscard]] Vec3 at(double distance) const { return origin + direction * distance; }
};

} // namespace sightline
