#include "core/combat/simulation_state.h"

#include <utility>

namespace sightline {
namespace {

std::vector<Vec3> cornersOfWay(Vec3 start, std::span<const PathLeg> legs) {
    std::vector<Vec3> corners(legs.empty() ? 0 : 1, start);
    for (std::size_t index = 0; index < legs.size(); ++index)
        if (const Vec3 point = legs[index].to;
            index + 1 == legs.size() || legs[index + 1].travel > TravelMode::Door ||
            legs[index].travel > TravelMode::Door ||
            glm::length(glm::cross(point - corners.back(), legs[index + 1].to - point)) > 1e-6)
            corners.push_back(point);
    corners.shrink_to_fit();
    return corners;
}

} // namespace

void SimulationState::hurt(double time, EventId cause, Hit hit) {
    ActorState& victim = actors[hit.target];
    const double amount = hit.amount.value_or(productOf(hit.factors));
    if (!victim.isAlive() || amount <= 0)
        return;
    const auto [byShield, byArmor] = victim.vitals.take(time, amount, hit.hitbox, hit.armorPenetration);
    if (!victim.definition->machine.empty())
        victim.wounds.push_back({hit.instigator, amount});
    const NameId source = hit.factors.empty() ? NameId::None : hit.factors.front().subject;
    const EventId damage =
        events.add(time, cause,
                   DamageEvent{victim.name, nameOf(hit.instigator), hit.part, amount, byArmor, victim.vitals.health,
                               victim.vitals.armor, std::move(hit.factors), byShield, victim.vitals.shield});
    if (netcode) {
        netcode->write(RingBuffer::Hit, victim.name, NameId::None, time);
        if (hit.instigator && hit.instigator != hit.target)
            events.add(netcode->confirmTime(actors[*hit.instigator], time), damage,
                       ConfirmEvent{nameOf(hit.instigator), victim.name, amount});
    }
    if (!victim.isAlive()) {
        victim.deathTime = time;
        scoreboard.countDeath(hit.target, hit.instigator);
        events.add(time, damage,
                   DeathEvent{victim.name, nameOf(hit.instigator), hit.weapon ? weaponNames[hit.weapon] : source});
        walk(time, victim, {});
    }
}

void SimulationState::makeNoise(double time, EventId cause, Noise noise) {
    if (noise.kind != NoiseEvent::Kind::Scripted && (!hasListeners || noise.radius == 0))
        return;
    noise.time = time;
    noise.event = events.add(time, cause, NoiseEvent{nameOf(noise.source), noise.kind, noise.position, noise.radius});
    if (hasListeners)
        noises.push_back(noise);
}

void SimulationState::revive(double time, EventId cause, ActorState& actor) {
    actor.vitals.revive(time);
    actor.deathTime = infinity;
    if (CarriedWeapon* firearm = actor.firearm())
        firearm->cycle.release();
    events.add(time, cause, RiseEvent{actor.name, actor.vitals.health});
}

void SimulationState::walk(double time, ActorState& actor, const std::vector<PathLeg>& legs) {
    actor.stride = Vec2{0};
    if (legs.empty() && actor.legs.empty())
        return;
    actor.legs.assign(legs.begin(), legs.end());
    if (events.wants<PlanEvent>())
        events.add(time, EventId::None, PlanEvent{actor.name, cornersOfWay(actor.position, legs)});
}

void SimulationState::telefrag(double time, EventId cause, std::size_t traveller) {
    constexpr double telefragDamage = 10'000;
    for (std::size_t index = 0; index < actors.size(); ++index)
        if (actors[traveller].overlaps(actors[index]))
            hurt(time, cause, {index, traveller, {{Factor::Kind::Flat, events.name("telefrag"), telefragDamage}}});
}

NameId SimulationState::nameOfObject(std::size_t object) {
    NameId& name = objectNames[object];
    return name = name == NameId::None ? events.name(level.nameOf(object)) : name;
}

bool SimulationState::settle(double time, double seconds) {
    const Physics::Moved moved = physics.step(level, seconds);
    level.apply(moved.bodies);
    for (const auto& [object, solid] : moved.bodies)
        recordBody(time, nameOfObject(object), *solid);
    for (const auto& [piece, solid] : moved.debris)
        recordBody(time, debris[piece], *solid);
    return !moved.bodies.empty();
}

void SimulationState::recordBody(double time, NameId name, const Solid& solid) {
    events.add(time, EventId::None, BodyEvent{name, solid.center, rotationAngles(solid.axes)});
}

double productOf(std::span<const Factor> factors) {
    double product = 1;
    for (const Factor& factor : factors)
        product *= factor.value;
    return product;
}

} // namespace sightline
