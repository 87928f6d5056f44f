#include "core/sim/movement.h"

#include "core/ai/walking.h"
#include "core/combat/pickups.h"
#include "core/nav/local_way.h"
#include "core/sim/passing.h"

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

void Movement::strideByHand(Turn& turn) {
    const Vec2 stride = turn.fighter.stride;
    const Vec2 velocity = planOf(turn.fighter.frame() * Vec3{stride.x, 0, -stride.y}) * turn.agent.speed;
    const double seconds = std::min(turn.left, turn.agent.longestStride() / glm::length(velocity));
    const Vec2 offset = velocity * seconds;
    if (const auto other = fighterInTheWay(m_field, turn.index, offset)) {
        strideAgainst(m_field, turn.mover, turn.index, *other, offset);
    } else {
        const Vec2 before = planOf(turn.mover.body.base());
        const auto obstacle = turn.mover.body.stride(m_field.level, offset);
        if (obstacle)
            backOffFighters(m_field, turn.mover, turn.index);
        if (glm::dot(planOf(turn.mover.body.base()) - before, offset) < 0.8 * glm::dot(offset, offset))
            knockAt(obstacle, turn.now());
    }
    spend(turn, seconds);
}

void Movement::walkLeg(Turn& turn) {
    Mover& mover = turn.mover;
    const Vec3 target = turn.fighter.legs.front().to;
    const Vec2 toward = planOf(target - mover.body.base());
    const double distance = glm::length(toward);
    if (distance <= tolerance) {
        // A leap starts from the floor, so one who has been turned off a step waits to land.
        const bool mustLand =
            mover.body.isAirborne() && turn.fighter.legs.size() > 1 && turn.fighter.legs[1].travel != Travel::Walk;
        return mustLand ? spend(turn, turn.left) : finishLeg(turn);
    }
    const double length = std::min({turn.left * turn.agent.speed, turn.agent.longestStride(), distance});
    const Vec2 offset = toward * (length / distance);
    // A point that something stands on counts as reached from beside it.
    const bool isBeside = distance <= 2 * turn.agent.radius + length;
    const auto other = fighterInTheWay(m_field, turn.index, offset);
    std::optional<std::size_t> obstacle;
    bool isTaken = false;
    const bool isOnMesh = m_field.scene.grids.empty() && !mover.body.isHovering();
    if (other) {
        const Fighter& blocker = m_field.fighters[*other];
        isTaken =
            glm::distance(planOf(blocker.position), planOf(target)) < blocker.character->radius + turn.agent.radius &&
            (turn.fighter.legs.size() > 1 || blocker.legs.empty());
        isTaken ? strideAgainst(m_field, mover, turn.index, *other, offset)
                : strideRound(m_field, m_movers, turn.index, *other, offset);
    } else {
        // A way on a navmesh leaves the floor only by a drop or a jump, but the body may have got onto something above
        // it.
        const WayLeg& leg = turn.fighter.legs.front();
        const bool mayFall = !isOnMesh || mover.hasNoLocalWay ||
                             mover.body.base().y > std::max(leg.from.y, leg.to.y) + turn.agent.stepHeight / 2;
        using enum CharacterController::AtLedge;
        obstacle = mover.body.stride(m_field.level, offset, mayFall ? Fall : Stop);
        if (obstacle)
            backOffFighters(m_field, mover, turn.index);
    }
    if (!other && (mover.passing.clearFor += length) > 2 * turn.agent.radius)
        mover.passing = {};

    const double left = glm::distance(planOf(target), planOf(mover.body.base()));
    const bool isHeldUp = !other && distance - left < length / 2;
    if (isHeldUp)
        knockAt(obstacle, turn.now());
    spend(turn, length / turn.agent.speed);
    if (mover.traversal || turn.fighter.legs.empty())
        return;
    const WayLeg& leg = turn.fighter.legs.front();
    const Vec2 now = planOf(mover.body.base());
    const bool hasStrayed =
        obstacle && glm::distance(now, nearestOnSegment(now, planOf(leg.from), planOf(leg.to))) > turn.agent.radius / 2;
    const bool isThere = left <= tolerance && !mover.body.isAirborne();
    if (!isThere && isOnMesh && (isHeldUp || hasStrayed) && left > turn.agent.radius / 2 && recover(turn, obstacle))
        return;
    if (isThere || isTaken || (isHeldUp && isBeside))
        finishLeg(turn);
}

