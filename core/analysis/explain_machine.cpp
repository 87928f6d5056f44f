#include "core/analysis/explain_machine.h"

#include "core/analysis/explain_noise.h"
#include "core/base/text.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

struct Thought {
    const SceneRun& run;
    NameId actor;
    double time;
    Senses senses;

    [[nodiscard]] const Machine& machine() const {
        return run.document.machines.findOrDefault(run.actor(actor).machine);
    }
};

const Transition* transitionAt(const Machine& machine, const Path& path) {
    const auto& list = path.key(2) == "any" ? machine.any : machine.states.findOrDefault(path.key(3)).transitions;
    return path.position() && *path.position() < list.size() ? &list[*path.position()] : nullptr;
}

/// Each condition of a guard with its value, and what the actor saw or heard if that plays a part.
void addGuard(Explanation& why, const Thought& moment, const Path& path, const std::string& prefix = {}) {
    const Transition* transition = transitionAt(moment.machine(), path);
    const Character& character = moment.run.document.characters.findOrDefault(moment.run.actor(moment.actor).character);
    const auto guard = parseGuard(transition ? transition->when : "", character.variables);
    if (!transition || !guard)
        return;
    std::vector<double> values;
    guard->holds(moment.senses, values);
    if (values.empty())
        why.reasons.push_back({prefix + "it has no guard", "true", Tone::Good, path / "when"});
    for (const std::size_t index : guard->conditions()) {
        const Guard::Term& term = guard->terms[index];
        const bool compares = term.op >= Guard::Op::Less && term.op <= Guard::Op::NotEqual;
        const bool holds = values[index] != 0;
        why.reasons.push_back({prefix + std::string{trimmed(std::string_view{transition->when}.substr(
                                            term.begin, term.end - term.begin))},
                               fmt::format("{}{}", compares ? formatNumber(values[term.left]) + "  " : "", holds),
                               holds ? Tone::Good : Tone::Harm, path / "when"});
    }
    const auto addOnce = [&](Reason reason) {
        if (std::ranges::count(why.reasons, reason) == 0)
            why.reasons.push_back(std::move(reason));
    };
    const Event* look = moment.run.recording.latest<LookEvent>(moment.actor, moment.time);
    if (look && (guard->uses(Sense::SeesTarget) || guard->uses(Sense::HasTarget) || guard->uses(Sense::Unseen)))
        addOnce(lookReason(moment.run, *look));
    const Event* listen = moment.run.recording.latest<ListenEvent>(moment.actor, moment.time);
    if (listen && (guard->uses(Sense::Heard) || guard->uses(Sense::HasTarget)))
        addOnce(listenReason(moment.run, *listen));
}

} // namespace

std::optional<Senses> sensesAt(const Recording& recording, NameId actor, double time) {
    const Event* thought = recording.latest<ThinkEvent>(actor, time);
    if (!thought)
        return std::nullopt;
    Senses senses = *thought->as<ThinkEvent>()->senses;
    const Event* change = recording.latest<StateEvent>(actor, time);
    senses[Sense::Time] = time - (change ? change->time : 0);
    if (senses[Sense::SeesTarget] == 0)
        senses[Sense::Unseen] += time - thought->time;
    return senses;
}

Path transitionOf(const SceneRun& run, const StateEvent& change) {
    const std::string& machine = run.actor(change.actor).machine;
    const std::size_t fromAny = run.document.machines.at(machine).any.size();
    if (change.transition < fromAny)
        return {"machines", machine, "any", change.transition};
    return {"machines", machine, "states", run.recording.name(change.from), "transitions", change.transition - fromAny};
}

Explanation explainChange(const SceneRun& run, const Event& change) {
    const StateEvent& detail = *change.as<StateEvent>();
    const Path transition = transitionOf(run, detail);
    Explanation why{
        fmt::format("Why {} → {}", run.recording.name(detail.from), run.recording.name(detail.to)),
        {{run.recording.name(detail.actor) + " took it at", clockText(change.time), Tone::Dim, transition}}};
    if (const Event* thought = run.recording.origin<ThinkEvent>(change))
        addGuard(why, {run, detail.actor, change.time, *thought->as<ThinkEvent>()->senses}, transition);
    return why;
}

Explanation explainState(const SceneRun& run, NameId actor, double time) {
    const auto senses = sensesAt(run.recording, actor, time);
    const auto status = run.recording.statusAt(actor, time);
    if (!senses || !status)
        return {};
    const Event* change = run.recording.latest<StateEvent>(actor, time);
    if (change && change->time > time - tolerance)
        return explainChange(run, *change);

    const Thought moment{run, actor, time, *senses};
    const std::string& name = run.recording.name(status->state);
    const Path machine{"machines", run.actor(actor).machine};
    Explanation why{fmt::format("{} stays in {}", run.recording.name(actor), name)};
    if (change)
        why.reasons.push_back({"came from " + run.recording.name(change->as<StateEvent>()->from),
                               clockText(change->time), Tone::Dim, transitionOf(run, *change->as<StateEvent>())});
    else
        why.reasons.push_back({"it starts here", {}, Tone::Dim, machine / "initial"});
    const State& state = moment.machine().states.at(name);
    for (std::size_t i = 0; i < state.transitions.size(); ++i)
        addGuard(why, moment, machine / "states" / name / "transitions" / i, "→ " + state.transitions[i].to + ": ");
    for (std::size_t i = 0; state.interruptible && i < moment.machine().any.size(); ++i)
        addGuard(why, moment, machine / "any" / i, "→ " + moment.machine().any[i].to + ": ");
    return why;
}

