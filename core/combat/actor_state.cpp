#include "core/combat/actor_state.h"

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

std::array<Vec3, 3> sightPointsOf(const Character& character, Vec3 feet) {
    constexpr double feetHeight = 1e-3; // So that the floor itself does not hide them.
    return {feet + worldUp * feetHeight, feet + worldUp * character.eyeHeight, feet + worldUp * (character.height / 2)};
}

Vec3 viewpointOf(const Character& character, Vec3 feet, double yaw) {
    return feet + (character.thirdPerson ? rotationMatrix({yaw, 0, 0}) * character.thirdPerson->camera
                                         : worldUp * character.eyeHeight);
}

Vec3 firePointOf(const Character& character, Vec3 feet, double yaw) {
    return feet + (character.thirdPerson ? rotationMatrix({yaw, 0, 0}) * character.thirdPerson->firePoint
                                         : worldUp * character.eyeHeight);
}

ActorState::ActorState(NameId nameId, const Actor& placed, const Character& body)
    : name(nameId), definition(&placed), character(&body), parts(body.hitboxes()), vitals(body, placed.health),
      position(placed.position), aim(placed.yaw, placed.pitch), m_upright(&body),
      m_hitboxes(std::make_shared<const Hitboxes>(body)) {}

void ActorState::setPosture(Posture posture) {
    m_posture = posture;
    if (posture == Posture::Crouched && !m_crouch)
        m_crouch = std::make_shared<const Crouch>(Crouch{m_upright->inPosture(posture)});
    character = posture == Posture::Crouched ? &m_crouch->character : m_upright;
    parts = character->hitboxes();
}

bool ActorState::isEnemyOf(const ActorState& other) const {
    return &other != this && (definition->team.empty() || definition->team != other.definition->team);
}

bool ActorState::overlaps(const ActorState& other) const {
    return &other != this &&
           glm::length(level(other.position - position)) < other.character->radius + character->radius - tolerance &&
           std::abs(other.middle().y - middle().y) < (other.character->height + character->height) / 2;
}

std::optional<double> ActorState::nextShotTime() const {
    return firearm() && isAlive() ? firearm()->cycle.nextShotTime() : std::nullopt;
}

Vec2 ActorState::lookAt(double time) const {
    return upright(firearm() ? aim + firearm()->handling.recoilAt(time) : aim);
}

void ActorState::turnBy(double time, Vec2 input) {
    aim = upright(aim + (firearm() ? firearm()->handling.absorb(time, input) : input));
}

Vec2 ActorState::lookToward(Vec3 point) const {
    // A camera that is off to one side looks along a tangent of the circle on which it turns.
    const double aside = character->thirdPerson ? character->thirdPerson->camera.x : 0;
    const double distance = glm::length(level(point - position));
    const double yaw =
        lookAlong(point - position).x - (distance > std::abs(aside) ? glm::degrees(std::asin(aside / distance)) : 0);
    return {yaw, lookAlong(point - viewpointOf(*character, position, yaw)).y};
}

std::optional<PartHit> ActorState::firstPartOn(const Ray& ray, const ActorPlacement& placement, double radius) const {
    const Hitboxes& hitboxes = placement.isCrouched ? m_crouch->hitboxes : *m_hitboxes;
    return hitboxes.placed(placement.position, placement.yaw).firstOn(ray, radius);
}

} // namespace sightline
