#pragma once

#include "core/model/noted.h"

#include <cstdint>

namespace sightline {

enum class Shape : std::uint8_t { Box, Sphere, Cylinder, Capsule, Hull, Mesh };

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

    bool operator==(const Form&) const = default;
};

} // namespace sightline
