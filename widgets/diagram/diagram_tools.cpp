#include "widgets/diagram/diagram_tools.h"

#include "core/edit/machine_edits.h"
#include "widgets/diagram/state_boxes.h"
#include "widgets/diagram/state_placing.h"

#include <ranges>

namespace sightline {
namespace {

/// Returns the position that puts a state's origin at a point, inside a state or at the top of the machine.
Vec2 positionAt(const Diagram& diagram, const Path& parent, QPointF point) {
    const Diagram::Node* outer = parent.size() > 2 ? diagram.nodeOf(parent) : nullptr;
    if (outer && outer->state.states.empty())
        return Vec2{0};
    const QPointF offset = point - (outer ? outer->origin : QPointF{});
    return {snapped(offset.x(), 2), snapped(offset.y(), 2)};
}

/// A state that has taken in another shows it, and pushes its neighbours aside.
Document withRoomMade(Document document, const Path& added) {
    Machine& machine = document.machines.edit(added.key(1));
    if (added.size() > 4)
        stateToEdit(machine, added.first(added.size() - 2)).folded = false;
    machine = withRoomFor(machine, added);
    return document;
}

/// Returns the state that one which is dragged to a point would be in, or else the machine.
Path parentAt(const Diagram& diagram, const Path& state, QPointF point) {
    constexpr double slack = 24; // So that its own box can be widened a little at a time.
    for (const Diagram::Node& node : diagram.nodes | std::views::reverse) {
        const double grown = state.startsWith(node.thing) ? slack : -6;
        if (!node.isAnyState() && !node.thing.startsWith(state) &&
            node.box.adjusted(-grown, -grown, grown, grown).contains(point))
            return node.thing;
    }
    return state.first(2);
}

} // namespace

CanvasDrag movingState(const Document& pinned, const Diagram& diagram, const Diagram::Node& state,
                       const CanvasPointer& down) {
    return {QObject::tr("Move state"),
            [pinned, diagram, thing = state.thing,
             grip = state.origin - diagramPoint(down)](const CanvasPointer& now) -> Edit {
                Document document = pinned;
                if (thing.size() == 2) {
                    document.machines.edit(thing.name()).anyPosition =
                        positionAt(diagram, thing, diagramPoint(now) + grip);
                    return document;
                }
                const Path parent = now.modifiers.testFlag(Qt::ShiftModifier)
                                        ? thing.first(thing.size() - 2)
                                        : parentAt(diagram, thing, diagramPoint(now));
                auto [moved, things] = withStateMoved(std::move(document), thing, parent);
                stateToEdit(moved.machines.edit(thing.key(1)), things.front()).position =
                    positionAt(diagram, parent, diagramPoint(now) + grip);
                return {things.front() == thing ? moved : withRoomMade(moved, things.front()), things};
            }};
}

CanvasDrag connectingState(const Document& before, const Document& pinned, const Diagram& diagram,
                           const Diagram::Node& from) {
    return {QObject::tr("Add transition"),
            [before, pinned, diagram, from = from.thing, hasLeft = false](const CanvasPointer& now) mutable {
                const Diagram::Node* to = diagram.nodeAt(diagramPoint(now));
                hasLeft = hasLeft || !to || to->thing != from;
                if (!to || to->isAnyState() || !hasLeft)
                    return Edit{before, Selection{from}};
                Document document = pinned;
                std::vector<Transition>& list = transitionsToEdit(document, from);
                const Path added = from / (from.size() == 2 ? "any" : "transitions") / list.size();
                list.push_back({.to = to->thing.name()});
                return Edit{std::move(document), Selection{added}};
            }};
}

Edit withNewState(Document pinned, const Diagram& diagram, const Path& parent, std::optional<QPointF> point) {
    const Path added = parent / "states" / freeName(pinned, parent / "states", "state");
    const Diagram::Node* outer = parent.size() > 2 ? diagram.nodeOf(parent) : nullptr;
    if (outer && !point)
        point = isOpen(outer->state) ? QPointF{outer->box.center().x(), outer->box.bottom() + 50} : outer->origin;
    stateToEdit(pinned.machines.edit(parent.key(1)), added).position =
        point ? std::optional{positionAt(diagram, parent, *point)} : std::nullopt;
    return {outer ? withRoomMade(std::move(pinned), added) : pinned, Selection{added}};
}

Document withFoldToggled(Document pinned, const Path& state) {
    Machine& machine = pinned.machines.edit(state.key(1));
    bool& folded = stateToEdit(machine, state).folded;
    folded = !folded;
    if (!folded)
        machine = withRoomFor(machine, state);
    return pinned;
}

Document withStatesTidied(Document document, const std::string& machine) {
    document.machines.edit(machine).anyPosition.reset();
    editEachState(document.machines.edit(machine).states,
                  [](std::string& /*name*/, State& state) { state.position.reset(); });
    return document;
}

} // namespace sightline
