#include "core/combat/battlefield.h"

#include <utility>

namespace sightline {
namespace {

std::vector<Vec3> cornersOfWay(Vec3 start, std::span<const WayLeg> legs) {
    std::vector<Vec3> corners(legs.empty() ? 0 : 1, start);
    for (std::size_t index = 0; index < legs.size(); ++index)
        if (const Vec3 point = legs[index].to;
            index + 1 == legs.size() || legs[index + 1].travel > Travel::Door || legs[index].travel > Travel::Door ||
            glm::length(glm::cross(point - corners.back(), legs[index + 1].to - point)) > 1e-6)
            corners.push_back(point);
    corners.shrink_to_fit();
    return corners;
}

} // namespace

void Battlefield::hurt(double time, EventId cause, Hit hit) {
    Fighter& victim = fighters[hit.target];
    const double amount = hit.amount.value_or(productOf(hit.factors));
    if (!victim.isAlive() || amount <= 0)
        return;
    const Vitals before = std::exchange(victim.vitals, afterHit(victim.vitals, amount, victim.character->armorShare));
    if (!victim.actor->machine.empty())
        victim.wounds.push_back({hit.instigator, amount});
    const EventId damage = recorder.add(time, cause,
                                        DamageEvent{victim.name, nameOf(hit.instigator), hit.part, amount,
                                                    before.armor - victim.vitals.armor, victim.vitals.health,
                                                    victim.vitals.armor, std::move(hit.factors)});
    if (netcode) {
        netcode->write(RingBuffer::Hit, victim.name, NameId::None, time);
        if (hit.instigator && hit.instigator != hit.target)
            netcode->confirm(recorder, fighters[*hit.instigator], damage);
    }
    if (!victim.isAlive()) {
        recorder.add(time, damage, DeathEvent{victim.name});
        walk(time, victim, {});
    }
}

void Battlefield::makeNoise(double time, EventId cause, Noise noise) {
    if (noise.kind != NoiseEvent::Kind::Scripted && (!hasListeners || noise.radius == 0))
        return;
    noise.event = recorder.add(time, cause, NoiseEvent{nameOf(noise.source), noise.kind, noise.position, noise.radius});
    if (hasListeners)
        noises.push_back(noise);
}

void Battlefield::revive(double time, EventId cause, Fighter& fighter) {
    fighter.vitals.health = fighter.character->health;
    if (Firearm* firearm = fighter.firearm())
        firearm->cycle.release();
    recorder.add(time, cause, RiseEvent{fighter.name, fighter.vitals.health});
}

void Battlefield::walk(double time, Fighter& fighter, const std::vector<WayLeg>& legs) {
    fighter.stride = Vec2{0};
    if (legs.empty() && fighter.legs.empty())
        return;
    fighter.legs.assign(legs.begin(), legs.end());
    if (recorder.isOn())
        recorder.add(time, EventId::None, PlanEvent{fighter.name, cornersOfWay(fighter.position, legs)});
}

void Battlefield::telefrag(double time, EventId cause, std::size_t traveller) {
    constexpr double telefragDamage = 10'000;
    for (std::size_t index = 0; index < fighters.size(); ++index)
        if (fighters[traveller].overlaps(fighters[index]))
            hurt(time, cause, {index, traveller, {{Factor::Kind::Flat, recorder.name("telefrag"), telefragDamage}}});
}

bool Battlefield::settle(double time, double seconds) {
    const Physics::Moved moved = physics.step(level, seconds);
    level.apply(moved.bodies);
    for (const auto& [object, solid] : moved.bodies)
        recordBody(time, nameOfObject(object), *solid);
    for (const auto& [piece, solid] : moved.debris)
        recordBody(time, debris[piece], *solid);
    return !moved.bodies.empty();
}

void Battlefield::recordBody(double time, NameId name, const Solid& solid) {
    recorder.add(time, EventId::None, BodyEvent{name, solid.center, rotationAngles(solid.axes)});
}

double productOf(std::span<const Factor> factors) {
    double product = 1;
    for (const Factor& factor : factors)
        product *= factor.value;
    return product;
}

} // namespace sightline
