#pragma once

#include "core/model/schema/properties.h"

namespace sightline {

/// Returns a thing's fields that have a Spatial trait. A list gives its entries.
std::vector<Property> spatialFieldsOf(const Document& document, const Path& thing);

/// Where a thing is, by those of its Spatial fields that have an effect.
struct Location {
    struct Point {
        Path field;
        Vec3 at{0};
    };
    std::vector<Point> points; ///< There is at least one.
    std::optional<Vec3> rotation;
    std::optional<Vec3> size;
    std::optional<Vec3> zone;
    Path sizeField;
    Path zoneField; ///< It is not empty if the thing could have a zone.

    /// Returns nothing for a thing that has no point.
    static std::optional<Location> of(const Document& document, const Path& thing);

    [[nodiscard]] Vec3 middle() const { return (points.front().at + points.back().at) / 2.0; }
    [[nodiscard]] Mat3 axes() const { return rotation ? rotationMatrix(*rotation) : Mat3{1}; }
};

} // namespace sightline
