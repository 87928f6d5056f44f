#include "core/analysis/machines/sense_history.h"

#include "core/ai/compiled_machine.h"

#include <ranges>
#include <unordered_set>

namespace sightline {
namespace {

bool heardAt(const Recording& recording, NameId actor, double tickTime) {
    for (const EventId id : recording.history<ListenEvent>(actor, tickTime) | std::views::reverse) {
        if (recording[id].time < tickTime - tolerance)
            break;
        if (recording[id].as<ListenEvent>()->outcome == ListenOutcome::Heard)
            return true;
    }
    return false;
}

double metresApart(const Recording& recording, NameId one, NameId other, double time) {
    return glm::distance(recording.poseAt(one, time).position, recording.poseAt(other, time).position);
}

} // namespace

std::optional<Senses> sensesAt(const Recording& recording, NameId actor, double time) {
    const std::size_t tick = recording.info().tickAt(time);
    const double now = recording.info().timeOf(tick);
    const Event* event = recording.latest<ThinkEvent>(actor, now);
    if (!event)
        return std::nullopt;
    const ThinkEvent& thought = *event->as<ThinkEvent>();
    Senses senses = thought.senses;
    senses[Sense::Time] += now - event->time;
    if (senses[Sense::SeesTarget] == 0)
        senses[Sense::Unseen] += now - event->time;
    if (thought.target != NameId::None)
        senses[Sense::Distance] = metresApart(recording, actor, thought.target, now);
    senses.setFlag(Sense::Heard, heardAt(recording, actor, now));
    RandomStream dice = guardDiceOf(recording.info().seed, recording.name(actor));
    dice.skip(tick);
    senses[Sense::Random] = dice.unit();
    return senses;
}

std::vector<const Event*> standingLooks(const Recording& recording, NameId actor, double time) {
    const auto isAlive = [&](NameId name) { return recording.statusAt(name, time)->isAlive(); };
    const Event* thought = recording.latest<ThinkEvent>(actor, time);
    if (!thought || !isAlive(actor))
        return {};
    const NameId target = thought->as<ThinkEvent>()->target;
    std::vector<const Event*> looks;
    std::unordered_set<NameId> met;
    for (const EventId id : recording.history<LookEvent>(actor, time) | std::views::reverse) {
        const NameId seen = recording[id].as<LookEvent>()->target;
        if (seen == target)
            return isAlive(seen) ? std::vector{&recording[id]} : looks;
        if (target == NameId::None && met.insert(seen).second && isAlive(seen))
            looks.push_back(&recording[id]);
    }
    std::ranges::stable_sort(looks, {}, [&](const Event* look) {
        return metresApart(recording, actor, look->as<LookEvent>()->target, time);
    });
    return looks;
}

std::vector<const Event*> raysOfLook(const Recording& recording, const Event& look, double time) {
    constexpr std::size_t raysInLook = 3;
    const LookOutcome outcome = look.as<LookEvent>()->outcome;
    std::vector<const Event*> rays;
    if (outcome != LookOutcome::Seen && outcome != LookOutcome::Blocked)
        return rays;
    for (const EventId id : recording.history<RayEvent>(look.subject(), time) | std::views::reverse) {
        if (rays.size() == raysInLook)
            break;
        if (recording[id].cause == recording.idOf(look))
            rays.insert(rays.begin(), &recording[id]);
    }
    return rays;
}

StateChart chartOf(const SceneRun& run, NameId actor) {
    const std::string& machine = run.actor(actor).machine;
    return StateChart{run.document.machines.findOrDefault(machine), {"machines", machine}};
}

std::optional<std::size_t> transitionOf(const StateChart& chart, const NameTable& names, const StateEvent& change) {
    return change.isRestart ? std::nullopt
                            : std::optional{chart.trialIn(*chart.find(names[change.from])).edges[change.transition]};
}

Path transitionOf(const SceneRun& run, const StateEvent& change) {
    const StateChart chart = chartOf(run, change.actor);
    const auto transition = transitionOf(chart, run.recording.names(), change);
    return transition ? chart.transitions()[*transition].path : chart[chart.innermostOf(StateChart::root)].path;
}

std::vector<NameId> thinkersOf(const SceneRun& run, std::string_view machine) {
    std::vector<NameId> thinkers;
    for (const auto& [name, actor] : run.scene().actors)
        if (!machine.empty() && actor.machine == machine)
            thinkers.push_back(run.recording.idOf(name));
    return thinkers;
}

} // namespace sightline
