#include "core/analysis/machines/coverage.h"

#include "core/analysis/machines/sense_history.h"
#include "core/edit/machine_edits.h"

#include <map>

namespace sightline {
namespace {

void addFlickers(std::vector<Coverage::Flicker>& flickers, const Recording& recording, NameId actor) {
    // A slow scene flickers by the tick.
    const double longest = std::max(Coverage::Flicker::longestStay, 1 / recording.info().tickRate) + tolerance;
    const auto undoes = [&](EventId earlier, EventId later) {
        const StateEvent& first = *recording[earlier].as<StateEvent>();
        return first.from != first.to && recording[later].as<StateEvent>()->to == first.from &&
               recording[later].time - recording[earlier].time <= longest;
    };
    const auto changes = recording.history<StateEvent>(actor);
    for (auto first = changes.begin(); first != changes.end();) {
        auto last = std::adjacent_find(first, changes.end(), std::not_fn(undoes));
        last = last == changes.end() ? std::prev(last) : last;
        if (const auto count = static_cast<std::size_t>(last - first) + 1; count >= Coverage::Flicker::leastChanges)
            flickers.push_back({*first, recording[*last].time, count});
        first = std::next(last);
    }
}

void countUse(Coverage::Use& use, double time, NameId actor) {
    ++use.count;
    if (time < use.first) {
        use.first = time;
        use.firstBy = actor;
    }
}

} // namespace

Coverage Coverage::of(const SceneRun& run, const std::string& machineName) {
    const Recording& recording = run.recording;
    const Machine& machine = run.document.machines.findOrDefault(machineName);
    const Path path{"machines", machineName};
    Coverage coverage;
    std::map<Path, std::size_t> places;
    for (const auto& state : machine.states)
        coverage.states.push_back({path / "states" / state.name});
    forEachTransition(machine, path, [&](const Path& thing, const Transition& /*transition*/) {
        places[thing] = coverage.transitions.size();
        coverage.transitions.push_back({thing});
    });

    for (const NameId actor : thinkersOf(run, machineName)) {
        Use* state = &coverage.states[machine.initialIndex()];
        double since = 0;
        countUse(*state, 0, actor);
        for (const EventId id : recording.history<StateEvent>(actor)) {
            const StateEvent& change = *recording[id].as<StateEvent>();
            const double time = recording[id].time;
            state->seconds += time - std::exchange(since, time);
            state = &coverage.states[*machine.states.indexOf(recording.name(change.to))];
            countUse(*state, time, actor);
            countUse(coverage.transitions[places.at(transitionOf(run, change))], time, actor);
        }
        state->seconds += recording.info().duration - since;
        coverage.seconds += recording.info().duration;
        addFlickers(coverage.flickers, recording, actor);
    }
    return coverage;
}

} // namespace sightline
