#pragma once

#include "core/analysis/levels/cutaway/inner_faces.h"

namespace sightline {

/// What is drawn along the borders of a face.
struct Borders {
    std::vector<Cutaway::Edge> edges;
    std::vector<Cutaway::Face> caps;
    std::vector<Cutaway::Shade> shades;
};

/// Finds where a face ends or turns, and not only goes on as another. A wall also gets a cap where it is cut, a kerb at
/// its foot, and shade in its corners.
Borders bordersOf(const InnerFace& inner, const Structure& structure);

/// Returns the face that closes the top of a pillar where it is cut, if the faces of one object are those of a pillar.
std::optional<Cutaway::Face> pillarCapOf(std::span<const InnerFace* const> faces, const Structure& structure);

} // namespace sightline
