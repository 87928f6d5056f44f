#pragma once

#include "widgets/common/canvas.h"
#include "widgets/diagram/diagram_layout.h"

namespace sightline {

inline QPointF diagramPoint(const CanvasPointer& pointer) {
    return {pointer.at.x, pointer.at.y};
}

CanvasDrag movingState(const Document& before, const Diagram& diagram, const Diagram::Node& state,
                       const CanvasPointer& down);
/// Adds a transition to whichever state the pointer is over. It leads back to its own state only after leaving it.
CanvasDrag connectingState(const Document& before, const Diagram& diagram, const Diagram::Node& from);

/// With a new state, selected, at `position` or else placed automatically.
Edit withNewState(Document document, const Diagram& diagram, const std::string& machine, std::optional<Vec2> position);
/// With every state placed automatically.
Document withStatesTidied(Document document, const std::string& machine);

} // namespace sightline
