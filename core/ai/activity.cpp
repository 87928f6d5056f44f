#include "core/ai/activity.h"

#include "core/ai/healing.h"
#include "core/ai/walking.h"
#include "core/combat/sight.h"

#include <utility>

namespace sightline {
namespace {

constexpr double arrivalMargin = 0.05;

void turnTo(ActorState& actor, Vec2 wanted, double tickRate) {
    const Vec2 turn{wrapDegrees(wanted.x - actor.aim.x), wanted.y - actor.aim.y};
    const double most = actor.character->turnRate.value_or(infinity) / tickRate;
    actor.aim = glm::length(turn) <= most ? wanted : actor.aim + glm::normalize(turn) * most;
}

} // namespace

Activity::Activity(const SimulationState& sim, std::size_t self, RandomStream meleeDice)
    : m_self(self), m_meleeDamage(Dice::from(sim.actors[self].character->meleeDamage).value_or(Dice{})),
      m_meleeDice(meleeDice) {}

void Activity::begin(SimulationState& sim, Behavior behavior, double time, EventId cause) {
    ActorState& self = sim.actors[m_self];
    // Only what this activity started is stopped: an idle thinker can still be driven by the script.
    if (m_goal)
        sim.walk(time, self, {});
    if (m_behavior == Behavior::Shoot && self.firearm())
        self.firearm()->cycle.release();
    m_behavior = behavior;
    m_began = time;
    m_cause = cause;
    m_progress = {};
    m_goal = m_threat = m_cover = std::nullopt;
    m_struck = false;
}

void Activity::act(SimulationState& sim, Navigator& navigator, const Perception& perception, double time) {
    ActorState& self = sim.actors[m_self];
    if (m_behavior == Behavior::Rise && !std::exchange(m_progress.done, true) && !self.isAlive())
        sim.revive(time, m_cause, self);
    if (!self.isAlive())
        return;
    if (m_behavior == Behavior::Resurrect && !std::exchange(m_progress.done, true))
        resurrect(sim, self, time, m_cause);
    else if (m_behavior == Behavior::TakeCover)
        takeCover(sim, navigator, perception, time);
    else if (m_behavior == Behavior::Patrol)
        patrol(sim, navigator, time);
    else if (m_behavior == Behavior::Chase || m_behavior == Behavior::Search)
        pursue(sim, navigator, perception, time);
    else if (m_behavior == Behavior::Melee || m_behavior == Behavior::Shoot)
        attack(sim, perception, time);
}

void Activity::patrol(SimulationState& sim, Navigator& navigator, double time) {
    const std::vector<Vec3>& points = sim.actors[m_self].definition->patrol;
    if (points.empty())
        return;
    walkTo(sim, navigator, points[m_patrolPoint], arrivalMargin, time);
    if (m_progress.arrived) {
        m_patrolPoint = (m_patrolPoint + 1) % points.size();
        walkTo(sim, navigator, points[m_patrolPoint], arrivalMargin, time);
        m_progress.arrived = true;
    }
}

void Activity::pursue(SimulationState& sim, Navigator& navigator, const Perception& perception, double time) {
    const auto target = perception.target();
    const bool chases = m_behavior == Behavior::Chase;
    if (chases ? !target : !perception.lead())
        return giveUp(sim, time);
    const double girths = sim.actors[m_self].character->radius + sim.actors[target.value_or(m_self)].character->radius;
    Vec3 goal = chases ? sim.actors[*target].position : *perception.lead();
    // No floor lies under one who is on a link, so it is met at the end that it is bound for.
    if (chases && glm::distance(goal, sim.actors[m_self].position) > girths + arrivalMargin)
        goal = sim.actors[*target].linkEnd.value_or(goal);
    walkTo(sim, navigator, goal, girths + arrivalMargin, time);
    m_progress.done = m_progress.arrived;
}

void Activity::takeCover(SimulationState& sim, Navigator& navigator, const Perception& perception, double time) {
    constexpr double farthestCover = 50;
    constexpr double threatSlack = 0.5; // So that a target who walks does not cost a search in every tick.
    const ActorState& self = sim.actors[m_self];
    const auto target = perception.target();
    if (!target)
        return giveUp(sim, time);
    const Vec3 threat = perception.lastKnownPosition() + worldUp * sim.actors[*target].character->eyeHeight;
    const auto hides = [&](Vec3 spot) {
        return std::ranges::none_of(self.sightPoints(), [&](Vec3 point) {
            return isInSight(sim, Ray::between(threat, spot + (point - self.position)), time);
        });
    };
    if (!m_threat || glm::distance(*m_threat, threat) > threatSlack) {
        m_threat = threat;
        if (!m_cover || !hides(*m_cover))
            m_cover =
                navigator.spaceFor(self.agent(sim.scene.gravity)).nearestSpot(self.position, farthestCover, hides);
    }
    if (!m_cover)
        return giveUp(sim, time);
    walkTo(sim, navigator, *m_cover, arrivalMargin, time);
    m_progress.done = m_progress.arrived;
    m_progress.noPath = m_progress.noPath && !m_progress.arrived;
}

void Activity::giveUp(SimulationState& sim, double time) {
    sim.walk(time, sim.actors[m_self], {});
    m_goal.reset();
    m_progress = {.noPath = true};
}

void Activity::walkTo(SimulationState& sim, Navigator& navigator, Vec3 goal, double closeEnough, double time) {
    ActorState& self = sim.actors[m_self];
    const NavSpace& space = navigator.spaceFor(self.agent(sim.scene.gravity));
    const bool isSameGoal =
        m_goal && m_spaceRevision == navigator.revision() && space.isSameGoal(self.position, *m_goal, goal);
    // A goal that is too near a wall to stand on, or that another stands on, is reached from beside it.
    const bool isAtWayEnd = isSameGoal && self.legs.empty() && !self.linkEnd &&
                            glm::length(level(m_wayEnd - self.position)) <= 3 * self.character->radius;
    const Vec3 left = self.linkEnd ? goal - self.position : level(goal - self.position);
    const bool isOverGoal = glm::length(left) <= closeEnough || (isAtWayEnd && !m_progress.noPath);
    m_progress.arrived = isOverGoal && (self.linkEnd || space.isSameStorey(self.position, goal));
    if (m_progress.arrived) {
        sim.walk(time, self, {});
        m_goal.reset();
        return;
    }
    if (isAtWayEnd) {
        m_progress.noPath = true;
    } else if (!isSameGoal || (self.legs.empty() && !m_progress.noPath)) {
        m_progress.noPath = !setOut(sim, navigator, self, goal, time);
        m_wayEnd = self.legs.empty() ? self.position : self.legs.back().to;
        m_spaceRevision = navigator.revision();
    } else if (!m_progress.noPath && goal != *m_goal && self.legs.back().travel == TravelMode::Walk) {
        self.goal = goal;
        m_wayEnd = self.legs.back().to += level(goal - *m_goal);
    }
    m_goal = goal;
    if (!self.legs.empty())
        if (const Vec3 heading = level(self.legs.front().to - self.position); heading != Vec3{0})
            turnTo(self, lookAlong(heading), sim.scene.tickRate);
}

void Activity::attack(SimulationState& sim, const Perception& perception, double time) {
    ActorState& self = sim.actors[m_self];
    const auto target = perception.target();
    if (target) {
        const Vec3 remembered = perception.lastKnownPosition() + worldUp * (sim.actors[*target].character->height / 2);
        const Vec3 lag = sim.placementOf(*target, time, sim.ageOfView(self)).position - sim.actors[*target].position;
        turnTo(self, self.lookToward(perception.visiblePoint() ? *perception.visiblePoint() + lag : remembered),
               sim.scene.tickRate);
    }
    if (!m_struck && time - m_began >= self.character->attackTime - tolerance) {
        m_struck = true;
        if (target)
            strike(sim, *target, time);
    }
    // A shot that is due now leaves later in this same tick.
    const bool isLastShot = self.firearm() && self.firearm()->weapon->mode != FireMode::Burst;
    const auto pending = self.nextShotTime();
    m_progress.done = m_struck && (!pending || (isLastShot && *pending <= time + tolerance));
}

void Activity::strike(SimulationState& sim, std::size_t target, double time) {
    ActorState& self = sim.actors[m_self];
    if (CarriedWeapon* firearm = self.firearm(); firearm && m_behavior == Behavior::Shoot) {
        firearm->cycle.fire(time, firearm->weapon->mode == FireMode::Burst ? firearm->weapon->burst : 1);
        firearm->pulledBy = m_cause;
    } else if (m_behavior == Behavior::Melee &&
               glm::distance(self.position, sim.actors[target].position) <= self.character->meleeRange + tolerance) {
        sim.hurt(time, m_cause,
                 {target, m_self, {{Factor::Kind::Flat, sim.recorder.name("melee"), m_meleeDamage.roll(m_meleeDice)}}});
    }
}

} // namespace sightline
