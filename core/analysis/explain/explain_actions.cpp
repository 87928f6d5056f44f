#include "core/analysis/explain/explain_actions.h"

#include "core/analysis/explain/explain_senses.h"
#include "core/base/text.h"
#include "core/combat/shooter.h"
#include "core/model/behavior_info.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

#include <map>
#include <ranges>

namespace sightline {
namespace {

/// Returns the innermost active state that does an action.
std::optional<std::size_t> stateDoing(const ThinkerView& view, std::string_view action) {
    for (const std::size_t state : view.chart[view.innermost].chain | std::views::reverse)
        if (std::ranges::any_of(view.chart[state].state.behavior.list,
                                [&](Behavior each) { return infoOf(each).word == action; }))
            return state;
    return std::nullopt;
}

std::vector<Reason> choiceReasons(const SceneRun& run, const Event& event, const Path& settings) {
    const ChoiceEvent& choice = *event.as<ChoiceEvent>();
    Explanation why;
    if (choice.chosen)
        why.add(fmt::format("best score for {}, {}", run.nameOf(choice.action), clockText(event.time)),
                formatNumber(choice.chosen->score, 1), Tone::Good, settings);
    else
        why.add(run.nameOf(choice.action) + " found no place at", clockText(event.time), Tone::Harm,
                settings / "within");
    std::map<std::pair<PlaceRefusal, std::string>, std::size_t> refusals;
    for (const ChoiceEvent::Candidate& candidate : choice.candidates)
        if (candidate.refusal != PlaceRefusal::None)
            ++refusals[{candidate.refusal, run.nameOf(candidate.takenBy)}];
    for (const auto& [cause, count] : refusals)
        why.add(fmt::format("refused: {}{}", textOf(cause.first), cause.second.empty() ? "" : " by " + cause.second),
                counted(count, "place"), Tone::Reduced,
                cause.first == PlaceRefusal::SameSide ? settings / "angle" : settings);
    return why.reasons;
}

void addOverruled(Explanation& why, const ThinkerView& view) {
    std::vector<std::pair<Behavior, std::size_t>> running;
    for (const std::size_t state : view.chart[view.innermost].chain | std::views::reverse) {
        for (const Behavior action : view.chart[state].state.behavior.list) {
            const auto rival = std::ranges::find_if(
                running, [&](const auto& each) { return overlap(infoOf(each.first).limbs, infoOf(action).limbs); });
            if (rival == running.end())
                running.emplace_back(action, state);
            else
                why.add(fmt::format("{} waits, while {} does", infoOf(action).word, view.chart[rival->second].name),
                        infoOf(rival->first).word, Tone::Dim, view.chart[rival->second].path / "do");
        }
    }
}

void addHeldFire(Explanation& why, const ThinkerView& view) {
    const auto [run, actor, time] = std::tie(view.run, view.actor, view.time);
    const auto fighting = stateDoing(view, infoOf(Behavior::Fight).word);
    if ((!fighting && !stateDoing(view, infoOf(Behavior::Shoot).word)) || view.senses[Sense::SeesTarget] == 0)
        return;
    const Event* look = standingLooks(run.recording, actor, time).front();
    const Event* hold = run.recording.latest<HoldFireEvent>(actor, time);
    const Event* shot = run.recording.latest<ShotEvent>(actor, time);
    if (const double reaction = reactionTo(run, *look); fighting && time < look->time + reaction - tolerance)
        why.add("it has yet to react",
                fmt::format("{} < {} s", formatNumber(time - look->time), formatNumber(reaction)), Tone::Reduced,
                run.characterOf(actor) / "reaction_time");
    else if (view.senses[Sense::Reloading] != 0)
        why.add("it is reloading", Tone::Reduced, run.pathOf("actors", actor) / "weapons");
    else if (view.senses[Sense::Ammo] == 0)
        why.add("it has nothing to fire", Tone::Harm, run.pathOf("actors", actor) / "weapons");
    else if (hold && hold->time >= look->time && (!shot || shot < hold))
        why.addAll(explainHoldFire(run, *hold).reasons);
}

} // namespace

double reactionTo(const SceneRun& run, const Event& look) {
    const RunInfo& info = run.recording.info();
    return reactionTimeOf(run.character(look.subject()), info.seed, run.nameOf(look.subject()),
                          static_cast<std::uint64_t>(std::round(look.time * info.tickRate)));
}

std::vector<Reason> noPathReasons(const ThinkerView& view, std::size_t state) {
    const auto [run, actor, time] = std::tie(view.run, view.actor, view.time);
    const Path self = run.pathOf("actors", actor);
    const StateChart::Node& node = view.chart[state];
    const Behaviors& does = node.state.behavior;
    const auto because = [](std::string text, Path field) {
        return std::vector<Reason>{{std::move(text), {}, Tone::Harm, std::move(field)}};
    };
    if (does.has(Behavior::Patrol))
        return because("no way leads to its next patrol point", self / "patrol");
    if (does.has(Behavior::Go))
        return because("the scene has no such marker, or no way leads there", node.path / "with" / "marker");
    if (does.has(Behavior::Roam))
        return because("no way leads anywhere", self / "position");
    if (view.senses[Sense::HasTarget] != 0) {
        if (does.has(Behavior::Throw))
            return because("it has no grenade, or no throw is both near and safe", self / "weapons");
        if (const Event* choice = standingChoice(view); choice && !choice->as<ChoiceEvent>()->chosen)
            return choiceReasons(run, *choice, node.path / "with");
        return because(does.has(Behavior::TakeCover) ? "it can get to no place that hides it"
                       : does.has(Behavior::Strafe)  ? "it has no room to either side"
                                                     : "no way leads to its target",
                       self / "position");
    }
    if (run.actor(actor).ambush)
        return because("in ambush, it goes to no noise until it has seen an enemy", self / "ambush");
    const bool hasHeard = std::ranges::any_of(run.recording.history<ListenEvent>(actor, time), [&](EventId id) {
        return view.run.recording[id].as<ListenEvent>()->outcome == ListenOutcome::Heard;
    });
    return because(
        does.has(Behavior::Search) && hasHeard ? "no way leads to the last noise" : "it has no target to go by", self);
}

std::vector<Reason> actionReasons(const ThinkerView& view) {
    Explanation why;
    addOverruled(why, view);
    addHeldFire(why, view);
    if (const Event* choice = standingChoice(view))
        why.addAll(choiceReasons(
            view.run, *choice,
            view.chart[*stateDoing(view, view.run.nameOf(choice->as<ChoiceEvent>()->action))].path / "with"));
    return why.reasons;
}

const Event* standingChoice(const ThinkerView& view) {
    const Event* event = view.run.recording.latest<ChoiceEvent>(view.actor, view.time);
    const auto state = event ? stateDoing(view, view.run.nameOf(event->as<ChoiceEvent>()->action)) : std::nullopt;
    return state && event->time >= view.standings[view.chart[*state].depth()].enteredAt - 1e-6 ? event : nullptr;
}

std::string_view textOf(PlaceRefusal refusal) {
    constexpr auto texts =
        std::to_array<std::string_view>({"", "in sight", "taken", "no view", "same side", "too near"});
    return texts.at(static_cast<std::size_t>(refusal));
}

Explanation explainHoldFire(const SceneRun& run, const Event& event) {
    const HoldFireEvent& hold = *event.as<HoldFireEvent>();
    const std::string& cause = run.nameOf(hold.hit);
    const bool isActor = run.scene().actors.find(cause) != nullptr;
    Explanation why{run.summaryOf(event)};
    why.add(hold.isForBlast ? "fire is held: its blast would reach"
            : isActor       ? "fire is held: it might hit its ally"
                            : "fire is held: the round cannot pass",
            cause, Tone::Harm,
            isActor ? run.pathOf("actors", hold.hit) / "position" : run.materialField(hold.hit, "pierce"));
    why.add("since", clockText(event.time), Tone::Dim, run.pathOf("actors", hold.actor));
    return why;
}

Explanation explainChoice(const SceneRun& run, const Event& event) {
    const auto view = ThinkerView::at(run, event.subject(), event.time, ThinkerView::Phase::Decided);
    return {run.summaryOf(event),
            choiceReasons(run, event,
                          view->chart[*stateDoing(*view, run.nameOf(event.as<ChoiceEvent>()->action))].path / "with")};
}

} // namespace sightline
