#include "core/ai/activity.h"

#include "core/ai/healing.h"
#include "core/ai/walking.h"
#include "core/combat/sight.h"

#include <utility>

namespace sightline {
namespace {

constexpr double arrivalMargin = 0.05;

void turnTo(Fighter& fighter, Vec2 wanted, double tickRate) {
    const Vec2 turn{wrapDegrees(wanted.x - fighter.aim.x), wanted.y - fighter.aim.y};
    const double most = fighter.character->turnRate.value_or(infinity) / tickRate;
    fighter.aim = glm::length(turn) <= most ? wanted : fighter.aim + glm::normalize(turn) * most;
}

} // namespace

Activity::Activity(const Battlefield& field, std::size_t self, RandomStream meleeDice)
    : m_self(self), m_meleeDamage(Dice::from(field.fighters[self].character->meleeDamage).value_or(Dice{})),
      m_meleeDice(meleeDice) {}

void Activity::begin(Battlefield& field, Behavior behavior, double time, EventId cause) {
    Fighter& self = field.fighters[m_self];
    // Only what this activity started is stopped: an idle thinker can still be driven by the script.
    if (m_goal)
        field.walk(time, self, {});
    if (m_behavior == Behavior::Shoot && self.firearm())
        self.firearm()->cycle.release();
    m_behavior = behavior;
    m_began = time;
    m_cause = cause;
    m_progress = {};
    m_goal = m_threat = m_cover = std::nullopt;
    m_struck = false;
}

void Activity::act(Battlefield& field, Navigator& navigator, const Perception& perception, double time) {
    Fighter& self = field.fighters[m_self];
    if (m_behavior == Behavior::Rise && !std::exchange(m_progress.done, true) && !self.isAlive())
        field.revive(time, m_cause, self);
    if (!self.isAlive())
        return;
    if (m_behavior == Behavior::Resurrect && !std::exchange(m_progress.done, true))
        resurrect(field, self, time, m_cause);
    else if (m_behavior == Behavior::TakeCover)
        takeCover(field, navigator, perception, time);
    else if (m_behavior == Behavior::Patrol)
        patrol(field, navigator, time);
    else if (m_behavior == Behavior::Chase || m_behavior == Behavior::Search)
        pursue(field, navigator, perception, time);
    else if (m_behavior == Behavior::Melee || m_behavior == Behavior::Shoot)
        attack(field, perception, time);
}

void Activity::patrol(Battlefield& field, Navigator& navigator, double time) {
    const std::vector<Vec3>& points = field.fighters[m_self].actor->patrol;
    if (points.empty())
        return;
    walkTo(field, navigator, points[m_patrolPoint], arrivalMargin, time);
    if (m_progress.arrived) {
        m_patrolPoint = (m_patrolPoint + 1) % points.size();
        walkTo(field, navigator, points[m_patrolPoint], arrivalMargin, time);
        m_progress.arrived = true;
    }
}

void Activity::pursue(Battlefield& field, Navigator& navigator, const Perception& perception, double time) {
    const auto target = perception.target();
    const bool chases = m_behavior == Behavior::Chase;
    if (chases ? !target : !perception.lead())
        return giveUp(field, time);
    const double girths =
        field.fighters[m_self].character->radius + field.fighters[target.value_or(m_self)].character->radius;
    Vec3 goal = chases ? field.fighters[*target].position : *perception.lead();
    // No floor lies under one who is on a link, so it is met at the end that it is bound for.
    if (chases && glm::distance(goal, field.fighters[m_self].position) > girths + arrivalMargin)
        goal = field.fighters[*target].linkEnd.value_or(goal);
    walkTo(field, navigator, goal, girths + arrivalMargin, time);
    m_progress.done = m_progress.arrived;
}

void Activity::takeCover(Battlefield& field, Navigator& navigator, const Perception& perception, double time) {
    constexpr double farthestCover = 50;
    constexpr double threatSlack = 0.5; // So that a target who walks does not cost a search in every tick.
    const Fighter& self = field.fighters[m_self];
    const auto target = perception.target();
    if (!target)
        return giveUp(field, time);
    const Vec3 threat = perception.lastKnownPosition() + worldUp * field.fighters[*target].character->eyeHeight;
    const auto hides = [&](Vec3 spot) {
        return std::ranges::none_of(self.landmarks(), [&](Vec3 point) {
            return isInSight(field, Ray::between(threat, spot + (point - self.position)), time);
        });
    };
    if (!m_threat || glm::distance(*m_threat, threat) > threatSlack) {
        m_threat = threat;
        if (!m_cover || !hides(*m_cover))
            m_cover =
                navigator.spaceFor(self.agent(field.scene.gravity)).nearestSpot(self.position, farthestCover, hides);
    }
    if (!m_cover)
        return giveUp(field, time);
    walkTo(field, navigator, *m_cover, arrivalMargin, time);
    m_progress.done = m_progress.arrived;
    m_progress.noPath = m_progress.noPath && !m_progress.arrived;
}

void Activity::giveUp(Battlefield& field, double time) {
    field.walk(time, field.fighters[m_self], {});
    m_goal.reset();
    m_progress = {.noPath = true};
}

void Activity::walkTo(Battlefield& field, Navigator& navigator, Vec3 goal, double closeEnough, double time) {
    Fighter& self = field.fighters[m_self];
    const NavSpace& space = navigator.spaceFor(self.agent(field.scene.gravity));
    const bool isSameGoal =
        m_goal && m_spaceRevision == navigator.revision() && space.isSameGoal(self.position, *m_goal, goal);
    // A goal that is too near a wall to stand on, or that another stands on, is reached from beside it.
    const bool isAtWayEnd = isSameGoal && self.legs.empty() && !self.linkEnd &&
                            glm::length(level(m_wayEnd - self.position)) <= 3 * self.character->radius;
    const Vec3 left = self.linkEnd ? goal - self.position : level(goal - self.position);
    const bool isOverGoal = glm::length(left) <= closeEnough || (isAtWayEnd && !m_progress.noPath);
    m_progress.arrived = isOverGoal && (self.linkEnd || space.isSameStorey(self.position, goal));
    if (m_progress.arrived) {
        field.walk(time, self, {});
        m_goal.reset();
        return;
    }
    if (isAtWayEnd) {
        m_progress.noPath = true;
    } else if (!isSameGoal || (self.legs.empty() && !m_progress.noPath)) {
        m_progress.noPath = !setOut(field, navigator, self, goal, time);
        m_wayEnd = self.legs.empty() ? self.position : self.legs.back().to;
        m_spaceRevision = navigator.revision();
    } else if (!m_progress.noPath && goal != *m_goal && self.legs.back().travel == Travel::Walk) {
        self.goal = goal;
        m_wayEnd = self.legs.back().to += level(goal - *m_goal);
    }
    m_goal = goal;
    if (!self.legs.empty())
        if (const Vec3 heading = level(self.legs.front().to - self.position); heading != Vec3{0})
            turnTo(self, lookAlong(heading), field.scene.tickRate);
}

void Activity::attack(Battlefield& field, const Perception& perception, double time) {
    Fighter& self = field.fighters[m_self];
    const auto target = perception.target();
    if (target) {
        const Vec3 remembered =
            perception.lastKnownPosition() + worldUp * (field.fighters[*target].character->height / 2);
        const Vec3 lag =
            field.footingOf(*target, time, field.ageOfView(self)).position - field.fighters[*target].position;
        turnTo(self, self.lookToward(perception.visiblePoint() ? *perception.visiblePoint() + lag : remembered),
               field.scene.tickRate);
    }
    if (!m_struck && time - m_began >= self.character->attackTime - tolerance) {
        m_struck = true;
        if (target)
            strike(field, *target, time);
    }
    // A shot that is due now leaves later in this same tick.
    const bool isLastShot = self.firearm() && self.firearm()->weapon->mode != FireMode::Burst;
    const auto pending = self.nextShotTime();
    m_progress.done = m_struck && (!pending || (isLastShot && *pending <= time + tolerance));
}

void Activity::strike(Battlefield& field, std::size_t target, double time) {
    Fighter& self = field.fighters[m_self];
    if (Firearm* firearm = self.firearm(); firearm && m_behavior == Behavior::Shoot) {
        firearm->cycle.fire(time, firearm->weapon->mode == FireMode::Burst ? firearm->weapon->burst : 1);
        firearm->pulledBy = m_cause;
    } else if (m_behavior == Behavior::Melee && glm::distance(self.position, field.fighters[target].position) <=
                                                    self.character->meleeRange + tolerance) {
        field.hurt(
            time, m_cause,
            {target, m_self, {{Factor::Kind::Flat, field.recorder.name("melee"), m_meleeDamage.roll(m_meleeDice)}}});
    }
}

} // namespace sightline
