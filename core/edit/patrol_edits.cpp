#include "core/edit/patrol_edits.h"

#include "core/edit/thing_edits.h"

namespace sightline {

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
