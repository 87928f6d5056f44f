#include "widgets/diagram/diagram_tools.h"

#include "core/edit/thing_edits.h"

namespace sightline {
namespace {

Vec2 onDiagramGrid(Vec2 place) {
    return {snapped(place.x, 2), snapped(place.y, 2)};
}

std::optional<Vec2>& positionOf(Document& document, const Diagram::Node& node) {
    Machine& machine = document.machines.edit(node.thing.key(1));
    return node.isAnyState() ? machine.anyPosition : machine.states.edit(node.thing.name()).position;
}

/// Holds every state where it is now, since any change by hand would move those that are placed automatically.
Document withStatesPinned(Document document, const Diagram& diagram) {
    for (const Diagram::Node& node : diagram.nodes)
        positionOf(document, node) = Vec2{node.box.center().x(), node.box.center().y()};
    return document;
}

} // namespace

CanvasDrag movingState(const Document& before, const Diagram& diagram, const Diagram::Node& state,
                       const CanvasPointer& down) {
    const Vec2 grip = Vec2{state.box.center().x(), state.box.center().y()} - down.at;
    return {QObject::tr("Move state"),
            [pinned = withStatesPinned(before, diagram), state, grip](const CanvasPointer& now) {
                Document document = pinned;
                positionOf(document, state) = onDiagramGrid(now.at + grip);
                return document;
            }};
}

CanvasDrag connectingState(const Document& before, const Diagram& diagram, const Diagram::Node& from) {
    return {QObject::tr("Add transition"), [before, diagram, from, hasLeft = false](const CanvasPointer& now) mutable {
                const Diagram::Node* to = diagram.nodeAt(diagramPoint(now));
                hasLeft = hasLeft || !to || to->thing != from.thing;
                if (!to || to->isAnyState() || !hasLeft)
                    return Edit{before, Selection{from.thing}};
                Document document = withStatesPinned(before, diagram);
                Machine& machine = document.machines.edit(from.thing.key(1));
                std::vector<Transition>& list =
                    from.isAnyState() ? machine.any : machine.states.edit(from.thing.name()).transitions;
                const Path added = from.thing / (from.isAnyState() ? "any" : "transitions") / list.size();
                list.push_back({.to = to->thing.name()});
                return Edit{std::move(document), Selection{added}};
            }};
}

Edit withNewState(Document document, const Diagram& diagram, const std::string& machine, std::optional<Vec2> position) {
    document = withStatesPinned(std::move(document), diagram);
    const Path states{"machines", machine, "states"};
    const std::string name = freeName(document, states, "state");
    document.machines.edit(machine).states.edit(name).position =
        position ? std::optional{onDiagramGrid(*position)} : std::nullopt;
    return {std::move(document), Selection{states / name}};
}

Document withStatesTidied(Document document, const std::string& machine) {
    document.machines.edit(machine).anyPosition.reset();
    Named<State>& states = document.machines.edit(machine).states;
    for (std::size_t index = 0; index < states.size(); ++index)
        states.edit(index).value.position.reset();
    return document;
}

} // namespace sightline
