#include "core/analysis/explain/explain_machine.h"

#include "core/ai/compiled_machine.h"
#include "core/analysis/explain/explain_actions.h"
#include "core/analysis/explain/explain_senses.h"
#include "core/base/text.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

using Phase = ThinkerView::Phase;

/// What a condition came to, after the number that decided it.
std::string conditionValue(const Guard& guard, std::size_t index, const std::vector<double>& values) {
    const Guard::Term& term = guard.terms[index];
    const std::string truth = fmt::to_string(isTrue(values[index]));
    if (term.op >= Guard::Op::Less && term.op <= Guard::Op::NotEqual) {
        const bool looksEqual = formatNumber(values[term.left]) == formatNumber(values[term.right]);
        return formatNumber(values[guard.constancy()[term.left] ? term.right : term.left], looksEqual ? 6 : 2) + "  " +
               truth;
    }
    return guard.isTruthValued(index) ? truth : formatNumber(values[index]);
}

void addOnce(Explanation& why, std::vector<Reason> reasons) {
    for (Reason& reason : reasons)
        if (std::ranges::count(why.reasons, reason) == 0)
            why.add(std::move(reason));
}

/// Returns the assignment that gave a variable its value, or else where that starts.
std::vector<Reason> variableReasons(const ThinkerView& view, const StateChart& chart, std::string_view name,
                                    EventId before = EventId::None) {
    const SceneRun& run = view.run;
    const VariableHistory history{run, view.actor, chart};
    const auto variable = history.starts().indexOf(name);
    const Event* event = variable ? history.lastChange(*variable, view.time, before) : nullptr;
    if (!event) {
        const Path owner = run.character(view.actor).variables.find(name) ? run.characterOf(view.actor) : chart.path();
        return {{fmt::format("{} is as it started", name), formatNumber(history.starts().findOrDefault(name)),
                 Tone::Dim, owner / "variables" / std::string{name}}};
    }
    const AssignEvent& change = *event->as<AssignEvent>();
    const StateChart writers = chartOf(run, change.actor);
    const StateChart::Step& step = writers.assignments()[change.assignment];
    return {{fmt::format("{} last changed {} at", run.nameOf(change.actor), name), clockText(event->time), Tone::Dim,
             step.path},
            {"by " + step.text, formatNumber(change.value), Tone::Accent, step.path}};
}

/// Each condition with its value, and what the actor saw, heard or remembered if that plays a part.
void addConditions(Explanation& why, const ThinkerView& view, std::size_t owner, const Guard& guard,
                   std::string_view text, const Path& field, const std::string& prefix) {
    const auto wordsOfTerm = [&](std::size_t index) {
        const Guard::Term& term = guard.terms[index];
        return std::string{trimmed(text.substr(term.begin, term.end - term.begin))};
    };
    std::vector<double> values;
    guard.holds(view.sensesOf(owner), values);
    if (values.empty())
        why.add(prefix + "it has no guard", "true", Tone::Good, field);
    for (const std::size_t index : guard.conditions())
        why.add(prefix + wordsOfTerm(index), conditionValue(guard, index, values),
                isTrue(values[index]) ? Tone::Good : Tone::Harm, field);
    for (const std::size_t index : guard.zeroDivisors(values))
        why.add("division by zero: " + wordsOfTerm(index), "0", Tone::Reduced, field);
    addOnce(why, senseReasons(view, owner, guard));
}

void addGuard(Explanation& why, const ThinkerView& view, std::size_t transition, const std::string& prefix = {}) {
    const StateChart::Edge& edge = view.chart.transitions()[transition];
    addConditions(why, view, edge.owner, *guardOf(view.chart, transition, view.variables), edge.transition.when,
                  edge.path / "when", prefix);
}

/// It adds who changed each variable that the guard names.
void addGuardInFull(Explanation& why, const ThinkerView& view, std::size_t transition) {
    addGuard(why, view, transition);
    const EventId before = view.changesNow ? view.run.recording.idOf(*view.lastChange) : EventId::None;
    for (const std::string_view name : namesInExpression(view.chart.transitions()[transition].transition.when))
        if (view.variables.find(name) && !view.chart.assignments().empty())
            addOnce(why, variableReasons(view, view.chart, name, before));
}

std::string nameOfOwner(const StateChart& chart, std::size_t owner) {
    return owner == StateChart::root ? "any state" : chart[owner].name;
}

