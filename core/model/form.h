#pragma once

#include "core/model/noted.h"

#include <cstdint>

namespace sightline {

enum class Shape : std::uint8_t { Box, Sphere, Cylinder, Capsule, Hull, Mesh, Room, Stairs };

/// A shape and its place: what scene objects and body parts have in common.
struct Form : Noted {
    Shape shape = Shape::Box;
    Vec3 position{0};
    Vec3 rotation{0};
    Vec3 size{1};
    double radius = 0.5;
    double height = 1;
    std::vector<Vec3> points;
    std::string file;
    double scale = 1;
    std::string part;
    double thickness = 0.2;
    std::optional<int> steps; ///< With none, there are as few as keep each within 0.2 m.
    bool mirror = false;      ///< A mesh's x is reversed.

    /// Returns whether `size` gives its lengths.
    [[nodiscard]] bool fillsSize() const {
        return shape == Shape::Box || shape == Shape::Room || shape == Shape::Stairs;
    }

    bool operator==(const Form&) const = default;
};

} // namespace sightline
