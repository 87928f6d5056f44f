#pragma once

#include "core/base/curve.h"
#include "core/base/named.h"
#include "core/model/noted.h"

#include <algorithm>
#include <cstdint>

namespace sightline {

enum class FireMode : std::uint8_t { Auto, Semi, Burst };
enum class Rounding : std::uint8_t { None, Down, Nearest };
enum class SpreadDistribution : std::uint8_t { Uniform, Centered };
enum class DragModel : std::uint8_t { G1, G7 };

struct Recoil : Noted {
    std::vector<Vec2> start; ///< Kicks, as [yaw, pitch].
    std::vector<Vec2> loop;
    double scale = 1;
    Vec2 jitter{0};
    double recoveryDelay = 0;
    double recoveryRate = 20;
    double aiming = 1;

    bool operator==(const Recoil&) const = default;
};

struct Spread : Noted {
    double min = 0;
    double max = 0;
    double perShot = 0;
    double recoveryDelay = 0;
    double recoveryRate = 10;
    double running = 1;
    double airborne = 1;
    double aiming = 1;
    SpreadDistribution distribution = SpreadDistribution::Uniform;
    double crouched = 1;
    double runningAdd = 0;

    bool operator==(const Spread&) const = default;
};

struct SpinUp : Noted {
    double from = 300;
    double time = 1;

    bool operator==(const SpinUp&) const = default;
};

struct Heat : Noted {
    double perShot = 0.05;
    double cooling = 0.5;
    double lockout = 2;

    bool operator==(const Heat&) const = default;
};

struct Homing : Noted {
    double turnRate = 0;
    double cone = 45;

    bool operator==(const Homing&) const = default;
};

struct Projectile : Noted {
    std::optional<double> speed; ///< None is hitscan.
    double range = 1000;
    double lifetime = 30;
    double gravity = 1;
    double drag = 0;
    std::optional<DragModel> dragModel;
    std::optional<double> ballisticCoefficient;
    double acceleration = 0;
    std::optional<double> maxSpeed;
    std::optional<Homing> homing;
    double radius = 0;
    std::optional<double> penetration;
    Named<double> piercing;
    int bounces = 0;
    double ricochetAngle = 90;
    double bounceDamage = 1;
    std::string explosive;
    std::optional<double> fuse;
    double minFuse = 0;

    /// As a grenade or a rocket is: slow enough to be seen on its way, and aimed by its arc.
    [[nodiscard]] bool isSlow() const { return speed.value_or(infinity) < 150; }
    /// Returns the distance past which no angle carries it to a target at its own height, even with no drag.
    [[nodiscard]] double longestThrow(double sceneGravity) const {
        const bool falls = speed && gravity * sceneGravity > 0 && acceleration <= 0 && !homing;
        return falls ? *speed * *speed / (gravity * sceneGravity) : infinity;
    }
    /// In seconds, once it has been cooked for so long.
    [[nodiscard]] double longestFlight(double cooked = 0) const {
        return fuse ? std::max(*fuse - cooked, minFuse) : lifetime;
    }

    bool operator==(const Projectile&) const = default;
};

/// In a variant, the members that it does not override hold what it inherits.
struct Weapon : Noted {
    std::string basedOn;
    Curve damage{10};
    double rpm = 600;
    FireMode mode = FireMode::Auto;
    int burst = 3;
    double burstPause = 0;
    double fireDelay = 0;
    Rounding rounding = Rounding::None;
    int pellets = 1;
    int magazine = 30;
    std::optional<int> reserve;
    double reloadTime = 2;
    double switchTime = 0.5;
    double aimTime = 0;
    double moveSpeed = 1;
    Named<double> partMultipliers;
    double loudness = 30;
    Recoil recoil;
    Spread spread;
    Projectile projectile;
    std::string weaponClass;
    std::optional<double> emptyReloadTime;
    bool chamber = false;
    std::optional<double> reloadEach;
    std::optional<SpinUp> spinUp;
    std::optional<Heat> heat;
    double chargeTime = 0;
    double sprintOut = 0;
    std::string dice;
    std::optional<double> armorPenetration;
    Named<std::string> columns; ///< The designer's own cells, by title. No rule reads them.
    Value overrides; ///< The fields that a variant sets, as a file holds them. They do not follow its parent.

    [[nodiscard]] double interval() const { return 60 / rpm; }
    /// Returns the seconds from the start of a reload until there is a new round to fire.
    [[nodiscard]] double timeToLoad(bool isEmpty) const {
        return (isEmpty ? emptyReloadTime.value_or(reloadTime) : reloadTime) + reloadEach.value_or(0);
    }
    bool operator==(const Weapon&) const = default;
};

/// Each table is keyed by a weapon's field, such as "projectile.speed".
struct Attachment : Noted {
    std::string slot;
    Named<Value> set;
    Named<double> add;
    Named<double> scale;
    double rangeScale = 1;
    std::vector<std::string> fits; ///< Weapons and classes. With none, it fits all.

    bool operator==(const Attachment&) const = default;
};

} // namespace sightline