Reason shieldReason(const ThinkerView& view) {
    const StateChart::Node& shield = view.chart[view.chart.trialIn(view.innermost).shield];
    return {shield.name + " cannot be interrupted", {}, Tone::Harm, shield.path / "interruptible"};
}

/// Returns when a thinker next enters a state.
std::optional<double> nextEntry(const ThinkerView& view, std::size_t state) {
    const Recording& recording = view.run.recording;
    for (const EventId id : recording.history<StateEvent>(view.actor))
        if (recording[id].time > view.time &&
            view.chart.holds(state, *view.chart.find(recording.name(recording[id].as<StateEvent>()->to))))
            return recording[id].time;
    return std::nullopt;
}

} // namespace

Explanation explainChange(const SceneRun& run, const Event& change) {
    const StateEvent& detail = *change.as<StateEvent>();
    if (detail.isRestart)
        return {fmt::format("Why {} → {}", run.nameOf(detail.from), run.nameOf(detail.to)),
                {{run.nameOf(detail.actor) + " respawned, so its machine started again at", clockText(change.time),
                  Tone::Dim, Path{"scenes", run.recording.info().scene, "match", "respawn"}}}};
    const ThinkerView view = *ThinkerView::at(run, detail.actor, change.time, Phase::Deciding);
    const std::size_t transition = *transitionOf(view.chart, run.recording.names(), detail);
    const StateChart::Edge& edge = view.chart.transitions()[transition];
    Explanation why{fmt::format("Why {} → {}", run.nameOf(detail.from), run.nameOf(detail.to))};
    why.add(run.nameOf(detail.actor) + " took it at", clockText(change.time), Tone::Dim, edge.path);
    if (edge.owner != StateChart::root && edge.owner != view.innermost)
        why.add("it is a transition of", view.chart[edge.owner].name, Tone::Dim, edge.path);
    addGuardInFull(why, view, transition);
    if (const std::size_t to = *view.chart.find(run.nameOf(detail.to)); to != *edge.target) {
        const bool resumes = to != view.chart.innermostOf(*edge.target);
        why.add(edge.transition.to + (resumes ? " resumes in" : " starts in"), run.nameOf(detail.to), Tone::Dim,
                view.chart[*edge.target].path / (resumes ? "history" : "initial"));
    }
    return why;
}

Explanation explainState(const SceneRun& run, NameId actor, double time) {
    const auto view = ThinkerView::at(run, actor, time, Phase::Decided);
    if (!view)
        return {};
    if (view->changesNow)
        return explainChange(run, *view->lastChange);
    const StateChart& chart = view->chart;
    Explanation why{fmt::format("{} stays in {}", run.nameOf(actor), chart.chainText(chart[view->innermost]))};
    if (const Event* change = view->lastChange)
        why.add("came from " + run.nameOf(change->as<StateEvent>()->from), clockText(change->time), Tone::Dim,
                transitionOf(run, *change->as<StateEvent>()));
    else
        why.add("it starts here", Tone::Dim, chart.path() / "initial");
    why.addAll(actionReasons(*view));
    // The innermost state's own come first, since they are the likeliest to be asked about.
    const StateChart::Trial trial = chart.trialIn(view->innermost);
    std::vector<std::size_t> tried{trial.edges.begin() + static_cast<std::ptrdiff_t>(trial.first), trial.edges.end()};
    std::ranges::stable_sort(tried, std::greater{},
                             [&](std::size_t edge) { return chart.transitions()[edge].owner + 1; });
    for (const std::size_t edge : tried)
        addGuard(why, *view, edge, "→ " + chart.transitions()[edge].transition.to + ": ");
    return why;
}

