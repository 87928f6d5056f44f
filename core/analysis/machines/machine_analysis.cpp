#include "core/analysis/machines/machine_analysis.h"

#include "core/analysis/machines/sense_history.h"
#include "core/analysis/machines/thinker_view.h"
#include "core/edit/machine_edits.h"
#include "core/model/things/thing_kind.h"

namespace sightline {
namespace {

MachineAnalysis::Series seriesOf(const SceneRun& run, NameId actor, const StateChart& chart,
                                 std::string_view expression) {
    const VariableHistory history{run, actor, chart};
    const auto guard = parseGuard(expression, history.starts());
    if (!guard || guard->terms.empty())
        return {guard ? "it is empty" : guard.error().cause};
    const RunInfo& info = run.recording.info();
    MachineAnalysis::Series series{.isTruthValued = guard->isTruthValued(guard->terms.size() - 1)};
    std::vector<double> terms;
    std::vector<double> variables(history.starts().size());
    for (std::size_t tick = 0; tick <= info.tickAt(infinity); ++tick) {
        for (const Guard::Term& term : guard->terms) {
            if (term.op != Guard::Op::Variable || term.variable >= variables.size())
                continue;
            const Event* change = history.lastChange(term.variable, info.timeOf(tick));
            variables[term.variable] = change ? change->as<AssignEvent>()->value : term.constant;
        }
        guard->holds(sensesAt(run.recording, actor, info.timeOf(tick)).value_or(Senses{}), terms, variables);
        series.values.push_back(terms.back());
    }
    return series;
}

void addWatchBreaks(std::vector<MachineAnalysis::Break>& breaks, const SceneRun& run, NameId actor,
                    const StateChart& chart, const Path& thing) {
    const Watch& watch = chart.machine().watches[*thing.position()];
    const std::vector<double> values = seriesOf(run, actor, chart, watch.expression).values;
    const auto isHit = [&](std::size_t tick) {
        return watch.onChange ? tick > 0 && values[tick] != values[tick - 1] : isTrue(values[tick]);
    };
    for (std::size_t tick = 0; tick < values.size(); ++tick)
        if (isHit(tick) && (tick == 0 || !isHit(tick - 1)))
            breaks.push_back({run.recording.info().timeOf(tick), actor, thing});
}

void addBreaks(std::vector<MachineAnalysis::Break>& breaks, const SceneRun& run, NameId actor,
               const StateChart& edited) {
    const Recording& recording = run.recording;
    const std::vector<Path> marked = breakpointsOf(edited.machine(), edited.path());
    if (marked.empty())
        return;
    const StateChart chart = chartOf(run, actor);
    const auto breakOnFirst = [&](double time, std::vector<Path> things, std::size_t innermost, std::size_t kept) {
        for (const std::size_t state : std::span{chart[innermost].chain}.subspan(kept))
            things.push_back(chart[state].path);
        if (const auto hit = std::ranges::find_first_of(things, marked); hit != things.end())
            breaks.push_back({time, actor, *hit});
    };
    breakOnFirst(0, {}, chart.innermostOf(StateChart::root), 0);
    for (const EventId id : recording.history<StateEvent>(actor)) {
        const StateEvent& change = *recording[id].as<StateEvent>();
        const std::size_t entered = *chart.find(recording.name(change.to));
        if (const auto taken = transitionOf(chart, recording.names(), change)) {
            const StateChart::Edge& edge = chart.transitions()[*taken];
            breakOnFirst(recording[id].time, {edge.path}, entered, chart.statesKeptBy(edge));
        } else {
            breakOnFirst(recording[id].time, {}, entered, 0);
        }
    }
    for (const Path& thing : marked)
        if (isIn(thing, ThingKind::Watch))
            addWatchBreaks(breaks, run, actor, edited, thing);
}

} // namespace

MachineAnalysis MachineAnalysis::of(const Setup& setup, const MachineAnalysis* earlier, const std::stop_token& stop) {
    const SceneRun& run = *setup.run;
    const bool isSameRun =
        earlier && earlier->setup.run == setup.run && earlier->setup.machine.name == setup.machine.name;
    MachineAnalysis analysis{setup, isSameRun ? earlier->coverage : Coverage::of(run, setup.machine.name)};
    const StateChart edited{setup.machine.value, {"machines", setup.machine.name}};
    const NameId thinker = run.recording.idOf(setup.thinker);
    for (const NameId actor : thinkersOf(run, setup.machine.name)) {
        if (stop.stop_requested())
            break;
        if (actor == thinker || setup.breaksForAll)
            addBreaks(analysis.breaks, run, actor, edited);
        if (actor == thinker)
            for (const Watch& watch : setup.machine.value.watches)
                analysis.watches.push_back(seriesOf(run, actor, edited, watch.expression));
    }
    std::ranges::stable_sort(analysis.breaks, {}, &Break::time);
    return analysis;
}

} // namespace sightline
