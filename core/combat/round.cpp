#include "core/combat/round.h"

#include "core/combat/blast.h"
#include "core/world/contact.h"

namespace sightline {
namespace {

constexpr double detonationStandOff = 0.002;
constexpr double bounceStandOff = 1e-7;
/// A curved flight leaves an object a little later than its straight line would.
constexpr double exitSlack = 0.01;

} // namespace

Round::Round(const Firearm& firearm, std::size_t shooter, Vec3 from, Vec3 direction, double time, EventId shot)
    : m_weapon(firearm.weapon.get()), m_weaponName(firearm.name), m_shooter(shooter),
      m_motion{from, direction * projectile().speed.value_or(1)}, m_time(time), m_endTime(time + projectile().lifetime),
      m_power(projectile().penetration.value_or(infinity)), m_cause(shot) {}

std::optional<double> Round::fly(Battlefield& field, double until) {
    if (!projectile().speed) {
        const Vec3 direction = glm::normalize(m_motion.velocity);
        follow(field, {m_motion.position + direction * (projectile().range + 1), direction}, m_time);
        return m_time;
    }
    const double start = m_time;
    const double end = std::min(until, m_endTime);
    // An engine's Euler step is one straight line, however many rays follow it.
    const int rays = field.scene.integrator == Integrator::Euler ? 1 : field.scene.raysPerStep;
    for (int ray = 1; ray <= rays && end > start; ++ray) {
        const double nextTime = std::lerp(start, end, static_cast<double>(ray) / rays);
        if (!follow(field, flown(m_motion, projectile(), field.scene, nextTime - m_time), nextTime))
            return m_time;
    }
    m_contact = {};
    return m_time >= m_endTime ? std::optional{m_time} : std::nullopt;
}

bool Round::follow(Battlefield& field, const Motion& next, double nextTime) {
    Ray ray = Ray::between(m_motion.position, next.position);
    const double wholeLength = ray.length;
    const bool runsOut = wholeLength >= projectile().range - m_distance;
    ray.length = runsOut ? projectile().range - m_distance : wholeLength;
    const auto contact = firstContact(field, ray);
    const double reach = contact ? std::max(contact->passage.enter, 0.0) : ray.length;
    const double share = wholeLength > 0 ? reach / wholeLength : 1;

    m_contact = contact.value_or(Contact{});
    m_motion = {ray.at(reach), glm::mix(m_motion.velocity, next.velocity, share)};
    m_time = std::lerp(m_time, nextTime, share);
    m_distance += reach;
    if (field.recorder.isOn()) {
        const NameId hit = m_contact.object ? field.nameOfObject(*m_contact.object) : field.nameOf(m_contact.fighter);
        field.recorder.add(m_time, m_cause,
                           RayEvent{.purpose = RayPurpose::Projectile,
                                    .actor = field.nameOf(m_shooter),
                                    .hit = hit,
                                    .from = ray.origin,
                                    .to = m_motion.position,
                                    .reach = reach,
                                    .value = productOf(m_factors)});
    }
    return !contact && !runsOut;
}

std::optional<Round::Contact> Round::firstContact(const Battlefield& field, const Ray& ray) const {
    std::optional<Contact> first;
    const auto counts = [this, &field](const ObjectHit& hit) {
        return field.level.materialOf(hit.object).blocksShots && !hasPierced(hit);
    };
    if (const auto hit = field.level.closestHit(ray, counts))
        first = {.object = hit->object, .passage = hit->passage};
    for (std::size_t index = 0; index < field.fighters.size(); ++index) {
        if (!field.fighters[index].isAlive() || (index == m_shooter && m_bounces == 0) ||
            std::ranges::count(m_woundedFighters, index) > 0)
            continue;
        const auto hit = field.fighters[index].hitBy(ray);
        if (hit && (!first || std::max(hit->passage.enter, 0.0) < std::max(first->passage.enter, 0.0)))
            first = {.fighter = index, .part = hit->part, .passage = hit->passage};
    }
    return first;
}

bool Round::hasPierced(const ObjectHit& hit) const {
    return std::ranges::any_of(m_pierced, [&](const Pierced& each) {
        return each.object == hit.object &&
               (hit.passage.enter <= tolerance || m_distance + hit.passage.enter <= each.until);
    });
}

bool Round::isBlownAway(const Level& level) const {
    const Solid* solid = level.solid(*m_contact.object);
    return !solid || solid->nearestSurface(m_motion.position, contactDepth).distance > contactDepth;
}

void Round::meet(Battlefield& field) {
    const auto object = m_contact.object;
    const auto victim = m_contact.fighter;
    if (!object && !victim) {
        finish(field);
        return;
    }
    // Another round got there first.
    if (victim ? !field.fighters[*victim].isAlive() : isBlownAway(field.level))
        return;

    const std::string& materialName =
        victim ? field.fighters[*victim].character->material : field.level.fieldsOf(*object).material;
    const Material& material =
        victim ? field.document.materials.findOrDefault(materialName) : field.level.materialOf(*object);
    const double pierce = pierceMultiplier(materialName, material);
    ImpactEvent impact = strike(material, pierce, !victim);
    impact.actor = field.nameOf(m_shooter);
    impact.target = victim ? field.nameOf(victim) : field.nameOfObject(*object);
    m_cause = field.recorder.add(m_time, m_cause, impact);

    if (victim) {
        wound(field, *victim);
        m_woundedFighters.push_back(*victim);
    }
    if (impact.outcome == ImpactOutcome::Pierce) {
        m_factors.push_back({Factor::Kind::Pierce, impact.target, pierce});
        if (object)
            m_pierced.push_back({*object, m_distance + m_contact.passage.exit - m_contact.passage.enter + exitSlack});
    } else if (impact.outcome == ImpactOutcome::Bounce) {
        m_factors.push_back({Factor::Kind::Bounce, impact.target, projectile().bounceDamage});
        m_pierced.clear();
    } else {
        finish(field);
    }
}

double Round::pierceMultiplier(const std::string& materialName, const Material& material) const {
    if (const double* own = projectile().piercing.find(materialName))
        return *own;
    return projectile().explosive.empty() ? material.pierce : 0;
}

ImpactEvent Round::strike(const Material& material, double pierce, bool canBounce) {
    const Passage& passage = m_contact.passage;
    const Vec3 direction = unitOr(m_motion.velocity, -passage.normal);
    ImpactEvent impact{.outcome = ImpactOutcome::Stop,
                       .position = m_motion.position,
                       .normal = passage.normal,
                       .speed = projectile().speed ? glm::length(m_motion.velocity) : infinity,
                       .distance = m_distance};

    if (projectile().penetration.value_or(infinity) > 0 && pierce > 0) {
        const double thickness =
            passage.isSheet ? material.sheetThickness : passage.exit - std::max(passage.enter, 0.0);
        const double cost = material.resistance * thickness;
        const bool passes = cost <= m_power + tolerance;
        impact.outcome = passes ? ImpactOutcome::Pierce : ImpactOutcome::Lodge;
        impact.exit = impact.position + direction * (passes ? thickness : m_power / material.resistance);
        m_power = std::max(m_power - cost, 0.0);
        return impact;
    }

    const Vec3 into = passage.normal * glm::dot(m_motion.velocity, passage.normal);
    const Vec3 rebound = (m_motion.velocity - into) * (1 - material.friction) - into * material.restitution;
    const bool flatEnough = degreesBetween(direction, passage.normal) - 90 <= projectile().ricochetAngle + tolerance;
    const bool fromOutside = passage.enter > -tolerance;
    if (canBounce && m_bounces < projectile().bounces && flatEnough && fromOutside &&
        glm::length(rebound) > tolerance) {
        impact.outcome = ImpactOutcome::Bounce;
        m_motion = {m_motion.position + passage.normal * bounceStandOff, rebound};
        ++m_bounces;
    }
    return impact;
}

void Round::wound(Battlefield& field, std::size_t victim) const {
    const NamedEntry<BodyPart>& part = field.fighters[victim].parts[m_contact.part];
    Hit hit{victim,
            m_shooter,
            {{Factor::Kind::WeaponCurve, m_weaponName, m_weapon->damage.at(m_distance), m_distance}},
            field.recorder.name(part.name)};
    hit.factors.insert(hit.factors.end(), m_factors.begin(), m_factors.end());
    hit.factors.push_back({Factor::Kind::Part, hit.part, partMultiplier(*m_weapon, part)});
    if (const double exact = productOf(hit.factors); m_weapon->rounding != Rounding::None && exact > 0)
        hit.factors.push_back({Factor::Kind::Rounding, m_weaponName, rounded(exact, m_weapon->rounding) / exact});
    field.hurt(m_time, m_cause, std::move(hit));
}

void Round::finish(Battlefield& field) {
    m_spent = true;
    if (const auto explosive = field.document.explosives.indexOf(projectile().explosive)) {
        const Vec3 origin = m_motion.position + m_contact.passage.normal * detonationStandOff;
        const Mat3 axes = rotationMatrix({lookAlong(m_motion.velocity), 0});
        detonate(
            field,
            {.explosive = &field.document.explosives[*explosive], .origin = origin, .axes = axes, .owner = m_shooter},
            m_time, m_cause);
    }
}

} // namespace sightline
