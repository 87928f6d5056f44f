#include "core/combat/fighter.h"

namespace sightline {
namespace {

Vec2 upright(Vec2 look) {
    return {look.x, std::clamp(look.y, -90.0, 90.0)};
}

} // namespace

Solid capsuleOf(const Character& character, Vec3 feet, double yaw) {
    const double radius = character.radius;
    return {Shape::Capsule,
            feet + worldUp * (character.height / 2),
            rotationMatrix({yaw, 0, 0}),
            {radius, std::max(character.height / 2, radius), radius}};
}

Fighter::Fighter(NameId nameId, const Actor& placed, const Character& body)
    : name(nameId), actor(&placed), character(&body), parts(body.hitboxes()),
      vitals{placed.health.value_or(body.health), body.armor}, position(placed.position),
      aim(placed.yaw, placed.pitch) {
    for (const auto& part : parts)
        if (const auto& hitbox = m_hitboxes.emplace_back(Solid::from(part.value)))
            m_hitboxReach =
                std::max(m_hitboxReach, glm::length(hitbox->box().center) + glm::length(hitbox->box().half));
}

bool Fighter::isEnemyOf(const Fighter& other) const {
    return &other != this && (actor->team.empty() || actor->team != other.actor->team);
}

std::array<Vec3, 3> Fighter::landmarks() const {
    constexpr double feetHeight = 1e-3; // So that the floor itself does not hide them.
    return {position + worldUp * feetHeight, eyes(), middle()};
}

std::optional<double> Fighter::nextShotTime() const {
    return firearm() && isAlive() ? firearm()->cycle.nextShotTime() : std::nullopt;
}

Vec2 Fighter::lookAt(double time) const {
    return upright(firearm() ? aim + firearm()->handling.recoilAt(time) : aim);
}

void Fighter::turnBy(double time, Vec2 input) {
    aim = upright(aim + (firearm() ? firearm()->handling.absorb(time, input) : input));
}

std::optional<PartHit> Fighter::firstPartOn(const Ray& ray, double radius) const {
    const Mat3 axes = frame();
    std::optional<PartHit> first;
    std::size_t part = 0;
    for (const auto& hitbox : m_hitboxes) {
        const auto passage = hitbox ? hitbox->placed(position, axes).passage(ray, radius) : std::nullopt;
        if (passage && (!first || passage->enter < first->passage.enter))
            first = {part, *passage};
        ++part;
    }
    return first;
}

} // namespace sightline
