#include "core/combat/blast/blast.h"
#include "core/combat/projectile/projectile_state.h"
#include "core/model/limits.h"

namespace sightline {
namespace {

constexpr double detonationStandOff = 0.002;
constexpr double bounceStandOff = 1e-7;
/// Enough to clear the seams of a floor whose corners are floats.
constexpr double slideStandOff = 1e-4;
/// A curved flight leaves an object a little later than its straight line would.
constexpr double exitSlack = 0.01;
constexpr double slowestRebound = 0.5;

/// The terms of a hit's damage, from the impacts that led to `hit`.
std::vector<Factor> factorsOnTheWay(const Recorder& recorder, EventId hit, Factor curve) {
    std::vector<Factor> factors;
    const Event* link = recorder.find(hit);
    for (link = recorder.find(link->cause); link->as<ImpactEvent>(); link = recorder.find(link->cause))
        if (const ImpactEvent& impact = *link->as<ImpactEvent>();
            impact.outcome == ImpactOutcome::Pierce || impact.outcome == ImpactOutcome::Bounce)
            factors.push_back({impact.outcome == ImpactOutcome::Pierce ? Factor::Kind::Pierce : Factor::Kind::Bounce,
                               impact.target, impact.factor});
    curve.subject = link->as<ShotEvent>()->weapon;
    factors.push_back(curve);
    std::ranges::reverse(factors);
    return factors;
}

} // namespace

void ProjectileState::meet(SimulationState& sim) {
    m_mustMeet = false;
    if (m_contact.met == Met::Expiry)
        return stop(sim);
    const ActorState* victim = m_contact.met == Met::Actor ? &sim.actors[m_contact.index] : nullptr;
    // Another projectile got there first.
    if (victim ? !victim->isAlive() : isBlownAway(sim.level))
        return;

    const std::string& materialName =
        victim ? victim->character->material : sim.level.fieldsOf(m_contact.index).material;
    const Material& material =
        victim ? sim.document.materials.findOrDefault(materialName) : sim.level.materialOf(m_contact.index);
    const auto speed = [this] { return projectile().speed ? glm::length(m_motion.velocity) : infinity; };
    ImpactEvent impact{.outcome = ImpactOutcome::Stop,
                       .position = m_motion.position - m_contact.normal * projectile().radius,
                       .normal = m_contact.normal,
                       .speed = speed(),
                       .distance = m_distance};
    if (!victim && m_bounces == 0 && std::ranges::count(sim.ignoredCorners[m_ignoredCornerSet], m_contact.index) > 0) {
        impact.outcome = ImpactOutcome::Ignore;
    } else if (const double pierce = pierceMultiplier(projectile(), materialName, material); pierce > 0) {
        impact.factor = pierce;
        enter(material, impact);
    } else if (!victim && bounce(material, pullOn(projectile(), sim.scene))) {
        impact.outcome = ImpactOutcome::Bounce;
        impact.factor = projectile().bounceDamage;
    }
    const bool goesOn = impact.goesOn();
    if (sim.recorder.isOn()) {
        impact.actor = sim.nameOf(m_shooter);
        impact.target = victim ? victim->name : sim.nameOfObject(m_contact.index);
        impact.speedAfter = goesOn ? speed() : 0;
        m_cause = sim.recorder.add(m_time, m_cause, impact);
    }
    if (victim)
        wound(sim);
    if (victim || (goesOn && impact.outcome != ImpactOutcome::Bounce))
        notePassed(sim.level);
    if (goesOn)
        m_multiplier *= impact.factor;
    else
        stop(sim);
}

void ProjectileState::enter(const Material& material, ImpactEvent& impact) {
    const double thickness = m_contact.isSheet ? material.sheetThickness : m_contact.thickness;
    const double cost = material.resistance * thickness;
    const bool passes = cost <= m_power + tolerance;
    impact.outcome = passes ? ImpactOutcome::Pierce : ImpactOutcome::Lodge;
    impact.exit = impact.position +
                  unitOr(m_motion.velocity, -m_contact.normal) * (passes ? thickness : m_power / material.resistance);
    m_power = std::max(m_power - cost, 0.0);
}

bool ProjectileState::bounce(const Material& material, Vec3 pull) {
    const Vec3 normal = m_contact.normal;
    const bool isTimed = projectile().fuse && projectile().speed;
    const double approach = std::max(-glm::dot(m_motion.velocity, normal), 0.0);
    const double rising = approach * material.restitution;
    const Vec3 along = (m_motion.velocity + normal * approach) * (1 - material.friction);
    const Vec3 rebound = along + normal * rising;
    const bool isFlatEnough = degreesBetween(m_motion.velocity, normal) - 90 <= projectile().ricochetAngle + tolerance;
    // Sliding slowly into a second surface it comes to rest, or it would rattle between the two without end.
    const double least = m_phase == Phase::Sliding ? slowestRebound : isTimed ? 0 : tolerance;
    if (m_bounces >= (isTimed ? limits::bounces : projectile().bounces) || !isFlatEnough || m_contact.isFromInside ||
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
    const double out = m_distance + m_contact.thickness + 2 * projectile().radius + exitSlack;
    m_passed.push_back(
        {m_contact.index, static_cast<float>(m_contact.met == Met::Actor ? infinity : out * (1 + 1e-6))});
}

void ProjectileState::wound(SimulationState& sim) const {
    const NamedEntry<BodyPart>& part = sim.actors[m_contact.index].parts[m_contact.part];
    const double base = m_weapon->damage.at(m_distance);
    const double forPart = partMultiplier(*m_weapon, part);
    const double exact = base * m_multiplier * forPart;
    Hit hit{.target = m_contact.index, .instigator = m_shooter, .amount = rounded(exact, m_weapon->rounding)};
    if (m_cause != EventId::None) {
        hit.part = sim.recorder.name(part.name);
        hit.factors = factorsOnTheWay(sim.recorder, m_cause,
                                      {.kind = Factor::Kind::WeaponCurve, .value = base, .distance = m_distance});
        hit.factors.push_back({Factor::Kind::Part, hit.part, forPart});
        if (m_weapon->rounding != Rounding::None && exact > 0)
            hit.factors.push_back({Factor::Kind::Rounding, hit.factors.front().subject, *hit.amount / exact});
    }
    sim.hurt(m_time, m_cause, std::move(hit));
}

void ProjectileState::stop(SimulationState& sim) {
    if (!projectile().fuse || m_time >= m_endTime)
        return expire(sim);
    m_motion.velocity = Vec3{0};
    // It falls from a body that stopped it.
    if (m_contact.met != Met::Actor || !projectile().speed)
        m_phase = Phase::Stuck;
}

void ProjectileState::expire(SimulationState& sim) {
    m_phase = Phase::Spent;
    if (const auto explosive = sim.document.explosives.indexOf(projectile().explosive)) {
        const Vec3 origin = m_motion.position + m_contact.normal * (detonationStandOff - projectile().radius);
        const Mat3 axes = rotationMatrix({lookAlong(m_motion.velocity), 0});
        detonate(
            sim,
            {.explosive = &sim.document.explosives[*explosive], .origin = origin, .axes = axes, .owner = m_shooter},
            m_time, m_cause);
    }
}

} // namespace sightline