bool Movement::recover(Turn& turn, std::optional<std::size_t> obstacle) {
    constexpr int mostLocalWays = 4;
    if ((obstacle && m_field.level.fieldsOf(*obstacle).door) || turn.mover.body.isAirborne())
        return false;
    if (turn.mover.isOffItsLine) {
        planAgain(turn);
        return true;
    }
    // They are counted since it last got anywhere, so that one who is stuck does not search in every tick.
    if (glm::distance(turn.mover.heldUpAt, turn.mover.feet) > 4 * turn.agent.radius)
        std::tie(turn.mover.heldUpAt, turn.mover.localWays) = std::pair{turn.mover.feet, 0};
    std::deque<WayLeg>& legs = turn.fighter.legs;
    const std::vector<WayLeg> way =
        turn.mover.localWays++ < mostLocalWays
            ? localWayAlong(m_field.level, m_zones, turn.agent, turn.mover.body.base(), legs.front())
            : std::vector<WayLeg>{};
    turn.mover.hasNoLocalWay = way.empty();
    if (!way.empty())
        legs.insert(legs.erase(legs.begin()), way.begin(), way.end());
    return !way.empty();
}

void Movement::waitForDoor(Turn& turn) {
    const double wait = m_doors.openingTime(turn.fighter.legs.front().index, turn.now()) - turn.now();
    const bool opens = wait <= turn.left + tolerance;
    spend(turn, std::clamp(wait, 0.0, turn.left));
    if (opens && !turn.mover.traversal && !turn.fighter.legs.empty()) {
        m_doors.update(m_field, turn.now());
        finishLeg(turn);
    }
}

void Movement::beginTraversal(Turn& turn, const WayLeg& leg) {
    Fighter& fighter = turn.fighter;
    WayLeg taken = leg;
    EventId event = EventId::None;
    if (isSceneLink(leg.travel)) {
        taken.from = fighter.position;
        event = m_field.recorder.add(turn.now(), EventId::None,
                                     LinkEvent{fighter.name, m_field.recorder.name(m_field.scene.links[leg.index].name),
                                               taken.from, taken.to, taken.seconds});
    }
    // A leap was tried with the doors shut, and must go just as it did then.
    const Mover::Traversal& traversal = turn.mover.traversal.emplace(Mover::Traversal{
        leg.travel, pathOf(taken, isSceneLink(leg.travel) ? m_field.level : m_field.level.withDoorsShut(), turn.agent),
        0, event});
    fighter.linkEnd = traversal.path.back().position;
    if (!fighter.legs.empty())
        fighter.legs.front() = {Travel::Walk, *fighter.linkEnd, *fighter.linkEnd};
}

