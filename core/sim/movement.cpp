#include "core/sim/movement.h"

#include "core/ai/walking.h"
#include "core/combat/pickups.h"

#include <utility>

namespace sightline {

namespace {

void tread(SimulationState& sim, std::size_t index, double time) {
    constexpr double secondsApart = 0.5;
    ActorState& actor = sim.actors[index];
    if (!actor.stanceAt(time).running || actor.airborne || time < actor.nextFootstep - tolerance)
        return;
    // Steps keep their beat, whichever ticks they fall in.
    actor.nextFootstep =
        (time - actor.nextFootstep < 1 / sim.scene.tickRate ? actor.nextFootstep : time) + secondsApart;
    sim.makeNoise(time, EventId::None, {index, NoiseEvent::Kind::Footstep, actor.middle(), actor.character->footsteps});
}

/// A pad and a teleporter do not let go of a player who keeps a key down.
bool canBeLeft(TravelMode travel) {
    return travel != TravelMode::Pad && travel != TravelMode::Teleporter;
}

} // namespace

Movement::Movement(SimulationState& sim, Navigator& navigator)
    : m_sim(sim), m_navigator(navigator), m_zones(zonesOf(sim.scene)), m_doors(sim.level) {
    for (const ActorState& actor : sim.actors)
        m_movers.push_back({CharacterController{actor.agent(sim.scene.gravity)}});
    for (const std::size_t index : sim.byName)
        takeUpChanges(index);
}

void Movement::step(double time, double seconds) {
    respawnPickups(m_sim, time);
    const bool haveSpacesChanged = std::exchange(m_spaceRevision, m_navigator.revision()) != m_navigator.revision();
    for (const std::size_t index : m_sim.byName)
        takeUpChanges(index);
    for (const std::size_t index : m_sim.byName) {
        ActorState& actor = m_sim.actors[index];
        MovementState& mover = m_movers[index];
        Turn turn{index, actor, mover, actor.agent(m_sim.scene.gravity), time, seconds, actor.position};
        // A thinker sees to its own way when the level changes. Jumps depend on the speed, which a weapon can change.
        const bool isStale =
            (haveSpacesChanged && actor.definition->machine.empty()) ||
            (std::exchange(mover.plannedSpeed, turn.agent.speed) != turn.agent.speed && time > seconds);
        if (isStale && !actor.legs.empty() && m_navigator.usesMesh())
            planAgain(turn);
        move(turn);
        actor.velocity = level(actor.position - turn.trailStart) / seconds;
        tread(m_sim, index, time);
        takePickupsPassed(m_sim, index, turn.trailStart, time);
        hurtInHazards(index, time, seconds);
    }
    m_doors.update(m_sim, time);
    m_sim.actorIndex.gather(m_sim.actors);
}

/// The script or a blast may have put an actor elsewhere, made it jump, or taken its floor away.
void Movement::takeUpChanges(std::size_t index) {
    ActorState& actor = m_sim.actors[index];
    MovementState& mover = m_movers[index];
    const bool isPut = actor.position != mover.feet || (mover.traversal && !actor.linkEnd);
    const bool letsGo =
        mover.traversal && (!actor.isAlive() || (actor.stride != Vec2{0} && canBeLeft(mover.traversal->travel)));
    if (isPut || letsGo) {
        mover.traversal.reset();
        actor.linkEnd.reset();
        stand(index, actor.position);
    } else if (mover.levelRevision != m_sim.level.revision() && !mover.traversal) {
        mover.body.place(m_sim.level, actor.position);
    }
    mover.levelRevision = m_sim.level.revision();
    if (!mover.traversal)
        mover.body.setRiseSpeed(actor.riseSpeed);
}

/// One that is put over nothing keeps its height, as a target dummy does.
void Movement::stand(std::size_t index, Vec3 feet) {
    MovementState& mover = m_movers[index];
    const Ray down{feet + worldUp * (mover.body.agent().stepHeight + heightTolerance), -worldUp};
    const bool hasFloor =
        m_sim.level.closestHit(down, [](const ObjectHit& hit) { return hit.passage.enter >= 0; }).has_value();
    mover.body.setLowest(-infinity);
    mover.body.place(m_sim.level, feet);
    if (!hasFloor && mover.body.isAirborne()) {
        mover.body.setLowest(feet.y);
        mover.body.place(m_sim.level, feet);
    }
    mover.feet = feet;
    mover.publishedBase = Vec3{infinity};
}

void Movement::move(Turn& turn) {
    // Links that take no time could otherwise pass an actor round for ever.
    constexpr int mostInstantLegs = 64;
    enterTriggers(turn);
    for (int instantLegs = 0; instantLegs < mostInstantLegs;) {
        const double before = turn.left;
        const bool canWalk = turn.agent.speed > 0 && turn.left > tolerance;
        const std::optional<TravelMode> next =
            turn.actor.legs.empty() ? std::nullopt : std::optional{turn.actor.legs.front().travel};
        if (turn.mover.traversal)
            traverse(turn);
        else if (canWalk && turn.actor.stride != Vec2{0} && turn.actor.isAlive())
            strideByHand(turn);
        else if (canWalk && next == TravelMode::Walk)
            walkLeg(turn);
        else if (canWalk && next == TravelMode::Door)
            waitForDoor(turn);
        else if (canWalk && next)
            beginTraversal(turn, PathLeg{turn.actor.legs.front()});
        else
            spend(turn, turn.left);
        if (turn.left <= tolerance &&
            (before <= tolerance || !turn.mover.traversal || turn.mover.traversal->elapsed > 0))
            return;
        instantLegs = turn.left < before ? 0 : instantLegs + 1;
    }
}

void Movement::spend(Turn& turn, double seconds) {
    turn.left -= seconds;
    CharacterController& body = turn.mover.body;
    if (!body.isAirborne() && body.base() == turn.mover.publishedBase)
        return;
    body.fall(m_sim.level, seconds);
    publish(m_sim, turn.index, turn.mover);
    enterTriggers(turn);
}

void Movement::planAgain(Turn& turn) {
    turn.mover.isOffItsLine = false;
    setOut(m_sim, m_navigator, turn.actor, turn.actor.goal, turn.now());
}

/// Where hazards overlap, as the boxes of one pool of lava do, only the worst counts.
void Movement::hurtInHazards(std::size_t index, double time, double seconds) {
    const MovementState& mover = m_movers[index];
    // A drop or a jump was seen to touch none.
    if (mover.traversal && !isSceneLink(mover.traversal->travel))
        return;
    const NamedEntry<Marker>* worst = nullptr;
    for (const Zone& zone : m_zones)
        if (zone.kind == Zone::Kind::Hazard &&
            zone.holds(mover.body.agent(), mover.traversal ? mover.feet : mover.body.base()))
            if (const auto& marker = m_sim.scene.markers[zone.index];
                !worst || marker.value.damage > worst->value.damage)
                worst = &marker;
    if (worst)
        m_sim.hurt(time, EventId::None,
                   {index,
                    std::nullopt,
                    {{Factor::Kind::Flat, m_sim.events.name(worst->name), worst->value.damage * seconds}}});
}

} // namespace sightline
