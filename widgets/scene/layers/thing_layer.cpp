#include "core/analysis/machines/thoughts.h"
#include "core/edit/scene_edits.h"
#include "widgets/common/text.h"
#include "widgets/scene/picking.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

/// Why a thinker stands still in a state that patrols. Empty if it does not.
QString patrolNote(const Stage& stage, const ActorStatus& status) {
    const SceneRun& run = *stage.run;
    const Actor& actor = run.actor(status.name);
    const Machine& machine = run.document.machines.findOrDefault(actor.machine);
    if (run.isTraced() || machine.states.findOrDefault(run.recording.name(status.state)).behavior != Behavior::Patrol)
        return {};
    if (actor.patrol.empty())
        return QObject::tr(" · no patrol points");
    const auto senses = sensesInPresentState(run.recording, status.name, stage.time);
    return senses && (*senses)[Sense::NoPath] != 0 ? QObject::tr(" · no path") : QString{};
}

DrawList::Label actorLabel(const Stage& stage, const std::string& name, const ActorStatus& status, double time) {
    DrawList::Label label{.text = qt(name), .color = theme().text, .thing = stage.pathOf("actors", name)};
    if (status.name == NameId::None)
        return label;
    const Recording& recording = stage.run->recording;
    if (status.state != NameId::None) {
        label.text += " · " + qt(recording.name(status.state)) + patrolNote(stage, status);
        label.color = theme().selection;
    }
    if (const Event* listen = recording.latest<ListenEvent>(status.name, stage.time);
        listen && stage.overlays.noise && status.isAlive() && listen->time > stage.time - noiseShownFor &&
        listen->as<ListenEvent>()->outcome == ListenOutcome::Heard)
        label.text += QObject::tr(" · heard");
    if (stage.blastStage && stage.blastStage < BlastStage::Damage)
        return label;
    // While a blast is stepped through, only its own damage counts.
    const auto takenIn = [&](const Recording& run, NameId actor) {
        return damageTaken(run, actor, time) - (stage.blastStage ? damageTaken(run, actor, time - 1e-6) : 0);
    };
    const double taken = takenIn(recording, status.name);
    const NameId before = stage.ghost ? stage.ghost->recording.idOf(name) : NameId::None;
    const QString change =
        before == NameId::None ? QString{} : differenceText(-taken, -takenIn(stage.ghost->recording, before), 1);
    if (taken > 0 || !change.isEmpty() || lastBlastNear(recording, status.name, time)) {
        const bool isDead = !recording.statusAt(status.name, time).value_or(status).isAlive();
        label.text += (isDead && taken == 0 ? QString{} : "  " + qt(formatChange(-taken, 1)) + change) +
                      (isDead && status.state == NameId::None ? QObject::tr(" · dead") : QString{});
        label.color = isDead ? theme().harm : theme().of(taken > 0 ? Tone::Reduced : Tone::Good);
    }
    if (const double left = timeLeftOf<BlindedEvent>(recording, status.name, time); left > 0) {
        label.text += QObject::tr(" · blind for %1 s").arg(numberText(left, 1));
        label.color = theme().sight;
    }
    return label;
}

void addActor(DrawList& list, const Stage& stage, const NamedEntry<Actor>& entry, ActorStatus status) {
    const auto& [name, actor] = entry;
    const Character& character = stage.document.characters.findOrDefault(actor.character);
    const QColor color = blended(actorColor(stage.scene(), actor), theme().wall, status.isAlive() ? 0 : 0.55);
    for (const Solid& solid : solidsOf(character, status))
        list.bodies.push_back({solid, color});
    list.addFan(status.position, levelRing(status.position, character.radius * 1.4), QColor{0, 0, 0, 70});
    if (status.isAlive()) {
        // A barrel along its look, so that one can tell which way it faces.
        const Solid barrel{.center = {0.14, -0.24, -0.34}, .half = {0.035, 0.045, 0.3}};
        list.bodies.push_back(
            {barrel.placed(status.position + worldUp * character.eyeHeight, rotationMatrix({status.look, 0})),
             theme().dim});
    }
    if (!stage.isSelected("actors", name))
        return;
    list.addPolyline(levelRing(status.position, character.radius * 1.7), selectedLook());
    if (glm::distance(level(status.position), level(actor.position)) > character.radius)
        list.addPolyline(levelRing(actor.position, character.radius * 1.7), {theme().selection, 1, true});
}

