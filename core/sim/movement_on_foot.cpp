#include "core/nav/local_path.h"
#include "core/sim/avoidance.h"
#include "core/sim/movement.h"

namespace sightline {

void Movement::strideByHand(Turn& turn) {
    const Vec2 stride = turn.actor.stride;
    const Vec2 velocity = planOf(turn.actor.frame() * Vec3{stride.x, 0, -stride.y}) * turn.agent.speed;
    const double seconds = std::min(turn.left, turn.agent.longestStride() / glm::length(velocity));
    const Vec2 offset = velocity * seconds;
    if (const auto other = actorInTheWay(m_sim, turn.index, offset)) {
        strideAgainst(m_sim, turn.mover, turn.index, *other, offset);
    } else {
        const Vec2 before = planOf(turn.mover.body.base());
        const auto obstacle = turn.mover.body.stride(m_sim.level, offset);
        if (obstacle)
            backOffActors(m_sim, turn.mover, turn.index);
        if (glm::dot(planOf(turn.mover.body.base()) - before, offset) < 0.8 * glm::dot(offset, offset))
            knockAt(obstacle, turn.now());
    }
    spend(turn, seconds);
}

void Movement::walkLeg(Turn& turn) {
    MovementState& mover = turn.mover;
    if (const double wait = std::min(mover.yieldsFor, turn.left); wait > 0) {
        mover.yieldsFor -= wait;
        return spend(turn, wait);
    }
    const std::deque<PathLeg>& legs = turn.actor.legs;
    const Vec2 target = planOf(legs.front().to);
    const double distance = glm::distance(target, planOf(mover.body.base()));
    if (distance <= tolerance) {
        // A leap starts from the floor, so one who has been turned off a step waits to land.
        const bool mustLand = mover.body.isAirborne() && legs.size() > 1 && legs[1].travel != TravelMode::Walk;
        return mustLand ? spend(turn, turn.left) : finishLeg(turn);
    }
    const double length = std::min({turn.left * turn.agent.speed, turn.agent.longestStride(), distance});
    const Vec2 offset = (target - planOf(mover.body.base())) * (length / distance);
    if (const auto other = actorInTheWay(m_sim, turn.index, offset))
        return pass(turn, *other, offset);

    const auto obstacle = strideAlongLeg(turn, offset);
    const Vec2 now = planOf(mover.body.base());
    const double left = glm::distance(target, now);
    const bool isHeldUp = distance - left < length / 2;
    const bool hasStrayed = obstacle && glm::distance(now, nearestOnSegment(now, planOf(legs.front().from), target)) >
                                            turn.agent.radius / 2;
    if (isHeldUp)
        knockAt(obstacle, turn.now());
    spend(turn, length / turn.agent.speed);
    if (mover.traversal || legs.empty())
        return;
    if ((isHeldUp || hasStrayed) && left > turn.agent.radius / 2 && isOnMesh(mover) && recover(turn, obstacle))
        return;
    // A point that is too near a wall counts as reached from beside it.
    if ((left <= tolerance && !mover.body.isAirborne()) || (isHeldUp && distance <= 2 * turn.agent.radius + length))
        finishLeg(turn);
}

std::optional<std::size_t> Movement::strideAlongLeg(Turn& turn, Vec2 offset) {
    using enum CharacterController::AtLedge;
    MovementState& mover = turn.mover;
    const PathLeg& leg = turn.actor.legs.front();
    // A way on a navmesh leaves the floor only by a leap, but the body may have got onto something above its way.
    const bool isAboveWay = mover.body.base().y > std::max(leg.from.y, leg.to.y) + turn.agent.stepHeight / 2;
    const auto obstacle =
        mover.body.stride(m_sim.level, offset, isAboveWay || mover.hasNoLocalWay || !isOnMesh(mover) ? Fall : Stop);
    if (obstacle)
        backOffActors(m_sim, mover, turn.index);
    mover.passing.clearFor += glm::length(offset);
    if (mover.passing.clearFor > 2 * turn.agent.radius)
        mover.passing = {};
    return obstacle;
}

/// A point that the other stands on counts as reached from beside it, unless it is the goal and soon to be free.
void Movement::pass(Turn& turn, std::size_t other, Vec2 offset) {
    const ActorState& blocker = m_sim.actors[other];
    const std::deque<PathLeg>& legs = turn.actor.legs;
    const bool isTaken = glm::distance(planOf(blocker.position), planOf(legs.front().to)) <
                             blocker.character->radius + turn.agent.radius &&
                         (legs.size() > 1 || blocker.legs.empty());
    if (isTaken)
        strideAgainst(m_sim, turn.mover, turn.index, other, offset);
    else
        strideRound(m_sim, m_movers, turn.index, other, offset);
    spend(turn, glm::length(offset) / turn.agent.speed);
    if (isTaken && !turn.mover.traversal && !legs.empty())
        finishLeg(turn);
}

bool Movement::isOnMesh(const MovementState& mover) const {
    return m_navigator.usesMesh() && !mover.body.isHovering();
}

bool Movement::recover(Turn& turn, std::optional<std::size_t> obstacle) {
    constexpr int mostLocalWays = 4;
    if ((obstacle && m_sim.level.fieldsOf(*obstacle).door) || turn.mover.body.isAirborne())
        return false;
    if (turn.mover.isOffItsLine) {
        planAgain(turn);
        return true;
    }
    // They are counted since it last got anywhere, so that one who is stuck does not search in every tick.
    if (glm::distance(turn.mover.heldUpAt, turn.mover.feet) > 4 * turn.agent.radius)
        std::tie(turn.mover.heldUpAt, turn.mover.localWays) = std::pair{turn.mover.feet, 0};
    std::deque<PathLeg>& legs = turn.actor.legs;
    const std::vector<PathLeg> way =
        turn.mover.localWays++ < mostLocalWays
            ? localWayAlong(m_sim.level, m_zones, turn.agent, turn.mover.body.base(), legs.front())
            : std::vector<PathLeg>{};
    turn.mover.hasNoLocalWay = way.empty();
    if (!way.empty())
        legs.insert(legs.erase(legs.begin()), way.begin(), way.end());
    return !way.empty();
}

void Movement::waitForDoor(Turn& turn) {
    const double wait = m_doors.openingTime(turn.actor.legs.front().index, turn.now()) - turn.now();
    const bool opens = wait <= turn.left + tolerance;
    spend(turn, std::clamp(wait, 0.0, turn.left));
    if (opens && !turn.mover.traversal && !turn.actor.legs.empty()) {
        m_doors.update(m_sim, turn.now());
        finishLeg(turn);
    }
}

void Movement::finishLeg(Turn& turn) {
    ActorState& actor = turn.actor;
    const Vec3 reached = actor.legs.front().to;
    const bool isOnOtherFloor = m_navigator.usesMesh() && actor.legs.front().travel == TravelMode::Walk &&
                                std::abs(reached.y - actor.position.y) > turn.agent.height && turn.mover.isOffItsLine;
    if (isOnOtherFloor)
        return planAgain(turn);
    if (glm::distance(planOf(reached), planOf(actor.position)) <= tolerance)
        turn.mover.isOffItsLine = false;
    turn.mover.hasNoLocalWay = false;
    if (actor.legs.size() == 1)
        m_sim.walk(turn.now(), actor, {});
    else
        actor.legs.pop_front();
}

/// A door opens for anyone whom it holds up, whether or not a way told of it.
void Movement::knockAt(std::optional<std::size_t> obstacle, double time) {
    if (obstacle && m_sim.level.fieldsOf(*obstacle).door)
        m_doors.openingTime(*obstacle, time);
}

} // namespace sightline
