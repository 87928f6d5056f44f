#pragma once

#include "widgets/diagram/diagram_layout.h"

namespace sightline {

/// Returns the part of a node that a label should not hide: all of it, or the header of an open one.
QRectF faceOf(const Diagram::Node& node);

/// Slides each label along its arrow to where it hides least. They are `scale` times their usual size, so that they
/// can be read in a view that is zoomed out, and keep within `area` if they can.
void placeLabels(Diagram& diagram, double scale, const QRectF& area);

} // namespace sightline
