#include "core/sim/execution.h"

#include "core/ai/healing.h"
#include "core/ai/walking.h"
#include "core/base/overloaded.h"
#include "core/combat/blast/charges.h"
#include "core/combat/muzzle.h"
#include "core/combat/projectile/arc.h"
#include "core/combat/reach.h"
#include "core/combat/shooter.h"
#include "core/combat/weapon_swaps.h"

namespace sightline {
namespace {

/// Carries out the orders that a living actor gives to its own body and weapons.
class ActorControl {
public:
    ActorControl(SimulationState& sim, Navigator& navigator, const Command& command)
        : m_sim(sim), m_navigator(navigator), m_id(*command.actor), m_actor(sim.actors[m_id]), m_time(command.time),
          m_cause(command.cause) {}

    void operator()(const order::Aim& aim) {
        const Vec2 now = m_actor.lookAt(m_time);
        Vec2 turn{aim.yaw.value_or(now.x) - now.x, aim.pitch.value_or(now.y) - now.y};
        if (const auto point = aim.target ? pointOn(*aim.target, aim.part) : aim.point)
            turn = lookToHit(*point, aim.arc) - now;
        m_actor.turnBy(m_time, {wrapDegrees(turn.x), turn.y});
    }
    void operator()(const order::Look& look) { m_actor.turnBy(m_time, look.by); }
    void operator()(const order::Turn& wanted) {
        m_actor.aim = Shooter::turned(m_actor.aim, wanted.toward,
                                      m_actor.character->turnRate.value_or(infinity) / m_sim.scene.tickRate);
    }

    void operator()(const order::Fire& fire) {
        CarriedWeapon* firearm = m_actor.firearm();
        if (!firearm)
            return;
        (*this)(order::Adopt{Posture::Sprinting, false});
        firearm->pulledBy = m_cause;
        if (fire.holdFor)
            firearm->cycle.hold(m_time, m_time + *fire.holdFor, fire.cook);
        else
            firearm->cycle.fire(m_time, fire.shots, fire.cook);
    }
    void operator()(const order::CeaseFire& /*cease*/) {
        if (CarriedWeapon* firearm = m_actor.firearm())
            firearm->cycle.release(m_time);
    }
    void operator()(const order::HoldFire& hold) {
        const NameId hit = hold.object ? m_sim.nameOfObject(*hold.object) : m_sim.nameOf(hold.ally);
        m_sim.events.add(m_time, m_cause, HoldFireEvent{m_actor.name, m_sim.nameOf(hold.target), hit, hold.isForBlast});
    }
    void operator()(const order::Steady& /*steady*/) {
        if (CarriedWeapon* firearm = m_actor.firearm())
            firearm->handling.steady();
    }
    void operator()(order::Choose choose) {
        choose.choice.action = m_sim.events.name(std::string{choose.action});
        m_sim.events.add(m_time, m_cause, std::move(choose.choice));
    }
    void operator()(const order::Call& call) {
        m_sim.makeNoise(m_time, m_cause,
                        {m_id, NoiseEvent::Kind::Call, m_actor.eyes(), call.radius, {}, call.target, call.place});
    }
    void operator()(const order::Sights& sights) {
        if (sights.on)
            (*this)(order::Adopt{Posture::Sprinting, false});
        if (const CarriedWeapon* firearm = m_actor.firearm())
            m_actor.sightsUpFrom =
                sights.on ? std::min(m_actor.sightsUpFrom, m_time + firearm->weapon->aimTime) : infinity;
    }
    void operator()(const order::Reload& /*reload*/) {
        if (CarriedWeapon* firearm = m_actor.firearm(); firearm && firearm->cycle.reload(m_time))
            m_sim.events.add(m_time, m_cause, ReloadEvent{m_actor.name, firearm->name});
    }
    void operator()(const order::Switch& change) {
        switchWeapon(m_sim, m_id, m_sim.events.name(change.weapon), m_time);
    }
    void operator()(const order::Drop& /*drop*/) { dropWeapon(m_sim, m_id, m_time); }
    void operator()(const order::PickUp& /*pickUp*/) { pickUpWeapon(m_sim, m_id, m_time); }

