#include "core/analysis/run_again.h"

#include "core/analysis/explain_event.h"
#include "core/base/text.h"
#include "core/model/attachments.h"
#include "core/model/limits.h"
#include "core/model/things.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// A game may log a hit at the very time of its shot, so the actors are taken from a hair before.
constexpr double justBefore = 1e-6;

/// Gives an actor a character of its own, to be changed.
Character& ownCharacterOf(Document& document, Actor& actor, const std::string& name) {
    const Character usual = document.characters.findOrDefault(actor.character);
    actor.character = freeName(document, {"characters"}, name);
    return document.characters.edit(actor.character) = usual;
}

/// Not yet spawned, or parked far from the level, as games do with those that they keep for later.
bool isAway(const Recording& recording, NameId actor, double time) {
    const Track& track = recording.trackOf(actor);
    const bool isToCome =
        recording.info().isTraced && !track.empty() && track.front().time > time + 1 / recording.info().tickRate;
    return (isToCome && recording.history<DamageEvent>(actor, track.front().time).empty()) ||
           glm::any(glm::greaterThan(glm::abs(recording.poseAt(actor, time).position), Vec3{limits::coordinate}));
}

Named<Actor> actorsAt(const SceneRun& run, double time, Document& document) {
    Named<Actor> actors;
    for (const ActorStatus& start : run.recording.info().actors) {
        if (isAway(run.recording, start.name, time))
            continue;
        const ActorStatus status = run.recording.statusAt(start, time - justBefore);
        const Pose pose = run.recording.poseAt(start.name, time);
        const Actor& cast = run.actor(start.name);
        Actor actor{.character = cast.character,
                    .position = pose.position,
                    .yaw = wrapDegrees(pose.look.x),
                    .pitch = pose.look.y,
                    .team = cast.team,
                    .health = status.health};
        if (status.isAlive() && status.armor != run.character(start.name).armor)
            ownCharacterOf(document, actor, run.recording.name(start.name)).armor = std::max(status.armor, 0.0);
        if (status.isAlive())
            actors.push_back({run.recording.name(start.name), std::move(actor)});
    }
    return actors;
}

/// The shooter's eyes go where the shot left, and its weapon loses all that would turn or delay that one projectile.
Status stageShot(Document& document, const std::string& sceneName, const Recording& recording, const ShotEvent& shot) {
    const std::string& fitting = recording.name(shot.weapon);
    const std::string name = fitting.empty() && document.weapons.size() == 1 ? document.weapons[0].name : fitting;
    auto weapon = fittedWeapon(document, name);
    if (!weapon)
        return Error{.cause = name.empty() ? "the shot names no weapon" : weapon.error().message()};
    *weapon = {.damage = weapon->damage,
               .rounding = weapon->rounding,
               .partMultipliers = weapon->partMultipliers,
               .projectile = weapon->projectile};
    document.weapons.edit(name) = *weapon;

    Scene scene = document.scenes.at(sceneName);
    const std::string shooter = shot.actor == NameId::None
                                    ? freeName(document, {"scenes", sceneName, "actors"}, "shooter")
                                    : recording.name(shot.actor);
    Actor& actor = scene.actors.edit(shooter);
    Character& character = ownCharacterOf(document, actor, shooter);
    const double rise = shot.from.y - actor.position.y;
    character.eyeHeight = rise > 0 && rise < 2 * character.height ? rise : character.eyeHeight;
    character.thirdPerson.reset();
    actor.position = shot.from - worldUp * character.eyeHeight;
    actor.yaw = lookAlong(shot.direction).x;
    actor.pitch = lookAlong(shot.direction).y;
    actor.weapons = {name};
    scene.script = {Action{.verb = Verb::Fire, .actor = shooter}};
    const Projectile& projectile = weapon->projectile;
    if (projectile.speed || projectile.fuse)
        scene.duration += std::min(projectile.longestFlight(), 60.0);
    document.scenes.edit(sceneName) = std::move(scene);
    return success;
}

Status stageExplosion(Document& document, const std::string& sceneName, const Recording& recording,
                      const ExplosionEvent& blast) {
    const std::string& named = recording.name(blast.explosive);
    const std::string name = named.empty() && document.explosives.size() == 1 ? document.explosives[0].name : named;
    if (!document.explosives.find(name))
        return Error{.cause = name.empty() ? "the explosion names no explosive"
                                           : "the design has no explosive " + quote(name) +
                                                 didYouMean(name, document.explosives.names())};
    const std::string charge = freeName(document, {"scenes", sceneName, "charges"},
                                        blast.charge == NameId::None ? name : recording.name(blast.charge));
    Scene& scene = document.scenes.edit(sceneName);
    const std::string& owner = recording.name(blast.actor);
    scene.charges.edit(charge) = {.explosive = name,
                                  .position = blast.position,
                                  .rotation = blast.rotation,
                                  .owner = scene.actors.find(owner) ? owner : "",
                                  .time = 0};
    return success;
}