/// Nothing bars a link, since a level need not have its stairs modelled.
void Movement::traverse(Turn& turn) {
    Fighter& fighter = turn.fighter;
    Mover::Traversal& traversal = *turn.mover.traversal;
    const double remaining = traversal.path.back().time - traversal.elapsed;
    const bool hasStopped = traversal.travel == Travel::Link && fighter.legs.empty();
    const bool ends = !hasStopped && remaining <= turn.left + tolerance;
    const double seconds = ends ? std::min(remaining, turn.left) : turn.left;
    turn.left -= seconds;
    traversal.elapsed += hasStopped ? 0 : seconds;
    fighter.position = turn.mover.feet = ends ? *fighter.linkEnd : positionAt(traversal.path, traversal.elapsed);
    fighter.airborne =
        traversal.travel == Travel::Drop || traversal.travel == Travel::Jump || traversal.travel == Travel::Pad;
    fighter.riseSpeed = 0;
    m_field.crowd.follow(turn.index, fighter.position);
    if (!ends)
        return;

    if (traversal.travel == Travel::Teleporter) {
        turn.trailStart = fighter.position;
        m_field.telefrag(turn.now(), traversal.event, turn.index);
    }
    turn.mover.traversal.reset();
    fighter.linkEnd.reset();
    stand(turn.index, fighter.position);
    fighter.airborne = turn.mover.body.isAirborne();
    // A leap that ends in a trigger has that link as its next leg, and one who comes out in a trigger has not entered
    // it.
    updateTriggers(turn);
    if (!fighter.legs.empty() && fighter.legs.front().to == fighter.position &&
        fighter.legs.front().travel == Travel::Walk)
        finishLeg(turn);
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

void Movement::finishLeg(Turn& turn) {
    Fighter& fighter = turn.fighter;
    const Vec3 reached = fighter.legs.front().to;
    const bool isOnOtherFloor = m_field.scene.grids.empty() && fighter.legs.front().travel == Travel::Walk &&
                                std::abs(reached.y - fighter.position.y) > turn.agent.height && turn.mover.isOffItsLine;
    if (isOnOtherFloor)
        return planAgain(turn);
    if (glm::distance(planOf(reached), planOf(fighter.position)) <= tolerance)
        turn.mover.isOffItsLine = false;
    turn.mover.hasNoLocalWay = false;
    if (fighter.legs.size() == 1)
        m_field.walk(turn.now(), fighter, {});
    else
        fighter.legs.pop_front();
}

void Movement::planAgain(Turn& turn) {
    turn.mover.isOffItsLine = false;
    setOut(m_field, m_navigator, turn.fighter, turn.fighter.goal, turn.now());
}

/// A door opens for anyone whom it holds up, whether or not a way told of it.
void Movement::knockAt(std::optional<std::size_t> obstacle, double time) {
    if (obstacle && m_field.level.fieldsOf(*obstacle).door)
        m_doors.openingTime(*obstacle, time);
}

const Zone* Movement::updateTriggers(Turn& turn) {
    const Zone* entered = nullptr;
    for (const Zone& zone : m_zones) {
        if (zone.kind != Zone::Kind::Trigger)
            continue;
        const bool wasIn = std::erase(turn.mover.triggers, zone.index) > 0;
        if (zone.holds(turn.agent, turn.mover.body.base())) {
            turn.mover.triggers.push_back(zone.index);
            entered = wasIn || entered ? entered : &zone;
        }
    }
    return entered;
}

void Movement::enterTriggers(Turn& turn) {
    Fighter& fighter = turn.fighter;
    const Zone* trigger = fighter.isAlive() && !turn.mover.traversal ? updateTriggers(turn) : nullptr;
    if (!trigger)
        return;
    const auto planned =
        std::ranges::find_if(fighter.legs, [](const WayLeg& leg) { return leg.travel != Travel::Walk; });
    if (planned != fighter.legs.end() && isSceneLink(planned->travel) && planned->index == trigger->index &&
        trigger->holds(turn.agent, planned->from, turn.agent.radius)) {
        fighter.legs.erase(fighter.legs.begin(), planned);
        return beginTraversal(turn, WayLeg{fighter.legs.front()});
    }
    const Link& link = m_field.scene.links[trigger->index].value;
    const Vec3 exit =
        m_field.scene.grids.empty() ? standingPlace(m_field.level, turn.agent, link.to).value_or(link.to) : link.to;
    const bool goesOn = !fighter.legs.empty() && !trigger->holds(turn.agent, fighter.legs.back().to);
    beginTraversal(
        turn, legByLink(m_field.scene.links, trigger->index, fighter.position, exit, std::max(turn.agent.speed, 1.0)));
    if (goesOn)
        planAgain(turn);
    else if (!fighter.legs.empty())
        m_field.walk(turn.now(), fighter, {});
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