Explanation explainOtherState(const SceneRun& run, NameId actor, const std::string& state, double time) {
    const auto view = ThinkerView::at(run, actor, time, Phase::Decided);
    const auto wanted = view ? view->chart.find(state) : std::nullopt;
    if (!wanted || view->chart.holds(*wanted, view->innermost))
        return explainState(run, actor, time);
    const StateChart& chart = view->chart;
    const StateChart::Node& present = chart[view->innermost];
    Explanation why{fmt::format("Why not {}?", state),
                    {{run.nameOf(actor) + " is in", chart.chainText(present), Tone::Dim, present.path}}};
    for (std::size_t index = 0; index < chart.transitions().size(); ++index) {
        const StateChart::Edge& edge = chart.transitions()[index];
        const bool leadsIn = chart.holds(*wanted, chart.innermostOf(*edge.target)) &&
                             (edge.target == wanted || !chart.holds(*wanted, edge.owner));
        const std::string from = "from " + nameOfOwner(chart, edge.owner);
        if (leadsIn && view->tries(index))
            addGuard(why, *view, index, from + ": ");
        else if (leadsIn)
            why.add(from, "not tried", Tone::Dim, edge.path / "when");
        if (leadsIn && !view->tries(index) && chart.holds(edge.owner, view->innermost))
            addOnce(why, {shieldReason(*view)});
    }
    if (const auto next = nextEntry(*view, *wanted))
        why.add("it is next entered at", clockText(*next), Tone::Good, chart[*wanted].path);
    else
        why.add("it is not entered later in this run", Tone::Reduced, chart[*wanted].path);
    return why;
}

Explanation explainTransition(const SceneRun& run, NameId actor, const Path& transition, double time) {
    const auto view = ThinkerView::at(run, actor, time, Phase::Deciding);
    const auto asked = view ? view->chart.findTransition(transition) : std::nullopt;
    if (!asked)
        return {};
    const StateChart& chart = view->chart;
    const StateChart::Edge& edge = chart.transitions()[*asked];
    const StateEvent* change = view->lastChange ? view->lastChange->as<StateEvent>() : nullptr;
    const auto taken = change ? transitionOf(chart, run.recording.names(), *change) : std::nullopt;
    const bool isOwnerActive = chart.holds(edge.owner, view->innermost);
    if (taken == asked && (view->changesNow || edge.owner == StateChart::root || !isOwnerActive))
        return explainChange(run, *view->lastChange);

    const ThinkerView after = *ThinkerView::at(run, actor, time, Phase::Decided);
    const StateChart::Node& present = chart[after.innermost];
    Explanation why{fmt::format("Why not {} → {}?",
                                chart[edge.owner == StateChart::root ? view->innermost : edge.owner].name,
                                edge.transition.to)};
    if (!isOwnerActive && chart.holds(edge.owner, after.innermost)) {
        why.add("it entered " + chart[edge.owner].name + " only in this tick", Tone::Harm,
                chart.transitions()[*taken].path);
        addGuardInFull(why, after, *asked);
        return why;
    }
    if (!isOwnerActive) {
        why.add(run.nameOf(actor) + " is in another state", chart.chainText(present), Tone::Harm, present.path);
    } else if (!view->tries(*asked)) {
        why.add(shieldReason(*view));
    } else if (view->changesNow && taken < asked) { // The chart lists them in the order in which they are tried.
        const StateChart::Edge& winner = chart.transitions()[*taken];
        why.add(winner.owner == edge.owner || winner.owner == StateChart::root
                    ? "an earlier transition won, to"
                    : chart[winner.owner].name + " is asked first, and went to",
                winner.transition.to, Tone::Harm, winner.path);
    }
    addGuardInFull(why, *view, *asked);
    return why;
}

Explanation explainVariable(const SceneRun& run, NameId actor, const std::string& variable, double time) {
    const auto view = ThinkerView::at(run, actor, time, Phase::Decided);
    if (!view || !view->variables.find(variable))
        return {};
    return {fmt::format("{}'s {} is {}", run.nameOf(actor), variable, formatNumber(view->variables.at(variable))),
            variableReasons(*view, view->chart, variable)};
}

Explanation explainWatch(const SceneRun& run, NameId actor, const Path& watch, std::string_view expression,
                         double time) {
    const auto view = ThinkerView::at(run, actor, time, Phase::Deciding);
    if (!view)
        return {};
    Machine watched = view->chart.machine();
    watched.watches = {{.expression = std::string{expression}}};
    const StateChart chart{std::move(watched), view->chart.path()};
    const Named<double> variables = VariableHistory{run, actor, chart}.at(view->time);
    Explanation why{fmt::format("{} at {}", run.nameOf(actor), clockText(time))};
    const auto guard = parseGuard(expression, variables);
    if (!guard)
        return {why.title, {{guard.error().cause, {}, Tone::Harm, watch / "expression"}}};
    addConditions(why, *view, StateChart::root, *guard, expression, watch / "expression", {});
    for (const std::string_view name : namesInExpression(expression))
        if (variables.find(name))
            addOnce(why, variableReasons(*view, chart, name));
    return why;
}

} // namespace sightline
