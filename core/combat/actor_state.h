#pragma once

#include "core/combat/action_cycle.h"
#include "core/combat/handling.h"
#include "core/combat/hitboxes.h"
#include "core/combat/vitality.h"
#include "core/model/scene.h"
#include "core/nav/nav_path.h"
#include "core/trace/event.h"
#include "core/world/agent.h"
#include "core/world/solid.h"

#include <deque>

namespace sightline {

/// One weapon that an actor carries.
struct CarriedWeapon {
    NameId name{};
    std::shared_ptr<const Weapon> weapon;
    ActionCycle cycle;
    Handling handling;
    EventId pulledBy = EventId::None; ///< The cause of its next shots.

    [[nodiscard]] bool isSpentAt(double time) const { return cycle.roundsAt(time) == 0 && cycle.reserveAt(time) == 0; }
};

/// The upright capsule of a character that stands at `feet` and faces `yaw`.
Solid capsuleOf(const Character& character, Vec3 feet, double yaw = 0);

/// Its feet, eyes and middle: it is in sight if one of these is.
std::array<Vec3, 3> sightPointsOf(const Character& character, Vec3 feet);
/// Each is its eyes, or in third person its camera and its fire point.
Vec3 viewpointOf(const Character& character, Vec3 feet, double yaw);
Vec3 firePointOf(const Character& character, Vec3 feet, double yaw);

/// Where an actor stands, and which way it faces.
struct ActorPlacement {
    Vec3 position{0};
    double yaw = 0;
    bool isCrouched = false;
};

/// An actor during a run. A script, a state machine and a player all drive it through these members.
struct ActorState {
    struct Wound {
        std::optional<std::size_t> instigator;
        double amount = 0;
    };

    /// Both must outlive it.
    ActorState(NameId nameId, const Actor& placed, const Character& body);

    NameId name;
    std::size_t rank = 0; ///< Its place in the order of the actors' names.
    const Actor* definition;
    const Character* character; ///< It is in its posture, as its parts are.
    Named<BodyPart> parts;
    Vitality vitals;
    double deathTime = infinity; ///< It is infinite while it lives.
    std::vector<Wound> wounds;   ///< Since it last thought, if it thinks.

    Vec3 position;
    Vec2 aim;                    ///< The look without recoil.
    std::deque<PathLeg> legs;    ///< What is left of its way.
    Vec3 goal{0};                ///< What that way was planned for.
    std::optional<Vec3> linkEnd; ///< While it is on a link, or in a drop or a jump, the end that it is bound for.
    Vec2 stride{0};              ///< To its right and forward, while it walks with no way.
    Vec3 velocity{0};            ///< Over the ground, in the last tick.
    double riseSpeed = 0;
    bool airborne = false;
    double sightsUpFrom = infinity;
    double blindUntil = 0;
    double nextFootstep = 0;
    bool isRaised = false; ///< By a healer, since it last thought.

    std::vector<CarriedWeapon> firearms;
    std::size_t inHand = 0;

    [[nodiscard]] bool isAlive() const { return vitals.isAlive(); }
    [[nodiscard]] bool isBlindAt(double time) const { return time < blindUntil - tolerance; }
    [[nodiscard]] bool isEnemyOf(const ActorState& other) const;
    /// Whether their capsules would, as upright cylinders.
    [[nodiscard]] bool overlaps(const ActorState& other) const;
    /// Returns its upright body, at the speed of its posture and of the weapon in hand.
    [[nodiscard]] Agent agent(double gravity) const {
        Agent body = Agent::of(*m_upright, gravity);
        body.speed = m_upright->speedIn(m_posture) * (firearm() ? firearm()->weapon->moveSpeed : 1);
        return body;
    }
    [[nodiscard]] Posture posture() const { return m_posture; }
    void setPosture(Posture posture);
    [[nodiscard]] double recoilControl() const { return definition->recoilControl.value_or(character->recoilControl); }
    [[nodiscard]] Vec3 eyes() const { return position + worldUp * character->eyeHeight; }
    [[nodiscard]] Vec3 middle() const { return position + worldUp * (character->height / 2); }
    [[nodiscard]] std::array<Vec3, 3> sightPoints() const { return sightPointsOf(*character, position); }
    /// No part of it is farther from its feet.
    [[nodiscard]] double reach() const {
        return std::max({m_hitboxes->reach(), m_upright->height + m_upright->radius, m_upright->eyeHeight});
    }
    [[nodiscard]] Mat3 frame() const { return rotationMatrix({aim.x, 0, 0}); }
    [[nodiscard]] Solid capsule() const { return capsuleOf(*character, position, aim.x); }
    [[nodiscard]] Stance stanceAt(double time) const {
        return {!legs.empty() || stride != Vec2{0}, airborne, time >= sightsUpFrom - tolerance,
                m_posture == Posture::Crouched};
    }

    /// Null if it carries none.
    [[nodiscard]] CarriedWeapon* firearm() { return firearms.empty() ? nullptr : &firearms[inHand]; }
    [[nodiscard]] const CarriedWeapon* firearm() const { return firearms.empty() ? nullptr : &firearms[inHand]; }
    [[nodiscard]] std::optional<double> nextShotTime() const;

    /// With recoil.
    [[nodiscard]] Vec2 lookAt(double time) const;
    /// A player's input, part of which may go into cancelling recoil.
    void turnBy(double time, Vec2 input);

    [[nodiscard]] ActorPlacement placement() const { return {position, aim.x, m_posture == Posture::Crouched}; }

    /// The look that puts its crosshair on a point.
    [[nodiscard]] Vec2 lookToward(Vec3 point) const;

    /// The first body part that a ray enters, or that a ball of `radius` touches, were it to stand at `placement`.
    [[nodiscard]] std::optional<PartHit> hitBy(const Ray& ray, const ActorPlacement& placement,
                                               double radius = 0) const {
        const Vec3 toward = placement.position - ray.origin;
        const Vec3 miss = toward - ray.direction * std::clamp(glm::dot(toward, ray.direction), 0.0, ray.length);
        const double reach = m_hitboxes->reach() + radius;
        return glm::dot(miss, miss) > reach * reach ? std::nullopt : firstPartOn(ray, placement, radius);
    }

private:
    [[nodiscard]] std::optional<PartHit> firstPartOn(const Ray& ray, const ActorPlacement& placement,
                                                     double radius) const;

    struct Crouch {
        Character character;
        Hitboxes hitboxes{character};
    };

    const Character* m_upright;
    std::shared_ptr<const Hitboxes> m_hitboxes;
    std::shared_ptr<const Crouch> m_crouch; ///< It is null until it first crouches.
    Posture m_posture = Posture::Standing;
};

} // namespace sightline
