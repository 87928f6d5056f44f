#pragma once

#include "core/analysis/playtest/player_floor.h"

namespace sightline {

/// A clear line between the eyes of two who stand on the floor.
struct Sightline {
    std::array<Vec3, 2> feet{};

    [[nodiscard]] double metres() const { return glm::distance(feet[0], feet[1]); }
};

/// Returns the longest from one zone into another, and up to `count` in all that are well apart. A zone that is null
/// stands for the whole of the floor that can be reached.
std::vector<Sightline> longestSightlines(const PlayerFloor& floor, const Marker* from, const Marker* into,
                                         std::size_t count, const std::stop_token& stop);

} // namespace sightline
