#include "core/combat/projectile/projectile_events.h"

#include "core/combat/projectile/recorded_flights.h"
#include "core/model/dice.h"

namespace sightline {

bool ProjectileEvents::wantsLegsOf(const Projectile& projectile) const {
    using enum EventFilter::FlightLegs;
    const auto wanted = m_sim.events.filter().flightLegs;
    return wanted == All || (wanted == Unpredictable && !isPredictable(projectile));
}

void ProjectileEvents::launch(std::size_t slot, EventId shot, NameId weapon) {
    if (!wantsImpacts())
        return;
    m_histories.resize(std::max(m_histories.size(), slot + 1));
    m_histories[slot] = {shot, weapon};
}

void ProjectileEvents::addLeg(std::size_t slot, std::size_t shooter, const ProjectileState::Leg& leg) {
    using enum ProjectileState::Met;
    const NameId hit = leg.met == Object  ? m_sim.nameOfObject(leg.index)
                       : leg.met == Actor ? m_sim.nameOf(leg.index)
                                          : NameId::None;
    m_sim.events.addLeg(leg.time, causeOf(slot), flightRay(m_sim.nameOf(shooter), hit, leg.from, leg.to, leg.value));
}

void ProjectileEvents::addImpact(std::size_t slot, std::size_t shooter, double time,
                                 const ProjectileState::Impact& impact) {
    if (!wantsImpacts())
        return;
    History& history = m_histories[slot];
    ImpactEvent event = impact.event;
    event.actor = m_sim.nameOf(shooter);
    event.target = impact.wound ? m_sim.nameOf(impact.index) : m_sim.nameOfObject(impact.index);
    history.cause = m_sim.events.add(time, history.cause, event);
    if (event.outcome == ImpactOutcome::Pierce || event.outcome == ImpactOutcome::Bounce)
        history.factors.push_back({event.outcome == ImpactOutcome::Pierce ? Factor::Kind::Pierce : Factor::Kind::Bounce,
                                   event.target, event.factor});
}

Hit ProjectileEvents::hitOf(std::size_t slot, const ProjectileState& projectile,
                            const ProjectileState::Impact& impact) {
    const auto& [part, base, forPart, unrolled] = *impact.wound;
    const Weapon& weapon = projectile.weapon();
    const Rounding rounding = weapon.rounding;
    const std::size_t shooter = projectile.shooter();
    const double roll =
        weapon.dice.empty()
            ? 1
            : Dice::of(weapon.dice)
                  .roll(m_sim.damageDice.try_emplace(shooter, m_sim.seed, m_sim.scene.actors[shooter].name, "damage")
                            .first->second);
    const double exact = unrolled * roll;
    Hit hit{.target = impact.index,
            .instigator = shooter,
            .amount = rounded(exact, rounding),
            .hitbox = part,
            .armorPenetration = weapon.armorPenetration,
            .weapon = &weapon};
    if (!wantsImpacts())
        return hit;
    const History& history = m_histories[slot];
    hit.part = m_sim.events.name(m_sim.actors[impact.index].parts[part].name);
    hit.factors = {{Factor::Kind::WeaponCurve, history.weapon, base, impact.event.distance}};
    // Passing through this victim weakens only later hits.
    hit.factors.insert(hit.factors.end(), history.factors.begin(),
                       history.factors.end() - (impact.event.goesOn() ? 1 : 0));
    hit.factors.push_back({Factor::Kind::Part, hit.part, forPart});
    if (!weapon.dice.empty())
        hit.factors.push_back({Factor::Kind::Dice, m_sim.events.name(weapon.dice), roll});
    if (rounding != Rounding::None && exact > 0)
        hit.factors.push_back({Factor::Kind::Rounding, history.weapon, *hit.amount / exact});
    return hit;
}

} // namespace sightline
