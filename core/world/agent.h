#pragma once

#include "core/model/character.h"

namespace sightline {

/// Heights this near each other count as equal. Mesh files hold floats, so a step at the limit may be a hair over it.
inline constexpr double heightTolerance = 1e-4;

/// Returns a point as it is seen from above: east and south.
inline Vec2 planOf(Vec3 point) {
    return {point.x, point.z};
}

inline Vec3 atHeight(Vec2 plan, double height) {
    return {plan.x, height, plan.y};
}

/// Returns a number above 0 if `b` turns from `a` as south does from east. That side is called the left.
inline double turnOf(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const double squared = glm::dot(along, along);
    return squared > 0 ? from + along * std::clamp(glm::dot(point - from, along) / squared, 0.0, 1.0) : from;
}

/// All that decides where a character can go.
///
/// One rule says where it can stand and step. Its body is an upright cylinder, whose *base* rests on the highest floor
/// under its disc. A floor is a face no steeper than `maxSlope`. Nothing may reach into the cylinder higher than a step
/// above the base. Its *feet*, which are its position, are on the floor under its middle wherever that is near.
struct Agent {
    double radius = 0.3;
    double height = 1.8;
    double stepHeight = 0.4;
    double maxSlope = 45;
    double maxDrop = 2;
    double speed = 4;
    double jumpSpeed = 4;
    bool jumps = false;
    double gravity = 9.81;

    /// `load` multiplies its speed, as the weapon in hand does.
    static Agent of(const Character& character, double gravity, double load = 1) {
        constexpr double least = 0.02; // With less of either, a walk would take thousands of strides to a metre.
        const double height = std::max(character.height, 2 * least);
        return {std::max(character.radius, least),
                height,
                std::clamp(character.stepHeight, least, height - least),
                character.maxSlope,
                character.maxDrop,
                character.speed * load,
                character.jumpSpeed,
                character.jumps,
                gravity};
    }

    /// Returns the rise for each metre of the steepest floor.
    [[nodiscard]] double maxGradient() const { return std::tan(glm::radians(maxSlope)); }
    /// Returns a length that can neither carry it through a wall, nor up more than a step of its steepest floor.
    [[nodiscard]] double longestStride() const {
        return std::min(radius / 2, std::max(stepHeight / maxGradient(), 0.01));
    }
    [[nodiscard]] double jumpHeight() const { return jumpSpeed * jumpSpeed / (2 * gravity); }
    /// Returns the seconds until it comes down to `rise` above its takeoff, or NaN if it never gets that high.
    [[nodiscard]] double airTime(double riseSpeed, double rise) const {
        return (riseSpeed + std::sqrt(riseSpeed * riseSpeed - 2 * gravity * rise)) / gravity;
    }
    /// Returns the seconds after which a jump first gets that high.
    [[nodiscard]] double riseTime(double rise) const { return 2 * jumpSpeed / gravity - airTime(jumpSpeed, rise); }
    bool operator==(const Agent&) const = default;
};

} // namespace sightline