    void operator()(const order::Move& move) {
        setOut(m_sim, m_navigator, m_actor, move.to.value_or(m_actor.position), m_time);
    }
    void operator()(const order::Follow& path) {
        m_actor.goal = path.goal;
        m_sim.walk(m_time, m_actor, path.legs);
    }
    void operator()(const order::ShiftGoal& shift) {
        m_actor.goal = shift.goal;
        m_actor.legs.back().to = shift.pathEnd;
    }
    void operator()(const order::Walk& walk) {
        m_sim.walk(m_time, m_actor, {});
        m_actor.stride = walk.stride / std::max(glm::length(walk.stride), 1.0);
    }
    void operator()(const order::Jump& /*jump*/) {
        if (!m_actor.airborne)
            m_actor.riseSpeed = m_actor.character->jumpSpeed;
    }
    void operator()(const order::Adopt& adopt) {
        const Posture before = m_actor.posture();
        if ((before == adopt.posture) == adopt.on)
            return;
        m_actor.setPosture(adopt.on ? adopt.posture : Posture::Standing);
        m_sim.events.add(m_time, m_cause, PostureEvent{m_actor.name, m_actor.posture()});
        if (m_actor.posture() == Posture::Sprinting) {
            (*this)(order::CeaseFire{});
            (*this)(order::Sights{false});
        } else if (before == Posture::Sprinting && m_actor.firearm()) {
            m_actor.firearm()->cycle.endSprint(m_time);
        }
    }
    void operator()(const order::Teleport& teleport) {
        m_actor.position = teleport.to.value_or(m_actor.position);
        m_actor.linkEnd.reset();
        m_sim.actorIndex.follow(m_id, m_actor.position);
        m_sim.walk(m_time, m_actor, {});
        m_sim.telefrag(m_time, m_cause, m_id);
    }
    void operator()(const order::Resurrect& /*resurrect*/) { resurrect(m_sim, m_actor, m_time, m_cause); }

private:
    /// Returns the point as the one who aims sees it.
    [[nodiscard]] Vec3 pointOn(std::size_t target, const std::string& partName) const {
        const ActorState& other = m_sim.actors[target];
        const auto [position, yaw, isCrouched] = m_sim.placementOf(target, m_time, m_sim.ageOfView(m_actor));
        const BodyPart* part = other.parts.find(partName);
        return position +
               (part ? rotationMatrix({yaw, 0, 0}) * part->position : worldUp * (other.character->height / 2));
    }

    [[nodiscard]] Vec2 lookToHit(Vec3 point, Lob arc) const {
        Vec2 look = m_actor.lookToward(point);
        if (arc == Lob::Straight || !m_actor.firearm())
            return look;
        const Projectile& projectile = m_actor.firearm()->weapon->projectile;
        if (!m_actor.character->thirdPerson)
            return launchAnglesTo(projectile, m_sim.scene, m_actor.eyes(), point).best(arc);
        // The crosshair goes on what lies straight along the launch. Turning to that moves the fire point a little.
        for (int round = 0; round < 3; ++round) {
            const Vec3 from = firePointOf(*m_actor.character, m_actor.position, look.x);
            const Ray launch{from, directionOf(launchAnglesTo(projectile, m_sim.scene, from, point).best(arc)),
                             projectile.range};
            look = m_actor.lookToward(firstHitOn(ShooterView::of(m_sim, m_id, m_time), launch).point);
        }
        return look;
    }

    SimulationState& m_sim;
    Navigator& m_navigator;
    std::size_t m_id;
    ActorState& m_actor;
    double m_time;
    EventId m_cause;
};

} // namespace

void execute(SimulationState& sim, Navigator& navigator, const Command& command) {
    ActorState* actor = command.actor ? &sim.actors[*command.actor] : nullptr;
    const auto hurt = [&](std::size_t target, const char* what, double amount) {
        sim.hurt(command.time, command.cause,
                 {target, command.actor, {{Factor::Kind::Flat, sim.events.name(what), amount}}});
    };
    const Overloaded carryOut{
        [&](const order::Rise& /*rise*/) {
            if (!actor->isAlive())
                sim.revive(command.time, command.cause, *actor);
        },
        [&](const order::Strike& strike) {
            if (actor->deathTime >= command.time - tolerance &&
                isInMeleeReach(sim.level, *actor, sim.actors[strike.target]))
                hurt(strike.target, "melee", strike.amount);
        },
        [&](const order::Damage& damage) { hurt(damage.target, "scripted damage", damage.amount); },
        [&](const order::MakeNoise& noise) {
            const Vec3 position = noise.position.value_or(actor ? actor->middle() : Vec3{0});
            sim.makeNoise(command.time, command.cause,
                          {command.actor, NoiseEvent::Kind::Scripted, position, noise.radius});
        },
        [&](const order::Detonate& detonate) { setOff(sim, detonate.charge, command.time, command.actor); },
        [&](const auto& ownOrder) {
            if (actor->isAlive())
                ActorControl{sim, navigator, command}(ownOrder);
        }};
    std::visit(carryOut, command.order);
}

} // namespace sightline
