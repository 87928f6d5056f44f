#include "core/analysis/machines/machine_analysis.h"

#include "core/analysis/machines/sense_history.h"
#include "core/edit/machine_edits.h"
#include "core/model/things/thing_kind.h"

namespace sightline {
namespace {

MachineAnalysis::Series seriesOf(const SceneRun& run, NameId actor, std::string_view expression) {
    const auto guard = parseGuard(expression, run.character(actor).variables);
    if (!guard || guard->terms.empty())
        return {guard ? "it is empty" : guard.error().cause};
    const RunInfo& info = run.recording.info();
    MachineAnalysis::Series series{.isTruthValued = guard->isTruthValued(guard->terms.size() - 1)};
    std::vector<double> terms;
    for (std::size_t tick = 0; tick <= info.tickAt(infinity); ++tick) {
        guard->holds(sensesAt(run.recording, actor, info.timeOf(tick)).value_or(Senses{}), terms);
        series.values.push_back(terms.back());
    }
    return series;
}

void addBreaks(std::vector<MachineAnalysis::Break>& breaks, const MachineAnalysis::Setup& setup, NameId actor) {
    const SceneRun& run = *setup.run;
    const Recording& recording = run.recording;
    const Path machine{"machines", setup.machine.name};
    const std::vector<Path> marked = breakpointsOf(setup.machine.value, machine);
    if (marked.empty())
        return;
    if (const Path first = machine / "states" / recording.name(recording.statusAt(actor, -1)->state);
        std::ranges::count(marked, first) > 0)
        breaks.push_back({0, actor, first});
    for (const EventId id : recording.history<StateEvent>(actor)) {
        const StateEvent& change = *recording[id].as<StateEvent>();
        const std::array things{transitionOf(run, change), machine / "states" / recording.name(change.to)};
        if (const auto* hit = std::ranges::find_first_of(things, marked); hit != things.end())
            breaks.push_back({recording[id].time, actor, *hit});
    }
    for (const Path& thing : marked) {
        if (!isIn(thing, ThingKind::Watch))
            continue;
        const auto values = seriesOf(run, actor, setup.machine.value.watches[*thing.position()].expression).values;
        for (std::size_t tick = 0; tick < values.size(); ++tick)
            if (isTrue(values[tick]) && (tick == 0 || !isTrue(values[tick - 1])))
                breaks.push_back({recording.info().timeOf(tick), actor, thing});
    }
}

} // namespace

MachineAnalysis MachineAnalysis::of(const Setup& setup, const MachineAnalysis* earlier, const std::stop_token& stop) {
    const SceneRun& run = *setup.run;
    const bool isSameRun =
        earlier && earlier->setup.run == setup.run && earlier->setup.machine.name == setup.machine.name;
    MachineAnalysis analysis{setup, isSameRun ? earlier->coverage : Coverage::of(run, setup.machine.name)};
    const NameId thinker = run.recording.idOf(setup.thinker);
    for (const NameId actor : thinkersOf(run, setup.machine.name)) {
        if (stop.stop_requested())
            break;
        if (actor == thinker || setup.breaksForAll)
            addBreaks(analysis.breaks, setup, actor);
        if (actor == thinker)
            for (const Watch& watch : setup.machine.value.watches)
                analysis.watches.push_back(seriesOf(run, actor, watch.expression));
    }
    std::ranges::stable_sort(analysis.breaks, {}, &Break::time);
    return analysis;
}

} // namespace sightline
