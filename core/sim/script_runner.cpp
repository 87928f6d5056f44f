#include "core/sim/script_runner.h"

#include "core/ai/walking.h"
#include "core/combat/blast/charges.h"
#include "core/combat/muzzle.h"
#include "core/combat/projectile/arc.h"
#include "core/combat/weapon_swaps.h"

namespace sightline {
namespace {

/// On the target as the one who aims sees it.
Vec3 aimPoint(const SimulationState& sim, const ActorState& viewer, const Command& command) {
    const ActorState& target = sim.actors[*command.target];
    const auto [position, yaw] = sim.placementOf(*command.target, command.action.time, sim.ageOfView(viewer));
    const BodyPart* part = target.parts.find(command.action.part);
    return position + (part ? rotationMatrix({yaw, 0, 0}) * part->position : worldUp * (target.character->height / 2));
}

Vec2 lookToHit(const SimulationState& sim, const Command& command, Vec3 point) {
    const ActorState& actor = sim.actors[*command.actor];
    Vec2 look = actor.lookToward(point);
    if (command.action.arc == Lob::Straight || !actor.firearm())
        return look;
    const Projectile& projectile = actor.firearm()->weapon->projectile;
    if (!actor.character->thirdPerson)
        return launchAnglesTo(projectile, sim.scene, actor.eyes(), point).best(command.action.arc);
    // The crosshair goes on what lies straight along the launch. Turning to that moves the fire point a little.
    for (int round = 0; round < 3; ++round) {
        const Vec3 from = firePointOf(*actor.character, actor.position, look.x);
        const Ray launch{from, directionOf(launchAnglesTo(projectile, sim.scene, from, point).best(command.action.arc)),
                         projectile.range};
        look = actor.lookToward(firstHitOn(ShooterView::of(sim, *command.actor, command.action.time), launch).point);
    }
    return look;
}

void aim(const SimulationState& sim, ActorState& actor, const Command& command) {
    const Action& action = command.action;
    const Vec2 now = actor.lookAt(action.time);
    Vec2 turn{action.yaw.value_or(now.x) - now.x, action.pitch.value_or(now.y) - now.y};
    if (const auto point = command.target ? aimPoint(sim, actor, command) : action.at.point())
        turn = lookToHit(sim, command, *point) - now;
    actor.turnBy(action.time, {wrapDegrees(turn.x), turn.y});
}

void teleport(SimulationState& sim, std::size_t traveller, Vec3 to, double time) {
    ActorState& actor = sim.actors[traveller];
    actor.position = to;
    actor.linkEnd.reset();
    sim.actorIndex.follow(traveller, to);
    sim.walk(time, actor, {});
    sim.telefrag(time, EventId::None, traveller);
}

void stride(SimulationState& sim, ActorState& actor, const Action& action) {
    sim.walk(action.time, actor, {});
    actor.stride = action.stride / std::max(glm::length(action.stride), 1.0);
}

void useFirearm(SimulationState& sim, ActorState& actor, CarriedWeapon& firearm, const Action& action) {
    if (action.verb == Verb::Fire) {
        firearm.pulledBy = EventId::None;
        if (action.holdFor)
            firearm.cycle.hold(action.time, action.time + *action.holdFor, action.cook);
        else
            firearm.cycle.fire(action.time, action.shots, action.cook);
    } else if (action.verb == Verb::Sights) {
        actor.sightsUpFrom = action.on ? std::min(actor.sightsUpFrom, action.time + firearm.weapon->aimTime) : infinity;
    } else if (action.verb == Verb::Reload && firearm.cycle.reload(action.time)) {
        sim.recorder.add(action.time, EventId::None, ReloadEvent{actor.name, firearm.name});
    }
}

void drive(SimulationState& sim, Navigator& navigator, std::size_t actorId, const Command& command) {
    const Action& action = command.action;
    ActorState& actor = sim.actors[actorId];
    const Vec3 to = action.to.value_or(actor.position);
    if (action.verb == Verb::Aim)
        aim(sim, actor, command);
    else if (action.verb == Verb::Look)
        actor.turnBy(action.time, action.by);
    else if (action.verb == Verb::Move)
        setOut(sim, navigator, actor, to, action.time);
    else if (action.verb == Verb::Teleport)
        teleport(sim, actorId, to, action.time);
    else if (action.verb == Verb::Walk)
        stride(sim, actor, action);
    else if (action.verb == Verb::Switch)
        switchWeapon(sim, actorId, sim.recorder.name(action.weapon), action.time);
    else if (action.verb == Verb::Drop)
        dropWeapon(sim, actorId, action.time);
    else if (action.verb == Verb::Pickup)
        pickUpWeapon(sim, actorId, action.time);
    else if (action.verb == Verb::Jump && !actor.airborne)
        actor.riseSpeed = actor.character->jumpSpeed;
    else if (CarriedWeapon* firearm = actor.firearm())
        useFirearm(sim, actor, *firearm, action);
}

} // namespace

Command Command::from(const Scene& scene, Action action) {
    const std::string* aimedAt = action.verb == Verb::Aim ? action.at.text() : nullptr;
    Command command{.actor = scene.actors.indexOf(action.actor), .charge = scene.charges.indexOf(action.charge)};
    if (aimedAt || action.verb == Verb::Damage)
        command.target = scene.actors.indexOf(aimedAt ? *aimedAt : action.target);
    command.action = std::move(action);
    return command;
}

void execute(SimulationState& sim, Navigator& navigator, const Command& command) {
    const Action& action = command.action;
    if (action.verb == Verb::Detonate && command.charge)
        setOff(sim, *command.charge, action.time, command.actor);
    else if (action.verb == Verb::Damage && command.target)
        sim.hurt(action.time, EventId::None,
                 {*command.target,
                  command.actor,
                  {{Factor::Kind::Flat, sim.recorder.name("scripted damage"), action.amount}}});
    else if (action.verb == Verb::Noise)
        sim.makeNoise(action.time, EventId::None,
                      {command.actor, NoiseEvent::Kind::Scripted,
                       action.position.value_or(command.actor ? sim.actors[*command.actor].middle() : Vec3{0}),
                       action.radius});
    else if (command.actor && sim.actors[*command.actor].isAlive())
        drive(sim, navigator, *command.actor, command);
}

} // namespace sightline
