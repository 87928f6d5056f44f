#pragma once

#include "widgets/viewport/symbols.h"

#include <QRectF>

namespace sightline {

struct PlacedLabel {
    DrawList::Label label;
    QRectF box;
    QString shownText; ///< A long text is shortened, unless it is under the pointer.
};

/// Gives each label a place near its point, in order, where it covers no other label and no symbol. A label that finds
/// none is left out.
std::vector<PlacedLabel> placeLabels(std::span<const DrawList::Label> labels, std::span<const PlacedSymbol> symbols,
                                     const Camera& camera, std::span<const QRectF> covered);

/// Joins a label to its point, if it has had to stand off from it.
void drawLeader(QPainter& painter, const PlacedLabel& placed, const Camera& camera);

/// Shows in full the label under the pointer, or else the name of `symbol`, which may be null. The labels that it would
/// cover make way.
void expandHoveredLabel(std::vector<PlacedLabel>& labels, QPointF pointer, const PlacedSymbol* symbol, QSizeF screen);

} // namespace sightline
