#include "core/analysis/explain/explain_machine.h"

#include "core/analysis/explain/explain_senses.h"
#include "core/analysis/machines/sense_history.h"
#include "core/base/text.h"
#include "core/edit/machine_edits.h"
#include "core/model/guards/guard.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

struct DecisionExplainer {
    const SceneRun& run;
    NameId actor;
    double time;
    Senses senses;

    [[nodiscard]] const Machine& machine() const {
        return run.document.machines.findOrDefault(run.actor(actor).machine);
    }
};

const Transition* transitionAt(const Machine& machine, const Path& path) {
    const auto& list = listHolding(machine, path);
    return path.position() && *path.position() < list.size() ? &list[*path.position()] : nullptr;
}

bool isOfThisTick(const Recording& recording, const Event* change, double time) {
    return change && recording.info().tickAt(change->time) == recording.info().tickAt(time);
}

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

/// Each condition with its value, and what the actor saw or heard if that plays a part.
void addExpression(Explanation& why, const DecisionExplainer& moment, std::string_view text, const Path& field,
                   const std::string& prefix) {
    const auto guard = parseGuard(text, moment.run.character(moment.actor).variables);
    if (!guard)
        return why.add(guard.error().cause, Tone::Harm, field);
    const auto wordsOfTerm = [&](std::size_t index) {
        const Guard::Term& term = guard->terms[index];
        return std::string{trimmed(text.substr(term.begin, term.end - term.begin))};
    };
    std::vector<double> values;
    guard->holds(moment.senses, values);
    if (values.empty())
        why.add(prefix + "it has no guard", "true", Tone::Good, field);
    for (const std::size_t index : guard->conditions())
        why.add(prefix + wordsOfTerm(index), conditionValue(*guard, index, values),
                isTrue(values[index]) ? Tone::Good : Tone::Harm, field);
    for (const std::size_t index : guard->zeroDivisors(values))
        why.add("division by zero: " + wordsOfTerm(index), "0", Tone::Reduced, field);
    for (Reason& reason : senseReasons(moment.run, moment.actor, moment.time, *guard, moment.senses))
        if (std::ranges::count(why.reasons, reason) == 0)
            why.add(std::move(reason));
}

void addGuard(Explanation& why, const DecisionExplainer& moment, const Path& path, const std::string& prefix = {}) {
    if (const Transition* transition = transitionAt(moment.machine(), path))
        addExpression(why, moment, transition->when, path / "when", prefix);
}

} // namespace

Explanation explainChange(const SceneRun& run, const Event& change) {
    const StateEvent& detail = *change.as<StateEvent>();
    const Path transition = transitionOf(run, detail);
    Explanation why{fmt::format("Why {} → {}", run.nameOf(detail.from), run.nameOf(detail.to))};
    why.add(run.nameOf(detail.actor) + " took it at", clockText(change.time), Tone::Dim, transition);
    if (const Event* thought = run.recording.origin<ThinkEvent>(change))
        addGuard(why, {run, detail.actor, change.time, thought->as<ThinkEvent>()->senses}, transition);
    return why;
}

Explanation explainState(const SceneRun& run, NameId actor, double time) {
    const auto senses = sensesAt(run.recording, actor, time);
    const auto status = run.recording.statusAt(actor, time);
    if (!senses || !status)
        return {};
    const Event* change = run.recording.latest<StateEvent>(actor, time);
    if (isOfThisTick(run.recording, change, time))
        return explainChange(run, *change);

    const DecisionExplainer moment{run, actor, time, *senses};
    const std::string& name = run.nameOf(status->state);
    const Path machine{"machines", run.actor(actor).machine};
    Explanation why{fmt::format("{} stays in {}", run.nameOf(actor), name)};
    if (change)
        why.add("came from " + run.nameOf(change->as<StateEvent>()->from), clockText(change->time), Tone::Dim,
                transitionOf(run, *change->as<StateEvent>()));
    else
        why.add("it starts here", Tone::Dim, machine / "initial");
    const State& state = moment.machine().states.at(name);
    for (std::size_t i = 0; i < state.transitions.size(); ++i)
        addGuard(why, moment, machine / "states" / name / "transitions" / i, "→ " + state.transitions[i].to + ": ");
    for (std::size_t i = 0; state.interruptible && i < moment.machine().any.size(); ++i)
        addGuard(why, moment, machine / "any" / i, "→ " + moment.machine().any[i].to + ": ");
    return why;
}

