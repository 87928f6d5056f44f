#include "core/analysis/machines/thinker_view.h"

#include "core/model/guards/variables.h"

#include <ranges>

namespace sightline {

VariableHistory::VariableHistory(const SceneRun& run, NameId actor, const StateChart& chart)
    : m_recording(&run.recording), m_starts(variablesOf(chart, run.character(actor).variables)) {
    for (const auto& variable : m_starts)
        m_stores.push_back(run.recording.idOf(storeOf({run.nameOf(actor), run.actor(actor)}, variable.name)));
}

const Event* VariableHistory::lastChange(std::size_t variable, double time, EventId before) const {
    for (const EventId id : m_recording->history<AssignEvent>(m_stores[variable], time) | std::views::reverse)
        if (const Event& event = (*m_recording)[id];
            id < before && (event.time < time - tolerance || !event.as<AssignEvent>()->isSeenLater))
            return &event;
    return nullptr;
}

Named<double> VariableHistory::at(double time, EventId before) const {
    Named<double> values = m_starts;
    for (std::size_t index = 0; index < values.size(); ++index)
        if (const Event* change = lastChange(index, time, before))
            values.edit(index).value = change->as<AssignEvent>()->value;
    return values;
}

std::optional<ThinkerView> ThinkerView::at(const SceneRun& run, NameId actor, double time, Phase phase) {
    const Recording& recording = run.recording;
    const auto senses = sensesAt(recording, actor, time);
    if (!senses)
        return std::nullopt;
    const double now = recording.info().timeOf(recording.info().tickAt(time));
    const Event& event = *recording.latest<ThinkEvent>(actor, now);
    const ThinkEvent& thought = *event.as<ThinkEvent>();
    ThinkerView view{run, actor, now, chartOf(run, actor)};
    view.innermost = *view.chart.find(run.nameOf(thought.state));
    view.lastChange = recording.latest<StateEvent>(actor, now);
    view.changesNow = view.lastChange && view.lastChange->time >= now - tolerance;
    view.senses = *senses;
    view.standings = thought.outer;
    view.standings.push_back({now - view.senses[Sense::Time], view.senses[Sense::Arrived] != 0,
                              view.senses[Sense::NoPath] != 0, view.senses[Sense::Done] != 0});
    const bool isAfterChange = view.changesNow && phase == Phase::Decided;
    view.variables = VariableHistory{run, actor, view.chart}.at(
        now, view.changesNow && !isAfterChange ? recording.idOf(*view.lastChange) : EventId::None);
    if (isAfterChange) {
        const StateEvent& change = *view.lastChange->as<StateEvent>();
        view.innermost = *view.chart.find(run.nameOf(change.to));
        const auto taken = transitionOf(view.chart, recording.names(), change);
        view.standings.resize(taken ? view.chart.statesKeptBy(view.chart.transitions()[*taken]) : 0);
        view.standings.resize(view.chart[view.innermost].chain.size(), {.enteredAt = now});
        view.standings.back().putInto(view.senses, now);
    }
    return view;
}

Senses ThinkerView::sensesOf(std::size_t state) const {
    Senses own = senses;
    if (state != StateChart::root && state != innermost && chart.holds(state, innermost))
        standings[chart[state].depth()].putInto(own, time);
    return own;
}

bool ThinkerView::tries(std::size_t transition) const {
    const StateChart::Trial trial = chart.trialIn(innermost);
    return std::ranges::count(std::span{trial.edges}.subspan(trial.first), transition) > 0;
}

} // namespace sightline
