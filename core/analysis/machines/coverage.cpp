#include "core/analysis/machines/coverage.h"

#include "core/analysis/machines/sense_history.h"
#include "core/edit/machine_edits.h"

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
    const StateChart chart{run.document.machines.findOrDefault(machineName), {"machines", machineName}};
    Coverage coverage;
    for (const StateChart::Node& node : chart.states())
        coverage.states.push_back({node.path});
    for (const StateChart::Edge& edge : chart.transitions())
        coverage.transitions.push_back({edge.path});

    for (const NameId actor : thinkersOf(run, machineName)) {
        std::span<const std::size_t> active;
        double since = 0;
        const auto stayUntil = [&](double time) {
            for (const std::size_t state : active)
                coverage.states[state].seconds += time - since;
            since = time;
        };
        const auto enter = [&](std::size_t innermost, std::size_t kept) {
            active = chart[innermost].chain;
            for (const std::size_t state : active.subspan(kept))
                countUse(coverage.states[state], since, actor);
        };
        enter(chart.innermostOf(StateChart::root), 0);
        for (const EventId id : recording.history<StateEvent>(actor)) {
            const StateEvent& change = *recording[id].as<StateEvent>();
            const auto taken = transitionOf(chart, recording.names(), change);
            stayUntil(recording[id].time);
            enter(*chart.find(recording.name(change.to)), taken ? chart.statesKeptBy(chart.transitions()[*taken]) : 0);
            if (taken)
                countUse(coverage.transitions[*taken], since, actor);
        }
        stayUntil(recording.info().duration);
        coverage.seconds += recording.info().duration;
        addFlickers(coverage.flickers, recording, actor);
    }
    return coverage;
}

} // namespace sightline