void addCharge(DrawList& list, const Stage& stage, const NamedEntry<Charge>& entry) {
    const auto& [name, charge] = entry;
    const bool isSelected = stage.isSelected("charges", name);
    if (charge.position.y >= stage.section && !isSelected)
        return;
    const Explosive* explosive = stage.document.explosives.find(charge.explosive);
    const Event* explosion = stage.run ? explosionOf(stage.run->recording, name) : nullptr;
    const bool isSpent = explosion && explosion->time < stage.time - tolerance;
    const QColor color = explosive ? explosiveColor(*explosive) : theme().harm;
    list.bodies.push_back({solidOf(charge), blended(color, theme().wall, isSpent ? 0.6 : 0)});
    if (explosive && !stage.blastStage && (isSelected || !isSpent)) {
        const auto volumeAt = [&](double reach) {
            return BlastVolume::of(*explosive, entry.value.position, rotationMatrix(entry.value.rotation), reach);
        };
        addReach(list, volumeAt(explosive->radius),
                 {isSelected ? theme().selection : faded(color, 0.5), 1.2F, true, 0.3F}, false);
        if (isSelected && explosive->destructionRadius > 0 && explosive->effect == BlastEffect::Damage)
            addReach(list, volumeAt(explosive->destructionRadius), {theme().selection, 1.2F, false, 0.3F}, false);
    }
    if (const auto below = pickSurface(stage, {charge.position, -worldUp})) {
        list.lines.push_back({charge.position, below->point, {faded(theme().dim, 0.7), 1, true}});
        list.addFan(below->point, levelRing(below->point, 0.2), QColor{0, 0, 0, 90});
    }
}

/// A line from its actor to what the selected action aims at or goes to.
void addActionLine(DrawList& list, const Stage& stage, const Action& action, std::span<const ActorStatus> statuses) {
    const Named<Actor>& actors = stage.scene().actors;
    const auto middleOf = [&](const std::string& name) -> std::optional<Vec3> {
        const auto index = actors.indexOf(name);
        return index ? std::optional{statuses[*index].position + worldUp} : std::nullopt;
    };
    const auto point = action.verb == Verb::Aim && action.at.text() ? middleOf(*action.at.text()) : pointOf(action);
    if (!point)
        return;
    list.marks.push_back({*point, DrawList::Mark::Sign::Ring, theme().selection});
    if (const auto from = middleOf(action.actor); from && action.arc == Lob::Straight)
        list.lines.push_back({*from, *point, {theme().selection, 1.5F, true, 0.4F}});
}

void addActorAndSymbol(DrawList& list, const Stage& stage, const NamedEntry<Actor>& actor, const ActorStatus& status,
                       double outcomeTime) {
    const bool isSelected = stage.isSelected("actors", actor.name);
    const Character& character = stage.document.characters.findOrDefault(actor.value.character);
    const double opacity = isSelected ? 1 : stage.opacityAt(status.position.y);
    if (opacity == 0 || (actor.name == stage.viewer && !character.thirdPerson))
        return;
    if (opacity == 1)
        addActor(list, stage, actor, status);
    if (actor.name == stage.viewer)
        return;
    DrawList::Label label = actorLabel(stage, actor.name, status, outcomeTime);
    label.at = status.position + worldUp * (status.isAlive() ? character.height : 0.8);
    if (stage.viewer.empty())
        list.symbols.push_back({.at = status.position + worldUp * (status.isAlive() ? character.height / 2 : 0.3),
                                .glyph = DrawList::Symbol::Glyph::Actor,
                                .color = actorColor(stage.scene(), actor.value),
                                .text = label.text,
                                .thing = label.thing,
                                .yaw = status.look.x,
                                .bodyHeight = opacity == 1 ? character.height : 0,
                                .opacity = opacity,
                                .isGone = !status.isAlive(),
                                .isSelected = isSelected});
    if (opacity == 1)
        list.labels.insert(isSelected ? list.labels.begin() : list.labels.end(), std::move(label));
}

} // namespace

void addThings(DrawList& list, const Stage& stage) {
    const double outcomeTime = stage.outcomeTime();
    const std::vector<ActorStatus> statuses = stage.actors();
    for (std::size_t index = 0; index < statuses.size(); ++index)
        addActorAndSymbol(list, stage, stage.scene().actors[index], statuses[index], outcomeTime);
    for (const auto& charge : stage.scene().charges)
        addCharge(list, stage, charge);
    if (const auto action = stage.selectedAction())
        addActionLine(list, stage, stage.scene().script[*action], statuses);
}

} // namespace sightline
