#include "core/analysis/machines/sense_history.h"
#include "core/edit/scene_edits.h"
#include "widgets/common/text.h"
#include "widgets/scene/picking.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

/// Why a thinker stands still in a state that patrols. Empty if it does not.
QString patrolNote(const SceneFrame& frame, const ActorStatus& status) {
    const SceneRun& run = *frame.run;
    const Actor& actor = run.actor(status.name);
    if (run.isTraced() ||
        !stateNamed(run.document.machines.findOrDefault(actor.machine), run.recording.name(status.state))
             .behavior.has(Behavior::Patrol))
        return {};
    if (actor.patrol.empty())
        return QObject::tr(" · no patrol points");
    const auto senses = sensesAt(run.recording, status.name, frame.time);
    return senses && (*senses)[Sense::NoPath] != 0 ? QObject::tr(" · no path") : QString{};
}

bool hasJustHeard(const SceneFrame& frame, const ActorStatus& status) {
    const Event* listen = frame.run->recording.latest<ListenEvent>(status.name, frame.time);
    return listen && frame.overlays.noise && status.isAlive() && listen->time > frame.time - noiseShownFor &&
           listen->as<ListenEvent>()->outcome == ListenOutcome::Heard;
}

/// In a match, the usual blue would read as a team's.
QColor thinkerColor(const Scene& scene) {
    return scene.match ? theme().text : theme().selection;
}

bool isWaitingToSpawn(const SceneFrame& frame, const ActorStatus& status, double time) {
    return frame.scene().match && status.name != NameId::None && !status.isAlive() &&
           !frame.run->recording.latest<DeathEvent>(status.name, time);
}

