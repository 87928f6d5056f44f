#pragma once

#include "core/base/named.h"
#include "core/model/form.h"

#include <algorithm>

namespace sightline {

enum class Posture : std::uint8_t { Standing, Crouched, Sprinting };

struct BodyPart : Form {
    double multiplier = 1;
    std::optional<double> armor; ///< A pool of its own. With none, the character's guards it.

    bool operator==(const BodyPart&) const = default;
};

struct ThirdPerson : Noted {
    Vec3 camera{0.6, 1.7, 3};
    Vec3 firePoint{0.25, 1.45, 0};
    std::optional<double> cornerMargin = 1;
    double maxAngle = 45;

    bool operator==(const ThirdPerson&) const = default;
};

struct Shield : Noted {
    double amount = 50;
    double delay = 3;
    double rate = 25;

    bool operator==(const Shield&) const = default;
};

struct Regeneration : Noted {
    double delay = 5;
    double rate = 10;

    bool operator==(const Regeneration&) const = default;
};

/// How health or a shield comes back.
struct Refill {
    double most = 0;
    double delay = 0;
    double rate = 0;

    /// Returns what a value at the time `from` has grown to by the time `to`.
    [[nodiscard]] double after(double value, double from, double to, double lastHit) const {
        const double seconds = to - std::max(from, lastHit + delay);
        return rate > 0 && seconds > 0 && value < most ? std::min(value + rate * seconds, most) : value;
    }
};

struct Character : Noted {
    double health = 100;
    double armor = 0;
    double armorShare = 1;
    double height = 1.8;
    double radius = 0.3;
    double eyeHeight = 1.6;
    double speed = 4;
    double jumpSpeed = 4;
    double stepHeight = 0.4;
    Named<BodyPart> parts;
    std::string material;
    std::optional<ThirdPerson> thirdPerson;
    double fov = 180;
    double sightRange = 100;
    double hearing = 1;
    double footsteps = 0;
    double reactionTime = 0;
    std::optional<double> forgetTime;
    std::optional<double> turnRate;
    double painChance = 0;
    double meleeRange = 1.5;
    Value meleeDamage = 10; ///< A number, or dice such as "3d8".
    double attackTime = 0.5;
    bool raisable = false;
    bool infights = true;
    Named<double> variables;
    double maxSlope = 45;
    double maxDrop = 2;
    bool jumps = false;
    double lead = 1;
    double aimError = 0;
    double firstAimError = 0;
    double settleTime = 0.2;
    double reactionSpread = 0;
    double recoilControl = 0;
    std::string aimAt;
    std::optional<Shield> shield;
    std::optional<Regeneration> regeneration;
    std::optional<double> sprintSpeed;
    std::optional<double> crouchSpeed;
    double crouchHeight = 1.2;
    std::vector<std::string> weapons; ///< What a bot with this body starts with.

    [[nodiscard]] Refill healthRefill() const {
        return regeneration ? Refill{health, regeneration->delay, regeneration->rate} : Refill{};
    }
    [[nodiscard]] Refill shieldRefill() const {
        return shield ? Refill{shield->amount, shield->delay, shield->rate} : Refill{};
    }
    [[nodiscard]] double speedIn(Posture posture) const;
    /// Returns it with its eyes and its hitboxes where they are in a posture.
    [[nodiscard]] Character inPosture(Posture posture) const;

    /// The upright capsule that stands on the actor's position.
    [[nodiscard]] Form capsule() const {
        return {.shape = Shape::Capsule, .position = {0, height / 2, 0}, .radius = radius, .height = height};
    }
    /// `parts`, or else the capsule as "body".
    [[nodiscard]] Named<BodyPart> hitboxes() const {
        return parts.empty() ? Named<BodyPart>{{"body", BodyPart{capsule()}}} : parts;
    }

    bool operator==(const Character&) const = default;
};

} // namespace sightline
