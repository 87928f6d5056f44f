#pragma once

#include "core/geometry/mesh.h"

namespace sightline {

/// A band of heights that holds one of a level's main floors.
struct Storey {
    double floor = 0;
    double low = -infinity;
    double high = infinity;

    [[nodiscard]] bool contains(double height) const { return height >= low && height < high; }
    bool operator==(const Storey&) const = default;
};

/// Returns the storeys from the lowest up. Together they cover every height, unless there is no floor.
std::vector<Storey> findStoreys(std::span<const Triangle> floor);

} // namespace sightline