Explanation explainOtherState(const SceneRun& run, NameId actor, const std::string& state, double time) {
    const auto senses = sensesAt(run.recording, actor, time);
    const std::string& present = run.recording.name(run.recording.statusAt(actor, time).value_or(ActorStatus{}).state);
    if (!senses || present == state)
        return explainState(run, actor, time);

    const Thought moment{run, actor, time, *senses};
    const Path states{"machines", run.actor(actor).machine, "states"};
    Explanation why{fmt::format("Why not {}?", state),
                    {{run.recording.name(actor) + " is in", present, Tone::Dim, states / present}}};
    const auto addWaysIn = [&](const std::vector<Transition>& list, const Path& path, const std::string& from,
                               bool isTried) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            if (list[index].to == state && isTried)
                addGuard(why, moment, path / index, "from " + from + ": ");
            else if (list[index].to == state)
                why.reasons.push_back({"from " + from, "not tried", Tone::Dim, path / index / "when"});
        }
    };
    addWaysIn(moment.machine().any, states.parent() / "any", "any state",
              moment.machine().states.at(present).interruptible);
    for (const auto& [name, other] : moment.machine().states)
        addWaysIn(other.transitions, states / name / "transitions", name, name == present);

    const auto changes = run.recording.history<StateEvent>(actor);
    const auto next = std::ranges::find_if(changes, [&](EventId id) {
        return run.recording[id].time > time && run.recording.name(run.recording[id].as<StateEvent>()->to) == state;
    });
    why.reasons.push_back(
        next == changes.end()
            ? Reason{"it is not entered later in this run", {}, Tone::Reduced, states / state}
            : Reason{"it is next entered at", clockText(run.recording[*next].time), Tone::Good, states / state});
    return why;
}

Explanation explainTransition(const SceneRun& run, NameId actor, const Path& transition, double time) {
    const auto senses = sensesAt(run.recording, actor, time);
    const auto status = run.recording.statusAt(actor, time);
    if (!senses || !status)
        return {};
    const Thought moment{run, actor, time, *senses};
    const Transition* asked = transitionAt(moment.machine(), transition);
    if (!asked)
        return {};
    const Event* change = run.recording.latest<StateEvent>(actor, time);
    const bool justChanged = change && change->time > time - tolerance;
    const std::string& state = run.recording.name(status->state);
    const bool fromAny = transition.key(2) == "any";
    const bool inSource = fromAny || transition.key(3) == state;
    if (change && transitionOf(run, *change->as<StateEvent>()) == transition && (justChanged || !inSource || fromAny))
        return explainChange(run, *change);

    Explanation why{fmt::format("Why not {} → {}?", fromAny ? state : transition.key(3), asked->to)};
    if (justChanged)
        why.reasons.push_back(
            {"this tick's transition was to", state, Tone::Harm, transitionOf(run, *change->as<StateEvent>())});
    else if (!inSource)
        why.reasons.push_back(
            {run.recording.name(actor) + " is in another state", state, Tone::Harm, transition.first(3) / state});
    else if (fromAny && !moment.machine().states.at(state).interruptible)
        why.reasons.push_back({state + " cannot be interrupted",
                               {},
                               Tone::Harm,
                               transition.first(2) / "states" / state / "interruptible"});
    addGuard(why, moment, transition);
    return why;
}

Reason lookReason(const SceneRun& run, const Event& event) {
    const LookEvent& look = *event.as<LookEvent>();
    const std::string& target = run.recording.name(look.target);
    const Path character = run.characterOf(look.actor);
    switch (look.outcome) {
    case LookOutcome::Seen:
        return {target + " came in sight at", formatNumber(look.value, 1) + " m", Tone::Sight,
                character / "sight_range"};
    case LookOutcome::Range:
        return {target + " is out of range", fmt::format("> {} m", formatNumber(look.limit)), Tone::Harm,
                character / "sight_range"};
    case LookOutcome::Fov:
        return {target + " is out of view", fmt::format("> {}°", formatNumber(look.limit)), Tone::Harm,
                character / "fov"};
    case LookOutcome::Blocked:
        return {"rays to " + target + " stopped by", run.recording.name(look.hit), Tone::Harm,
                run.sightField(look.hit)};
    case LookOutcome::Blinded:
        return {"it is blinded, and cannot see " + target, {}, Tone::Harm, run.pathOf("actors", look.actor)};
    }
    return {};
}

std::string senseText(const Senses& senses, Sense sense) {
    return infoOf(sense).isFlag ? fmt::to_string(senses[sense] != 0) : formatNumber(senses[sense]);
}

} // namespace sightline
