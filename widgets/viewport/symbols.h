#pragma once

#include "widgets/viewport/camera.h"
#include "widgets/viewport/draw_list.h"

class QPainter;

/// The small pictures that stand for things in a 3D view, and keep their size on the screen.
namespace sightline {

/// In pixels.
inline constexpr double symbolRadius = 10;

struct PlacedSymbol {
    const DrawList::Symbol* symbol = nullptr;
    QPointF center;
};

/// Returns the symbols that are on the screen, with the nearest last. They point into `list`.
std::vector<PlacedSymbol> placeSymbols(const DrawList& list, const Camera& camera);

/// A symbol that `isCovered` by the level is drawn smaller and fainter.
void drawSymbol(QPainter& painter, const PlacedSymbol& placed, const Camera& camera, bool isCovered);

} // namespace sightline