DrawList::Label actorLabel(const SceneFrame& frame, const std::string& name, const ActorStatus& status, double time) {
    DrawList::Label label{.text = qt(name), .color = theme().text, .thing = frame.pathOf("actors", name)};
    if (status.name == NameId::None)
        return label;
    const Recording& recording = frame.run->recording;
    if (status.state != NameId::None) {
        label.text += " · " + qt(recording.name(status.state)) + patrolNote(frame, status);
        label.color = thinkerColor(frame.scene());
    }
    if (hasJustHeard(frame, status))
        label.text += QObject::tr(" · heard");
    if (frame.blastStage && frame.blastStage < BlastStage::Damage)
        return label;
    // While a blast is stepped through, only its own damage counts.
    const auto takenIn = [&](const Recording& run, NameId actor) {
        return damageTaken(run, actor, time) - (frame.blastStage ? damageTaken(run, actor, time - 1e-6) : 0);
    };
    const double taken = takenIn(recording, status.name);
    // After an edit a match goes otherwise all through, so its damage is not compared.
    const NameId before = frame.ghost && !frame.scene().match ? frame.ghost->recording.idOf(name) : NameId::None;
    const QString change =
        before == NameId::None ? QString{} : differenceText(-taken, -takenIn(frame.ghost->recording, before), 1);
    if (taken > 0 || !change.isEmpty() || (!frame.scene().match && lastBlastNear(recording, status.name, time))) {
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

void addActor(DrawList& list, const SceneFrame& frame, const NamedEntry<Actor>& entry, ActorStatus status) {
    const auto& [name, actor] = entry;
    const Character& character = frame.characterOf(actor);
    const QColor color = blended(actorColor(frame.scene(), actor), theme().wall, status.isAlive() ? 0 : 0.55);
    for (const Solid& solid : solidsOf(character, status))
        list.bodies.push_back({solid, color});
    list.addFan(status.position, levelRing(status.position, character.radius * 1.4), QColor{0, 0, 0, 70});
    if (status.isAlive()) {
        // A barrel along its look, so that one can tell which way it faces.
        const Solid barrel{.center = {0.14, -0.24, -0.34}, .half = {0.035, 0.045, 0.3}};
        list.bodies.push_back({barrel.placed(status.position + worldUp * character.inPosture(status.posture).eyeHeight,
                                             rotationMatrix({status.look, 0})),
                               theme().dim});
    }
    if (!frame.isSelected("actors", name))
        return;
    list.addPolyline(levelRing(status.position, character.radius * 1.7), selectedLook());
    if (name != frame.bot && glm::distance(level(status.position), level(actor.position)) > character.radius)
        list.addPolyline(levelRing(actor.position, character.radius * 1.7), {theme().selection, 1, true});
}

void addCharge(DrawList& list, const SceneFrame& frame, const NamedEntry<Charge>& entry) {
    const auto& [name, charge] = entry;
    const bool isSelected = frame.isSelected("charges", name);
    if (charge.position.y >= frame.section && !isSelected)
        return;
    const Explosive* explosive = frame.document.explosives.find(charge.explosive);
    const Event* explosion = frame.run ? explosionOf(frame.run->recording, name) : nullptr;
    const bool isSpent = explosion && explosion->time < frame.time - tolerance;
    const QColor color = explosive ? explosiveColor(*explosive) : theme().harm;
    list.bodies.push_back({solidOf(charge), blended(color, theme().wall, isSpent ? 0.6 : 0)});
    if (explosive && !frame.blastStage && (isSelected || !isSpent)) {
        const auto volumeAt = [&](double reach) {
            return BlastVolume::of(*explosive, entry.value.position, rotationMatrix(entry.value.rotation), reach);
        };
        addReach(list, volumeAt(explosive->radius),
                 {isSelected ? theme().selection : faded(color, 0.5), 1.2F, true, 0.3F}, false);
        if (isSelected && explosive->destructionRadius > 0 && explosive->effect == BlastEffect::Damage)
            addReach(list, volumeAt(explosive->destructionRadius), {theme().selection, 1.2F, false, 0.3F}, false);
    }
    if (const auto below = pickSurface(frame, {charge.position, -worldUp})) {
        list.lines.push_back({charge.position, below->point, {faded(theme().dim, 0.7), 1, true}});
        list.addFan(below->point, levelRing(below->point, 0.2), QColor{0, 0, 0, 90});
    }
}

/// A line from its actor to what the selected action aims at or goes to.
void addActionLine(DrawList& list, const SceneFrame& frame, const Action& action,
                   std::span<const ActorStatus> statuses) {
    const Named<Actor>& actors = frame.scene().actors;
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

void addActorAndSymbol(DrawList& list, const SceneFrame& frame, const NamedEntry<Actor>& actor,
                       const ActorStatus& status, double outcomeTime) {
    const bool isSelected = frame.isSelected("actors", actor.name);
    const Character& character = frame.characterOf(actor.value);
    const double opacity = isSelected ? 1 : frame.opacityAt(status.position.y);
    if (opacity == 0 || (actor.name == frame.viewer && !character.thirdPerson))
        return;
    if (opacity == 1)
        addActor(list, frame, actor, status);
    if (actor.name == frame.viewer)
        return;
    DrawList::Label label = actorLabel(frame, actor.name, status, outcomeTime);
    if (isWaitingToSpawn(frame, status, outcomeTime))
        std::tie(label.text, label.color) =
            std::pair{QObject::tr("%1 · waiting to spawn").arg(qt(actor.name)), theme().dim};
    label.at = status.position + worldUp * (status.isAlive() ? character.height : 0.8);
    label.isEssential = isSelected || !frame.scene().match;
    if (frame.viewer.empty())
        list.symbols.push_back({.at = status.position + worldUp * (status.isAlive() ? character.height / 2 : 0.3),
                                .glyph = DrawList::Symbol::Glyph::Actor,
                                .color = actorColor(frame.scene(), actor.value),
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

void addThings(DrawList& list, const SceneFrame& frame) {
    const double outcomeTime = frame.outcomeTime();
    const std::vector<ActorStatus> statuses = frame.actors();
    const Named<Actor> cast = frame.cast();
    for (std::size_t index = 0; index < statuses.size(); ++index)
        addActorAndSymbol(list, frame, cast[index], statuses[index], outcomeTime);
    for (const auto& charge : frame.scene().charges)
        addCharge(list, frame, charge);
    if (const auto action = frame.selectedAction())
        addActionLine(list, frame, frame.scene().script[*action], statuses);
}

} // namespace sightline
