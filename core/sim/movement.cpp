#include "core/sim/movement.h"

#include "core/ai/walking.h"
#include "core/combat/pickups.h"

#include <numeric>
#include <utility>

namespace sightline {

namespace {

void tread(Battlefield& field, std::size_t index, double time) {
    constexpr double secondsApart = 0.5;
    Fighter& fighter = field.fighters[index];
    if (!fighter.stanceAt(time).running || fighter.airborne || time < fighter.nextFootstep - tolerance)
        return;
    fighter.nextFootstep = time + secondsApart;
    field.makeNoise(time, EventId::None,
                    {index, NoiseEvent::Kind::Footstep, fighter.middle(), fighter.character->footsteps});
}

/// A pad and a teleporter do not let go of a player who keeps a key down.
bool canBeLeft(Travel travel) {
    return travel != Travel::Pad && travel != Travel::Teleporter;
}

} // namespace

Movement::Movement(Battlefield& field, Navigator& navigator)
    : m_field(field), m_navigator(navigator), m_zones(zonesOf(field.scene)), m_doors(field.level),
      m_order(field.fighters.size()) {
    for (const Fighter& fighter : field.fighters)
        m_movers.push_back({CharacterController{fighter.agent(field.scene.gravity)}});
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::sort(m_order, {},
                      [&](std::size_t index) -> const std::string& { return field.scene.actors[index].name; });
    for (std::size_t rank = 0; rank < m_order.size(); ++rank) {
        m_movers[m_order[rank]].rank = rank;
        takeUpChanges(m_order[rank]);
    }
}

void Movement::step(double time, double seconds) {
    respawnPickups(m_field, time);
    const bool haveSpacesChanged = std::exchange(m_spaceRevision, m_navigator.revision()) != m_navigator.revision();
    for (const std::size_t index : m_order)
        takeUpChanges(index);
    for (const std::size_t index : m_order) {
        Fighter& fighter = m_field.fighters[index];
        Mover& mover = m_movers[index];
        Turn turn{index, fighter, mover, fighter.agent(m_field.scene.gravity), time, seconds, fighter.position};
        // A thinker sees to its own way when the level changes. Jumps depend on the speed, which a weapon can change.
        const bool isStale =
            (haveSpacesChanged && fighter.actor->machine.empty()) ||
            (std::exchange(mover.plannedSpeed, turn.agent.speed) != turn.agent.speed && time > seconds);
        if (isStale && !fighter.legs.empty() && m_field.scene.grids.empty())
            planAgain(turn);
        move(turn);
        tread(m_field, index, time);
        takePickupsPassed(m_field, index, turn.trailStart, time);
        hurtInHazards(index, time, seconds);
    }
    m_doors.update(m_field, time);
    m_field.crowd.gather(m_field.fighters);
}

/// The script or a blast may have put a fighter elsewhere, made it jump, or taken its floor away.
void Movement::takeUpChanges(std::size_t index) {
    Fighter& fighter = m_field.fighters[index];
    Mover& mover = m_movers[index];
    const bool isPut = fighter.position != mover.feet || (mover.traversal && !fighter.linkEnd);
    const bool letsGo =
        mover.traversal && (!fighter.isAlive() || (fighter.stride != Vec2{0} && canBeLeft(mover.traversal->travel)));
    if (isPut || letsGo) {
        mover.traversal.reset();
        fighter.linkEnd.reset();
        stand(index, fighter.position);
    } else if (mover.levelRevision != m_field.level.revision() && !mover.traversal) {
        mover.body.place(m_field.level, fighter.position);
    }
    mover.levelRevision = m_field.level.revision();
    if (!mover.traversal)
        mover.body.setRiseSpeed(fighter.riseSpeed);
}

/// One that is put over nothing keeps its height, as a target dummy does.
void Movement::stand(std::size_t index, Vec3 feet) {
    Mover& mover = m_movers[index];
    const Ray down{feet + worldUp * (mover.body.agent().stepHeight + heightTolerance), -worldUp};
    const bool hasFloor =
        m_field.level.closestHit(down, [](const ObjectHit& hit) { return hit.passage.enter >= 0; }).has_value();
    mover.body.setLowest(-infinity);
    mover.body.place(m_field.level, feet);
    if (!hasFloor && mover.body.isAirborne()) {
        mover.body.setLowest(feet.y);
        mover.body.place(m_field.level, feet);
    }
    mover.feet = feet;
    mover.publishedBase = Vec3{infinity};
}

void Movement::move(Turn& turn) {
    // Links that take no time could otherwise pass a fighter round for ever.
    constexpr int mostInstantLegs = 64;
    enterTriggers(turn);
    for (int instantLegs = 0; instantLegs < mostInstantLegs;) {
        const double before = turn.left;
        const bool canWalk = turn.agent.speed > 0 && turn.left > tolerance;
        const std::optional<Travel> next =
            turn.fighter.legs.empty() ? std::nullopt : std::optional{turn.fighter.legs.front().travel};
        if (turn.mover.traversal)
            traverse(turn);
        else if (canWalk && turn.fighter.stride != Vec2{0} && turn.fighter.isAlive())
            strideByHand(turn);
        else if (canWalk && next == Travel::Walk)
            walkLeg(turn);
        else if (canWalk && next == Travel::Door)
            waitForDoor(turn);
        else if (canWalk && next)
            beginTraversal(turn, WayLeg{turn.fighter.legs.front()});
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
    body.fall(m_field.level, seconds);
    publish(m_field, turn.index, turn.mover);
    enterTriggers(turn);
}

void Movement::planAgain(Turn& turn) {
    turn.mover.isOffItsLine = false;
    setOut(m_field, m_navigator, turn.fighter, turn.fighter.goal, turn.now());
}

/// Where hazards overlap, as the boxes of one pool of lava do, only the worst counts.
void Movement::hurtInHazards(std::size_t index, double time, double seconds) {
    const Mover& mover = m_movers[index];
    // A drop or a jump was seen to touch none.
    if (mover.traversal && !isSceneLink(mover.traversal->travel))
        return;
    const NamedEntry<Marker>* worst = nullptr;
    for (const Zone& zone : m_zones)
        if (zone.kind == Zone::Kind::Hazard &&
            zone.holds(mover.body.agent(), mover.traversal ? mover.feet : mover.body.base()))
            if (const auto& marker = m_field.scene.markers[zone.index];
                !worst || marker.value.damage > worst->value.damage)
                worst = &marker;
    if (worst)
        m_field.hurt(time, EventId::None,
                     {index,
                      std::nullopt,
                      {{Factor::Kind::Flat, m_field.recorder.name(worst->name), worst->value.damage * seconds}}});
}

} // namespace sightline
