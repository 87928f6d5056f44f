#include "core/edit/machine_edits.h"

#include "core/model/schema/access.h"

namespace sightline {

std::vector<Path> breakpointsOf(const Machine& machine, const Path& path) {
    std::vector<Path> things;
    for (const auto& [name, state] : machine.states)
        if (state.breakpoint)
            things.push_back(path / "states" / name);
    forEachTransition(machine, path, [&](const Path& thing, const Transition& transition) {
        if (transition.breakpoint)
            things.push_back(thing);
    });
    for (std::size_t index = 0; index < machine.watches.size(); ++index)
        if (machine.watches[index].breakpoint)
            things.push_back(path / "watches" / index);
    return things;
}

Document withoutDebugging(Document document) {
    for (const std::string& name : document.machines.names()) {
        for (const Path& thing : breakpointsOf(document.machines.at(name), {"machines", name}))
            document = withDefault(document, thing / "breakpoint");
        if (!document.machines.at(name).watches.empty())
            document.machines.edit(name).watches.clear();
    }
    return document;
}

AddedThings withTransitionMoved(Document document, const Path& transition, int places) {
    Machine& machine = document.machines.edit(transition.key(1));
    std::vector<Transition>& list =
        transition.key(2) == "any" ? machine.any : machine.states.edit(transition.key(3)).transitions;
    const auto from = static_cast<std::ptrdiff_t>(*transition.position());
    const std::ptrdiff_t to = std::clamp<std::ptrdiff_t>(from + places, 0, std::ssize(list) - 1);
    Transition moved = std::move(list[static_cast<std::size_t>(from)]);
    list.erase(list.begin() + from);
    list.insert(list.begin() + to, std::move(moved));
    return {std::move(document), {transition.parent() / static_cast<std::size_t>(to)}};
}

bool patrols(const Machine& machine) {
    return std::ranges::any_of(machine.states,
                               [](const auto& state) { return state.value.behavior == Behavior::Patrol; });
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
