#include "core/edit/machine_edits.h"

#include "core/model/guards/guard.h"
#include "core/model/schema/access.h"
#include "core/model/state_chart.h"

namespace sightline {

std::vector<Path> breakpointsOf(const Machine& machine, const Path& path) {
    std::vector<Path> things;
    const StateChart chart{machine, path};
    for (const StateChart::Node& node : chart.states())
        if (node.state.breakpoint)
            things.push_back(node.path);
    for (const StateChart::Edge& edge : chart.transitions())
        if (edge.transition.breakpoint)
            things.push_back(edge.path);
    for (std::size_t index = 0; index < machine.watches.size(); ++index)
        if (machine.watches[index].breakpoint)
            things.push_back(path / "watches" / index);
    return things;
}

Document withoutDebugging(Document document) {
    const auto needsNoRun = [](const Watch& watch) {
        const auto names = namesInExpression(watch.expression);
        return std::ranges::none_of(names, [](std::string_view name) {
            const auto* sense = std::ranges::find(senseInfos, name, &SenseInfo::name);
            return sense != senseInfos.end() && isSensedOnDemand(static_cast<Sense>(sense - senseInfos.begin()));
        });
    };
    for (const std::string& name : document.machines.names()) {
        for (const Path& thing : breakpointsOf(document.machines.at(name), {"machines", name}))
            document = withDefault(document, thing / "breakpoint");
        if (!document.machines.at(name).watches.empty())
            std::erase_if(document.machines.edit(name).watches, needsNoRun);
    }
    return document;
}

std::vector<Transition>& transitionsToEdit(Document& document, const Path& owner) {
    Machine& machine = document.machines.edit(owner.key(1));
    return owner.size() == 2 ? machine.any : stateToEdit(machine, owner).transitions;
}

AddedThings withStateMoved(Document document, const Path& state, const Path& parent) {
    const Path moved = parent / "states" / state.name();
    if (moved == state || parent.startsWith(state))
        return {std::move(document), {state}};
    Machine& machine = document.machines.edit(state.key(1));
    const auto contentsOf = [&](const Path& holder) {
        State* inner = holder.size() == 2 ? nullptr : &stateToEdit(machine, holder);
        return inner ? std::tie(inner->states, inner->initial) : std::tie(machine.states, machine.initial);
    };
    State taken = stateToEdit(machine, state);
    const auto [siblings, initial] = contentsOf(state.first(state.size() - 2));
    const bool wasInitial = siblings.indexOf(initial).value_or(0) == siblings.indexOf(state.name());
    siblings.erase(*siblings.indexOf(state.name()));
    // If it goes into a sibling, what started in it still does.
    const bool staysInitial = wasInitial && parent.size() == state.size() && parent.parent() == state.parent();
    if (wasInitial)
        initial = staysInitial ? parent.name() : "";
    const auto [children, first] = contentsOf(parent);
    if (staysInitial && !children.empty())
        first = state.name();
    children.push_back({state.name(), std::move(taken)});
    return {std::move(document), {moved}};
}

AddedThings withTransitionMoved(Document document, const Path& transition, int places) {
    std::vector<Transition>& list = transitionsToEdit(document, transition.first(transition.size() - 2));
    const auto from = static_cast<std::ptrdiff_t>(*transition.position());
    const std::ptrdiff_t to = std::clamp<std::ptrdiff_t>(from + places, 0, std::ssize(list) - 1);
    Transition moved = std::move(list[static_cast<std::size_t>(from)]);
    list.erase(list.begin() + from);
    list.insert(list.begin() + to, std::move(moved));
    return {std::move(document), {transition.parent() / static_cast<std::size_t>(to)}};
}

bool patrols(const Machine& machine) {
    return std::ranges::any_of(StateChart{machine}.states(),
                               [](const StateChart::Node& node) { return node.state.behavior.has(Behavior::Patrol); });
}

Document withActorPatrolling(Document document, const std::string& scene, const std::string& actor) {
    std::string name = document.scenes.at(scene).actors.at(actor).machine;
    if (name.empty()) {
        name = freeName(document, {"machines"}, "patroller");
        document.scenes.edit(scene).actors.edit(actor).machine = name;
    }
    const std::string added = freeName(document, {"machines", name, "states"}, "patrol");
    Machine& machine = document.machines.edit(name);
    State patrol{.behavior = Behavior::Patrol};
    if (!machine.states.empty()) {
        auto& [firstName, first] = machine.states.edit(machine.initialIndex());
        // Others who share the machine and have no points stand there as they did before.
        if (first.behavior == Behavior::Idle) {
            first.behavior = Behavior::Patrol;
            return firstName == "idle" ? *renamed(document, {"machines", name, "states", "idle"}, added) : document;
        }
        patrol.transitions.push_back({.to = firstName, .when = "has_target"});
    }
    machine.states.edit(added) = std::move(patrol);
    machine.initial = added;
    return document;
}

} // namespace sightline
