#include "core/combat/blast/blast_rays.h"
#include "core/combat/projectile/projectile_state.h"
#include "core/model/limits.h"

namespace sightline {
namespace {

constexpr double bounceStandOff = 1e-7;
/// Enough to clear the seams of a floor whose corners are floats.
constexpr double slideStandOff = 1e-4;
/// A curved flight leaves an object a little later than its straight line would.
constexpr double exitSlack = 0.01;
constexpr double slowestRebound = 0.5;

} // namespace

std::optional<ProjectileState::Impact> ProjectileState::meet(const SimulationState& sim) {
    m_mustMeet = false;
    if (contact().met == Met::Expiry) {
        stop();
        return std::nullopt;
    }
    const ActorState* victim = contact().met == Met::Actor ? &sim.actors[contact().index] : nullptr;
    // Another projectile got there first.
    if (victim ? !victim->isAlive() : isBlownAway(sim.level))
        return std::nullopt;

    const Material& material = victim ? sim.document.materials.findOrDefault(victim->character->material)
                                      : sim.level.materialOf(contact().index);
    // An object's own fields are far off in memory, and few weapons ask for a material by name.
    const std::string_view materialName = victim ? std::string_view{victim->character->material}
                                          : projectile().piercing.empty()
                                              ? std::string_view{}
                                              : sim.level.fieldsOf(contact().index).material;
    const auto speed = [this] { return projectile().speed ? glm::length(m_motion.velocity) : infinity; };
    ImpactEvent impact{.outcome = ImpactOutcome::Stop,
                       .position = m_motion.position - contact().normal * projectile().radius,
                       .normal = contact().normal,
                       .speed = speed(),
                       .distance = m_distance};
    if (!victim && m_bounces == 0 && std::ranges::count(sim.ignoredCorners[m_ignoredCornerSet], contact().index) > 0) {
        impact.outcome = ImpactOutcome::Ignore;
    } else if (const double pierce = pierceMultiplier(projectile(), materialName, material); pierce > 0) {
        impact.factor = pierce;
        enter(material, impact);
    } else if (!victim && bounce(material, pullOn(projectile(), sim.scene))) {
        impact.outcome = ImpactOutcome::Bounce;
        impact.factor = projectile().bounceDamage;
    }
    const bool goesOn = impact.goesOn();
    impact.speedAfter = goesOn ? speed() : 0;
    impact.heading = sim.events.wants<ImpactEvent>() ? unitOr(m_motion.velocity, Vec3{0}) : Vec3{0};
    const Impact met{contact().index, impact, victim ? std::optional{woundTo(*victim)} : std::nullopt};
    if (victim || (goesOn && impact.outcome != ImpactOutcome::Bounce))
        notePassed(sim.level);
    if (goesOn)
        m_multiplier *= impact.factor;
    else
        stop();
    return met;
}

void ProjectileState::enter(const Material& material, ImpactEvent& impact) {
    const double thickness = contact().isSheet ? material.sheetThickness : contact().thickness;
    const double cost = material.resistance * thickness;
    const bool passes = cost <= m_power + tolerance;
    impact.outcome = passes ? ImpactOutcome::Pierce : ImpactOutcome::Lodge;
    impact.exit = impact.position +
                  unitOr(m_motion.velocity, -contact().normal) * (passes ? thickness : m_power / material.resistance);
    m_power = std::max(m_power - cost, 0.0);
}

bool ProjectileState::bounce(const Material& material, Vec3 pull) {
    const Vec3 normal = contact().normal;
    const bool isTimed = projectile().fuse && projectile().speed;
    const double approach = std::max(-glm::dot(m_motion.velocity, normal), 0.0);
    const double rising = approach * material.restitution;
    const Vec3 along = (m_motion.velocity + normal * approach) * (1 - material.friction);
    const Vec3 rebound = along + normal * rising;
    const bool isFlatEnough = projectile().ricochetAngle >= 90 ||
                              degreesBetween(m_motion.velocity, normal) - 90 <= projectile().ricochetAngle + tolerance;
    // Sliding slowly into a second surface it comes to rest, or it would rattle between the two without end.
    const double least = m_phase == Phase::Sliding ? slowestRebound : isTimed ? 0 : tolerance;
    if (m_bounces >= (isTimed ? limits::bounces : projectile().bounces) || !isFlatEnough || contact().isFromInside ||
        glm::length(rebound) < least)
        return false;

    const bool bearsIt = glm::dot(unitOr(pull, Vec3{0}), normal) < -0.01;
    const bool settles = isTimed && rising < slowestRebound && bearsIt;
    m_motion.position += normal * (isTimed ? slideStandOff : bounceStandOff);
    m_motion.velocity = settles ? along : projectile().speed ? rebound : glm::normalize(rebound);
    m_phase = settles ? Phase::Sliding : m_phase;
    m_hasRunUp = false;
    m_passed.erase(std::ranges::remove_if(m_passed, std::not_fn(&Passed::isActor)).begin(), m_passed.end());
    ++m_bounces;
    return true;
}

void ProjectileState::notePassed(const WorldState& level) {
    const auto isBehind = [&](const Passed& each) {
        const Solid* solid = each.until < m_distance ? level.solid(each.index) : nullptr;
        const double reach = projectile().radius + exitSlack;
        return solid && solid->nearestSurface(m_motion.position, reach).distance >= reach;
    };
    m_passed.erase(std::ranges::remove_if(m_passed, isBehind).begin(), m_passed.end());
    const double out = m_distance + contact().thickness + 2 * projectile().radius + exitSlack;
    m_passed.push_back(
        {contact().index, static_cast<float>(contact().met == Met::Actor ? infinity : out * (1 + 1e-6))});
}

ProjectileState::Wound ProjectileState::woundTo(const ActorState& victim) const {
    const double base = m_weapon->damage.at(m_distance);
    const double forPart = partMultiplier(*m_weapon, victim.parts, victim.parts[contact().part]);
    return {contact().part, base, forPart, base * m_multiplier * forPart};
}

void ProjectileState::stop() {
    if (!projectile().fuse || m_time >= m_endTime) {
        m_phase = Phase::Spent;
        return;
    }
    m_motion.velocity = Vec3{0};
    // It falls from a body that stopped it.
    if (contact().met != Met::Actor || !projectile().speed)
        m_phase = Phase::Stuck;
}

std::optional<Blast> ProjectileState::blast(const SimulationState& sim) const {
    const auto explosive = sim.document.explosives.indexOf(projectile().explosive);
    if (!explosive)
        return std::nullopt;
    return Blast{.explosive = &sim.document.explosives[*explosive],
                 .origin = m_motion.position + contact().normal * (detonationStandOff - projectile().radius),
                 .axes = rotationMatrix({lookAlong(m_motion.velocity), 0}),
                 .owner = m_shooter,
                 .weapon = m_weapon};
}

} // namespace sightline
