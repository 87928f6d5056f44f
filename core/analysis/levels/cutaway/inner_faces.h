#pragma once

#include "core/analysis/levels/cutaway/cutaway.h"
#include "core/analysis/levels/cutaway/player_space.h"

namespace sightline {

/// A face that is drawn, and the height at which it was cut if it is a wall.
struct InnerFace {
    Cutaway::Face face;
    double top = infinity;
};

/// Returns the parts of some objects' faces that border the space where players are. In a level that is not enclosed,
/// the faces that belong to no room are all kept as they are, with no `front`.
std::vector<InnerFace> findInnerFaces(std::span<const std::size_t> objects, const Structure& structure,
                                      const PlayerSpace& reached, bool isEnclosed, const JobContext& job);

/// Returns the top of the highest patch from which an object can be touched, or minus infinity.
double topBeside(std::size_t object, const Structure& structure, const PlayerSpace& reached);

/// Returns the space of the patches that are indoors.
PlayerSpace indoorsOf(const PlayerSpace& reached, const Structure& structure);

} // namespace sightline
