#include "core/sim/director.h"

#include "core/ai/walking.h"
#include "core/combat/blast/charges.h"
#include "core/combat/carrying.h"
#include "core/combat/muzzle.h"
#include "core/combat/projectile/arc.h"

namespace sightline {
namespace {

/// On the target as the one who aims sees it.
Vec3 aimPoint(const Battlefield& field, const Fighter& viewer, const Cue& cue) {
    const Fighter& target = field.fighters[*cue.target];
    const auto [position, yaw] = field.footingOf(*cue.target, cue.action.time, field.ageOfView(viewer));
    const BodyPart* part = target.parts.find(cue.action.part);
    return position + (part ? rotationMatrix({yaw, 0, 0}) * part->position : worldUp * (target.character->height / 2));
}

Vec2 lookToHit(const Battlefield& field, const Cue& cue, Vec3 point) {
    const Fighter& fighter = field.fighters[*cue.actor];
    Vec2 look = fighter.lookToward(point);
    if (cue.action.arc == Lob::Straight || !fighter.firearm())
        return look;
    const Projectile& projectile = fighter.firearm()->weapon->projectile;
    if (!fighter.character->thirdPerson)
        return lobsTo(projectile, field.scene, fighter.eyes(), point).best(cue.action.arc);
    // The crosshair goes on what lies straight along the launch. Turning to that moves the fire point a little.
    for (int round = 0; round < 3; ++round) {
        const Vec3 from = firePointOf(*fighter.character, fighter.position, look.x);
        const Ray launch{from, directionOf(lobsTo(projectile, field.scene, from, point).best(cue.action.arc)),
                         projectile.range};
        look = fighter.lookToward(sightedOn(Outlook::of(field, *cue.actor, cue.action.time), launch).point);
    }
    return look;
}

void aim(const Battlefield& field, Fighter& fighter, const Cue& cue) {
    const Action& action = cue.action;
    const Vec2 now = fighter.lookAt(action.time);
    Vec2 turn{action.yaw.value_or(now.x) - now.x, action.pitch.value_or(now.y) - now.y};
    if (const auto point = cue.target ? aimPoint(field, fighter, cue) : action.at.point())
        turn = lookToHit(field, cue, *point) - now;
    fighter.turnBy(action.time, {wrapDegrees(turn.x), turn.y});
}

void teleport(Battlefield& field, std::size_t traveller, Vec3 to, double time) {
    Fighter& fighter = field.fighters[traveller];
    fighter.position = to;
    fighter.linkEnd.reset();
    field.crowd.follow(traveller, to);
    field.walk(time, fighter, {});
    field.telefrag(time, EventId::None, traveller);
}

void stride(Battlefield& field, Fighter& fighter, const Action& action) {
    field.walk(action.time, fighter, {});
    fighter.stride = action.stride / std::max(glm::length(action.stride), 1.0);
}

void useFirearm(Battlefield& field, Fighter& fighter, Firearm& firearm, const Action& action) {
    if (action.verb == Verb::Fire) {
        firearm.pulledBy = EventId::None;
        if (action.holdFor)
            firearm.cycle.hold(action.time, action.time + *action.holdFor, action.cook);
        else
            firearm.cycle.fire(action.time, action.shots, action.cook);
    } else if (action.verb == Verb::Sights) {
        fighter.sightsUpFrom =
            action.on ? std::min(fighter.sightsUpFrom, action.time + firearm.weapon->aimTime) : infinity;
    } else if (action.verb == Verb::Reload && firearm.cycle.reload(action.time)) {
        field.recorder.add(action.time, EventId::None, ReloadEvent{fighter.name, firearm.name});
    }
}

void drive(Battlefield& field, Navigator& navigator, std::size_t actor, const Cue& cue) {
    const Action& action = cue.action;
    Fighter& fighter = field.fighters[actor];
    const Vec3 to = action.to.value_or(fighter.position);
    if (action.verb == Verb::Aim)
        aim(field, fighter, cue);
    else if (action.verb == Verb::Look)
        fighter.turnBy(action.time, action.by);
    else if (action.verb == Verb::Move)
        setOut(field, navigator, fighter, to, action.time);
    else if (action.verb == Verb::Teleport)
        teleport(field, actor, to, action.time);
    else if (action.verb == Verb::Walk)
        stride(field, fighter, action);
    else if (action.verb == Verb::Switch)
        switchWeapon(field, actor, field.recorder.name(action.weapon), action.time);
    else if (action.verb == Verb::Drop)
        dropWeapon(field, actor, action.time);
    else if (action.verb == Verb::Pickup)
        pickUpWeapon(field, actor, action.time);
    else if (action.verb == Verb::Jump && !fighter.airborne)
        fighter.riseSpeed = fighter.character->jumpSpeed;
    else if (Firearm* firearm = fighter.firearm())
        useFirearm(field, fighter, *firearm, action);
}

} // namespace

Cue Cue::from(const Scene& scene, Action action) {
    const std::string* aimedAt = action.verb == Verb::Aim ? action.at.text() : nullptr;
    Cue cue{.actor = scene.actors.indexOf(action.actor), .charge = scene.charges.indexOf(action.charge)};
    if (aimedAt || action.verb == Verb::Damage)
        cue.target = scene.actors.indexOf(aimedAt ? *aimedAt : action.target);
    cue.action = std::move(action);
    return cue;
}

void carryOut(Battlefield& field, Navigator& navigator, const Cue& cue) {
    const Action& action = cue.action;
    if (action.verb == Verb::Detonate && cue.charge)
        setOff(field, *cue.charge, action.time, cue.actor);
    else if (action.verb == Verb::Damage && cue.target)
        field.hurt(
            action.time, EventId::None,
            {*cue.target, cue.actor, {{Factor::Kind::Flat, field.recorder.name("scripted damage"), action.amount}}});
    else if (action.verb == Verb::Noise)
        field.makeNoise(action.time, EventId::None,
                        {cue.actor, NoiseEvent::Kind::Scripted,
                         action.position.value_or(cue.actor ? field.fighters[*cue.actor].middle() : Vec3{0}),
                         action.radius});
    else if (cue.actor && field.fighters[*cue.actor].isAlive())
        drive(field, navigator, *cue.actor, cue);
}

} // namespace sightline