Explanation explainOtherState(const SceneRun& run, NameId actor, const std::string& state, double time) {
    const auto senses = sensesInPresentState(run.recording, actor, time);
    const std::string& present = run.nameOf(run.recording.statusAt(actor, time).value_or(ActorStatus{}).state);
    if (!senses || present == state)
        return explainState(run, actor, time);

    const DecisionExplainer moment{run, actor, time, *senses};
    const Path states{"machines", run.actor(actor).machine, "states"};
    Explanation why{fmt::format("Why not {}?", state),
                    {{run.nameOf(actor) + " is in", present, Tone::Dim, states / present}}};
    const auto addWaysIn = [&](const std::vector<Transition>& list, const Path& path, const std::string& from,
                               bool isTried) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            if (list[index].to == state && isTried)
                addGuard(why, moment, path / index, "from " + from + ": ");
            else if (list[index].to == state)
                why.add("from " + from, "not tried", Tone::Dim, path / index / "when");
        }
    };
    addWaysIn(moment.machine().any, states.parent() / "any", "any state",
              moment.machine().states.at(present).interruptible);
    for (const auto& [name, other] : moment.machine().states)
        addWaysIn(other.transitions, states / name / "transitions", name, name == present);

    const auto changes = run.recording.history<StateEvent>(actor);
    const auto next = std::ranges::find_if(changes, [&](EventId id) {
        return run.recording[id].time > time && run.nameOf(run.recording[id].as<StateEvent>()->to) == state;
    });
    if (next == changes.end())
        why.add("it is not entered later in this run", Tone::Reduced, states / state);
    else
        why.add("it is next entered at", clockText(run.recording[*next].time), Tone::Good, states / state);
    return why;
}

Explanation explainTransition(const SceneRun& run, NameId actor, const Path& transition, double time) {
    const auto senses = sensesAt(run.recording, actor, time);
    const auto status = run.recording.statusAt(actor, time);
    if (!senses || !status)
        return {};
    DecisionExplainer moment{run, actor, time, *senses};
    const Transition* asked = transitionAt(moment.machine(), transition);
    if (!asked)
        return {};
    const Event* change = run.recording.latest<StateEvent>(actor, time);
    const Path taken = change ? transitionOf(run, *change->as<StateEvent>()) : Path{};
    const bool justChanged = isOfThisTick(run.recording, change, time);
    const std::string& present = run.nameOf(status->state);
    const std::string& tried = justChanged ? run.nameOf(change->as<StateEvent>()->from) : present;
    const bool fromAny = transition.key(2) == "any";
    const std::string& source = fromAny ? tried : transition.key(3);
    if (taken == transition && (justChanged || fromAny || source != present))
        return explainChange(run, *change);

    Explanation why{fmt::format("Why not {} → {}?", source, asked->to)};
    const Path states = transition.first(2) / "states";
    if (source != tried && source == present) {
        why.add("it entered " + present + " only in this tick", Tone::Harm, taken);
        moment.senses[Sense::Time] = 0;
    } else if (source != tried) {
        why.add(run.nameOf(actor) + " is in another state", present, Tone::Harm, states / present);
    } else if (fromAny && !moment.machine().states.at(tried).interruptible) {
        why.add(tried + " cannot be interrupted", Tone::Harm, states / tried / "interruptible");
    } else if (justChanged && taken < transition) { // "any" sorts before "states", as it is tried.
        why.add("an earlier transition won, to", present, Tone::Harm, taken);
    }
    addGuard(why, moment, transition);
    return why;
}

Explanation explainWatch(const SceneRun& run, NameId actor, const Path& watch, std::string_view expression,
                         double time) {
    const auto senses = sensesAt(run.recording, actor, time);
    if (!senses)
        return {};
    Explanation why{fmt::format("{} at {}", run.nameOf(actor), clockText(time))};
    addExpression(why, {run, actor, time, *senses}, expression, watch / "expression", {});
    return why;
}

} // namespace sightline
