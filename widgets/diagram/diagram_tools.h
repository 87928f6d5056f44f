#pragma once

#include "widgets/common/canvas.h"
#include "widgets/diagram/diagram_layout.h"

namespace sightline {

inline QPointF diagramPoint(const CanvasPointer& pointer) {
    return {pointer.at.x, pointer.at.y};
}

// Any change by hand would move the states that are placed automatically. So each of these takes a document in which
// every state is held where the diagram has it.

/// A state that is dropped on another goes into it, and one that is dragged out of its own leaves that, unless Shift is
/// held.
CanvasDrag movingState(const Document& pinned, const Diagram& diagram, const Diagram::Node& state,
                       const CanvasPointer& down);
/// Adds a transition to whichever state the pointer is over. It leads back to its own state only after leaving it.
CanvasDrag connectingState(const Document& before, const Document& pinned, const Diagram& diagram,
                           const Diagram::Node& from);

/// With a new state, selected, in a state or at the top of a machine. With no point it is placed automatically.
Edit withNewState(Document pinned, const Diagram& diagram, const Path& parent, std::optional<QPointF> point);
/// With a state folded or unfolded.
Document withFoldToggled(Document pinned, const Path& state);
/// With every state placed automatically.
Document withStatesTidied(Document document, const std::string& machine);

} // namespace sightline
