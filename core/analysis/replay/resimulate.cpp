#include "core/analysis/replay/resimulate.h"

#include "core/base/text.h"
#include "core/edit/thing_edits.h"
#include "core/model/attachments.h"
#include "core/model/limits.h"

namespace sightline {
namespace {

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
        const ActorStatus status = run.recording.statusAt(start, time - beforeAnAttack);
        const Pose pose = run.recording.poseAt(start.name, time);
        const Actor& cast = run.actor(start.name);
        Actor actor{.character = cast.character,
                    .position = pose.position,
                    .yaw = wrapDegrees(pose.look.x),
                    .pitch = pose.look.y,
                    .team = cast.team,
                    .health = status.health};
        if (status.isAlive() && run.character(start.name).shield && run.recording.latest<DamageEvent>(start.name, time))
            ownCharacterOf(document, actor, run.nameOf(start.name)).shield->amount = std::max(status.shield, 0.0);
        if (status.isAlive() && status.armor != run.character(start.name).armor)
            ownCharacterOf(document, actor, run.nameOf(start.name)).armor = std::max(status.armor, 0.0);
        if (status.isAlive())
            actors.push_back({run.nameOf(start.name), std::move(actor)});
    }
    return actors;
}

/// The shooter's eyes go where the shot left, and its weapon loses all that would turn or delay that one projectile.
Status scriptShot(Document& document, const std::string& sceneName, const Recording& recording, const ShotEvent& shot) {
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

Status scriptExplosion(Document& document, const std::string& sceneName, const Recording& recording,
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

} // namespace

const Event* attackBehind(const Recording& recording, const Event& event) {
    const Event* explosion = recording.origin<ExplosionEvent>(event);
    return explosion ? explosion : recording.origin<ShotEvent>(event);
}

Result<Document> resimulationOf(const SceneRun& run, const Event& attack) {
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
    const Status scripted = attack.as<ShotEvent>()
                                ? scriptShot(document, name, run.recording, *attack.as<ShotEvent>())
                                : scriptExplosion(document, name, run.recording, *attack.as<ExplosionEvent>());
    return scripted ? Result<Document>{std::move(document)} : scripted.error();
}

} // namespace sightline
