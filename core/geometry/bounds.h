#pragma once

#include "core/base/math.h"

#include <array>

namespace sightline {

/// An upright box. It starts empty.
struct Bounds {
    Vec3 low{infinity};
    Vec3 high{-infinity};

    static Bounds around(Vec3 center, Vec3 reach) { return {center - reach, center + reach}; }
    static Bounds of(const auto& points) {
        Bounds bounds;
        for (const Vec3 point : points)
            bounds.include({point, point});
        return bounds;
    }

    void include(const Bounds& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }

    [[nodiscard]] bool isEmpty() const { return low.x > high.x; }
    [[nodiscard]] Vec3 center() const { return (low + high) / 2.0; }
    [[nodiscard]] Vec3 half() const { return (high - low) / 2.0; }
    [[nodiscard]] Bounds grown(double margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] bool contains(Vec3 point) const { return overlaps({point, point}); }
    [[nodiscard]] bool overlaps(const Bounds& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z && other.low.z <= high.z &&
               low.y <= other.high.y && other.low.y <= high.y;
    }
    [[nodiscard]] std::array<Vec3, 8> corners() const {
        std::array<Vec3, 8> all{};
        for (unsigned index = 0; index < all.size(); ++index)
            all[index] = glm::mix(low, high, glm::bvec3{index & 1U, index & 2U, index & 4U});
        return all;
    }
};

} // namespace sightline