/// For a damage to which the game gave no cause: within a tick of it, its attacker's last attack before, or else first
/// after.
const Event* likeliestAttack(const Recording& recording, const Event& damage) {
    const double tick = 1 / recording.info().tickRate;
    const NameId blamed = damage.as<DamageEvent>()->actor;
    const Event* likeliest = nullptr;
    for (const Event& event : recording.between(damage.time - tick, damage.time + tick)) {
        const auto* shot = event.as<ShotEvent>();
        if (!shot && !event.as<ExplosionEvent>())
            continue;
        const NameId attacker = shot ? shot->actor : event.as<ExplosionEvent>()->actor;
        if ((blamed == attacker || blamed == NameId::None || attacker == NameId::None) &&
            (!likeliest || &event < &damage))
            likeliest = &event;
    }
    return likeliest;
}

bool leadsTo(const Recording& recording, const Event& attack, const Event& damage) {
    if (const Event* behind = attackBehind(recording, damage))
        return behind == &attack || recording.origin<ShotEvent>(damage) == &attack;
    return std::abs(damage.time - attack.time) <= 1 && likeliestAttack(recording, damage) == &attack;
}

} // namespace

const Event* attackBehind(const Recording& recording, const Event& event) {
    const Event* explosion = recording.origin<ExplosionEvent>(event);
    return explosion ? explosion : recording.origin<ShotEvent>(event);
}

Result<Document> stagedAgain(const SceneRun& run, const Event& attack) {
    const std::string& name = run.recording.info().scene;
    Document document = run.document;
    Scene scene = run.scene();
    scene.actors = actorsAt(run, attack.time, document);
    scene.charges = {};
    scene.script = {};
    scene.network.reset();
    scene.seed = run.recording.info().seed;
    scene.duration = 1 / scene.tickRate;
    document.scenes.edit(name) = std::move(scene);
    const Status staged = attack.as<ShotEvent>()
                              ? stageShot(document, name, run.recording, *attack.as<ShotEvent>())
                              : stageExplosion(document, name, run.recording, *attack.as<ExplosionEvent>());
    return staged ? Result<Document>{std::move(document)} : staged.error();
}

std::vector<Toll> tollsOf(const SceneRun& run, const Event& attack, const SceneRun& again) {
    std::vector<Toll> tolls;
    const auto add = [&](const Recording& recording, const Event& damage, double Toll::*side) {
        const std::string& target = recording.name(damage.subject());
        auto toll = std::ranges::find(tolls, target, &Toll::target);
        (toll == tolls.end() ? tolls.emplace_back(Toll{target}) : *toll).*side += damage.as<DamageEvent>()->amount;
    };
    for (const EventId id : run.recording.all<DamageEvent>())
        if (leadsTo(run.recording, attack, run.recording[id]))
            add(run.recording, run.recording[id], &Toll::recorded);
    for (const EventId id : again.recording.all<DamageEvent>())
        add(again.recording, again.recording[id], &Toll::here);
    return tolls;
}

Explanation explainAgain(const SceneRun& run, const Event& attack, const SceneRun& again) {
    const std::vector<Toll> tolls = tollsOf(run, attack, again);
    const auto odd = std::ranges::find(tolls, false, &Toll::agrees);
    Explanation why{odd == tolls.end() ? "Here it does the same" : "Here it does otherwise",
                    {{summaryOf(run.recording, attack), clockText(attack.time), Tone::Dim}}};
    for (const Toll& toll : tolls)
        why.reasons.push_back({toll.target + ": in the trace, and here",
                               fmt::format("{}  |  {}", formatNumber(toll.recorded), formatNumber(toll.here)),
                               toll.agrees() ? Tone::Good : Tone::Harm,
                               again.pathOf("actors", again.recording.idOf(toll.target))});
    if (tolls.empty())
        why.reasons.push_back({"it hurts nobody, in the trace or here", {}, Tone::Good});
    if (odd == tolls.end())
        return why;

    const auto isBreach = [&](EventId id) { return run.recording[id].type() == BreachEvent::type; };
    if (std::ranges::any_of(run.recording.upTo(run.recording.all<OtherEvent>(), attack.time - justBefore), isBreach))
        why.reasons.push_back({"the trace had breaches by then, and here the level is whole", {}, Tone::Reduced});
    const auto lacksCause = [&](EventId id) { return run.recording[id].cause == EventId::None; };
    if (std::ranges::any_of(run.recording.history<DamageEvent>(run.recording.idOf(odd->target)), lacksCause))
        why.reasons.push_back(
            {"where the trace gives no cause, a damage counts for the last attack within a tick", {}, Tone::Reduced});
    if (attack.as<ShotEvent>())
        why.reasons.push_back({"here the actors keep still, and nobody is rewound for latency", {}, Tone::Dim});
    const NameId target = again.recording.idOf(odd->target);
    const auto impacts = again.recording.all<ImpactEvent>();
    if (!again.recording.statusAt(target, 0)) {
        why.reasons.push_back({"the trace gives no pose of a living " + odd->target, {}, Tone::Reduced});
        return why;
    }
    const Explanation here = odd->here == 0 && !impacts.empty() ? explainEvent(again, again.recording[impacts.back()])
                                                                : explainHealth(again, target, infinity);
    why.reasons.push_back({"here, " + here.title, {}, Tone::Accent});
    why.reasons.insert(why.reasons.end(), here.reasons.begin(), here.reasons.end());
    return why;
}

} // namespace sightline
