#include "core/base/math.h"

#include <glm/gtx/euler_angles.hpp>

#include <cmath>

namespace sightline {

Mat3 rotationMatrix(Vec3 yawPitchRoll) {
    // A compass heading and a roll to the right are both clockwise, against the right-hand rule.
    const Vec3 angles = glm::radians(yawPitchRoll);
    return Mat3{glm::eulerAngleYXZ(-angles.x, angles.y, -angles.z)};
}

Vec3 rotationAngles(const Mat3& rotation) {
    const Vec3 right = rotation[0];
    const Vec2 look = lookAlong(-rotation[2]);
    if (std::abs(look.y) > 90 - 1e-6)
        return {glm::degrees(std::atan2(right.z, right.x)), look.y, 0};
    return {look, glm::degrees(std::atan2(-right.y, rotation[1].y))};
}

Vec3 directionOf(Vec2 look) {
    const Vec2 angles = glm::radians(look);
    return {std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y), -std::cos(angles.x) * std::cos(angles.y)};
}

Vec2 lookAlong(Vec3 direction) {
    const double flat = glm::length(level(direction));
    const double yaw = flat > 0 ? std::atan2(direction.x, -direction.z) : 0;
    return glm::degrees(Vec2{yaw, std::atan2(direction.y, flat)});
}

double wrapDegrees(double angle) {
    return std::abs(angle) <= 180 ? angle : std::remainder(angle, 360.0);
}

double degreesBetween(Vec3 a, Vec3 b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

Vec3 unitOr(Vec3 vector, Vec3 fallback) {
    const double length = glm::length(vector);
    return length > 1e-12 ? vector / length : fallback;
}

double snapped(double value, double step) {
    // Adding 0 turns -0 into 0.
    return std::round(std::round(value / step) * step * 1e9) / 1e9 + 0.0;
}

double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5})
        if (multiple * power >= least)
            return multiple * power;
    return 10 * power;
}

Vec3 snapped(Vec3 vector, double step) {
    return {snapped(vector.x, step), snapped(vector.y, step), snapped(vector.z, step)};
}

} // namespace sightline
