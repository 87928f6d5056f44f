#include "core/model/schema/type_of.h"

namespace sightline::schema {

constexpr Range kickRange = between(-180, 180);

template <>
Fields fieldsOf<Recoil>() {
    return {
        {"start", &Recoil::start, "First kicks", "Yaw and pitch added to the look after each shot.", Unit::Degrees,
         kickRange, rare},
        {"loop", &Recoil::loop, "Looping kicks", "Kicks that repeat once the first ones are used.", Unit::Degrees,
         kickRange, rare},
        {"scale", &Recoil::scale, "Scale", "Multiplies every kick.", Unit::Times, between(0, 1000)},
        {"jitter", &Recoil::jitter, "Jitter", "A random yaw and pitch, up to this much either way, added to each kick.",
         Unit::Degrees, between(0, 180)},
        {"recovery_delay", &Recoil::recoveryDelay, "Recovery delay",
         "The wait before the look returns, from when the next shot was due.", Unit::Seconds, atLeast(0), rare},
        {"recovery_rate", &Recoil::recoveryRate, "Recovery rate", "How fast the look returns.", Unit::DegreesPerSecond,
         atLeast(0), rare},
        {"aiming", &Recoil::aiming, "Aiming", "Multiplies each kick while the sights are up.", Unit::Times,
         between(0, 1000), onceUsed},
    };
}

template <>
Fields fieldsOf<Spread>() {
    return {
        {"min", &Spread::min, "At rest", "The half-angle of the first shot's cone.", Unit::Degrees, between(0, 180)},
        {"per_shot", &Spread::perShot, "Each shot adds",
         "How much each shot widens the cone, until it is at its widest.", Unit::Degrees, atLeast(0)},
        {"max", &Spread::max, "At most", "The widest that firing makes the cone.", Unit::Degrees, between(0, 180)},
        {"recovery_delay", &Spread::recoveryDelay, "Recovery delay",
         "The wait before the cone closes, from when the next shot was due.", Unit::Seconds, atLeast(0), rare},
        {"recovery_rate", &Spread::recoveryRate, "Recovery rate", "How fast the cone closes.", Unit::DegreesPerSecond,
         atLeast(0), rare},
        {"running", &Spread::running, "Running", "Multiplies the cone while the shooter moves.", Unit::Times,
         atLeast(0)},
        {"running_add", &Spread::runningAdd, "Running adds",
         "Widens the cone by this while the shooter moves, after the multipliers.", Unit::Degrees, between(0, 180),
         onceUsed},
        {"crouched", &Spread::crouched, "Crouched", "Multiplies the cone while the shooter crouches.", Unit::Times,
         atLeast(0), onceUsed},
        {"airborne", &Spread::airborne, "Airborne", "Multiplies the cone while the shooter is off the ground.",
         Unit::Times, atLeast(0), rare},
        {"aiming", &Spread::aiming, "Aiming", "Multiplies the cone while the sights are up.", Unit::Times, atLeast(0),
         rare},
        {"distribution", &Spread::distribution, "Distribution",
         "Uniform is even over the cone; centered is denser in the middle.", rare},
    };
}

template <>
Fields fieldsOf<SpinUp>() {
    return {
        {"from", &SpinUp::from, "From", "The fire rate as the trigger is pulled.", Unit::Rpm, between(0, limits::rpm)},
        {"time", &SpinUp::time, "Time", "How long the rate takes to reach the weapon's own.", Unit::Seconds,
         between(0, 3600)},
    };
}

template <>
Fields fieldsOf<Heat>() {
    return {
        {"per_shot", &Heat::perShot, "Each shot adds", "The shot that brings the heat to 1 locks the weapon.",
         atLeast(0)},
        {"cooling", &Heat::cooling, "Cooling", "The heat that it loses in a second, while the trigger is not held.",
         atLeast(0)},
        {"lockout", &Heat::lockout, "Lockout", "How long it stays locked. It is then cold.", Unit::Seconds, atLeast(0)},
    };
}

template <>
Fields fieldsOf<Homing>() {
    return {
        {"turn_rate", &Homing::turnRate, "Turn rate", "How fast it steers.", Unit::DegreesPerSecond, atLeast(0)},
        {"cone", &Homing::cone, "Cone", "The half-angle in which it finds an enemy.", Unit::Degrees, between(0, 180)},
    };
}

constexpr InactiveWhen<Projectile> whenHitscan{"speed is not set, which makes it hitscan",
                                               [](const Projectile& shot) { return !shot.speed; }};
constexpr InactiveWhen<Projectile> whenNoPlainDrag{
    "speed is not set, or drag_model is", [](const Projectile& shot) { return !shot.speed || shot.dragModel; }};
constexpr InactiveWhen<Projectile> whenNoBounce{"bounces is 0",
                                                [](const Projectile& shot) { return shot.bounces == 0 && !shot.fuse; }};
constexpr InactiveWhen<Projectile> whenNoFuse{"fuse is not set", [](const Projectile& shot) { return !shot.fuse; }};
constexpr InactiveWhen<Projectile> whenNoDragModel{"drag_model is not set",
                                                   [](const Projectile& shot) { return !shot.dragModel; }};

template <>
Fields fieldsOf<Projectile>() {
    return {
        {"speed", &Projectile::speed, "Speed", "At the muzzle. With none, the shot arrives at once.",
         Unit::MetresPerSecond, positiveUpTo(1e9), Unset{"hitscan"}},
        {"range", &Projectile::range, "Range", "It ends after flying this far.", Unit::Metres, extent, rare},
        {"lifetime", &Projectile::lifetime, "Lifetime", "It ends after flying this long.", Unit::Seconds, positive,
         whenHitscan, rare},
        {"gravity", &Projectile::gravity, "Gravity", "Multiplies the scene's gravity.", Unit::Times,
         between(-1000, 1000), whenHitscan},
        {"drag", &Projectile::drag, "Drag", "Slows it by this times its speed through the air, squared.",
         Unit::PerMetre, between(0, 1000), whenNoPlainDrag},
        {"drag_model", &Projectile::dragModel, "Drag model", "A standard drag table, in place of drag.", whenHitscan},
        {"ballistic_coefficient", &Projectile::ballisticCoefficient, "Coefficient",
         "The ballistic coefficient for the drag model.", Unit::PoundsPerSquareInch, between(0.001, 1000),
         whenNoDragModel},
        {"acceleration", &Projectile::acceleration, "Thrust", "Speeds it up along its flight, as a rocket.",
         Unit::MetresPerSecondSquared, between(0, 1e9), whenHitscan, rare},
        {"max_speed", &Projectile::maxSpeed, "Top speed", "Thrust stops at this speed.", Unit::MetresPerSecond,
         positive, whenHitscan, rare},
        {"homing", &Projectile::homing, "Homing", "Steers to the nearest enemy in sight.", whenHitscan, rare},
        {"radius", &Projectile::radius, "Radius", "Above 0 it is a ball, as a grenade is.", Unit::Metres,
         between(0, 100), rare},
        {"penetration", &Projectile::penetration, "Penetration", "Power for passing through soft surfaces.", atLeast(0),
         Unset{"unlimited"}},
        {"piercing", &Projectile::piercing, "Piercing",
         "Damage multipliers by material, in place of the material's own.", Unit::Times, atLeast(0), Refers::Material,
         rare},
        {"bounces", &Projectile::bounces, "Bounces", "The most times that it bounces.", between(0, limits::bounces),
         rare},
        {"ricochet_angle", &Projectile::ricochetAngle, "Ricochet angle",
         "It bounces only at this angle to a surface, or flatter.", Unit::Degrees, between(0, 90), whenNoBounce, rare},
        {"bounce_damage", &Projectile::bounceDamage, "Bounce damage", "Multiplies its damage at each bounce.",
         Unit::Times, atLeast(0), whenNoBounce, rare},
        {"explosive", &Projectile::explosive, "Explosive", "What detonates where it ends.", Refers::Explosive, rare},
        {"fuse", &Projectile::fuse, "Fuse", "It bounces for this long, and then detonates.", Unit::Seconds, atLeast(0),
         rare},
        {"min_fuse", &Projectile::minFuse, "Shortest fuse", "Cooking leaves at least this much.", Unit::Seconds,
         atLeast(0), whenNoFuse, rare},
    };
}

constexpr InactiveWhen<Weapon> whenNoBurst{"mode is not burst",
                                           [](const Weapon& weapon) { return weapon.mode != FireMode::Burst; }};

constexpr InactiveWhen<Weapon> whenSemi{"mode is semi, so the trigger is never held",
                                        [](const Weapon& weapon) { return weapon.mode == FireMode::Semi; }};

template <>
Fields fieldsOf<Weapon>() {
    return {
        {"based_on", &Weapon::basedOn, "Based on",
         "Another weapon, bare or as rifle+grip, whose values stand in for the defaults.", Refers::FittedWeapon,
         onceUsed},
        {"class", &Weapon::weaponClass, "Class", "It is compared with the weapons of the same class.", onceUsed},
        {"mode", &Weapon::mode, "Mode", "What one pull of the trigger fires."},
        {"rpm", &Weapon::rpm, "Fire rate", "Shots a minute.", Unit::Rpm, positiveUpTo(limits::rpm)},
        {"burst", &Weapon::burst, "Burst", "Shots in a burst.", atLeast(1), whenNoBurst},
        {"burst_pause", &Weapon::burstPause, "Burst pause", "Added to the interval between bursts.", Unit::Seconds,
         atLeast(0), whenNoBurst},
        {"magazine", &Weapon::magazine, "Magazine", "Rounds between reloads.", atLeast(1)},
        {"reload_time", &Weapon::reloadTime, "Reload", "From the last shot of a magazine to the first of the next.",
         Unit::Seconds, atLeast(0)},
        {"damage", &Weapon::damage, "Damage by distance", "The damage of one projectile, by the distance flown.",
         atLeast(0), rare},
        {"pellets", &Weapon::pellets, "Pellets", "Projectiles in a shot, each with its own spread.",
         between(1, limits::pellets), rare},
        {"reserve", &Weapon::reserve, "Reserve", "Rounds carried beside the magazine.", atLeast(0), Unset{"unlimited"},
         rare},
        {"empty_reload_time", &Weapon::emptyReloadTime, "Reload from empty",
         "In place of the reload time, when no round is left.", Unit::Seconds, atLeast(0), Unset{"the same"}, onceUsed},
        {"reload_each", &Weapon::reloadEach, "Each round takes",
         "Rounds go in one by one, once the reload time has passed. A pull ends that.", Unit::Seconds, positive,
         Unset{"all at once"}, onceUsed},
        {"chamber", &Weapon::chamber, "Chamber", "A reload with a round left gives one more than the magazine holds.",
         onceUsed},
        {"charge_time", &Weapon::chargeTime, "Charge time",
         "It comes before every shot, after the interval of the one before.", Unit::Seconds, atLeast(0), onceUsed},
        {"sprint_out", &Weapon::sprintOut, "Sprint to fire", "From the end of a sprint until it can fire.",
         Unit::Seconds, atLeast(0), onceUsed},
        {"dice", &Weapon::dice, "Dice", "Dice such as 1d8, which multiply each hit.", onceUsed},
        {"armor_penetration", &Weapon::armorPenetration, "Armour penetration",
         "The share of a hit that goes to health while armour lasts.", share, Unset{"the target's"}, onceUsed},
        {"fire_delay", &Weapon::fireDelay, "Fire delay", "From a pull of the trigger to its first shot.", Unit::Seconds,
         atLeast(0), rare},
        {"rounding", &Weapon::rounding, "Rounding", "Makes each hit's damage whole.", rare},
        {"switch_time", &Weapon::switchTime, "Switch time", "From taking it in hand until it can fire.", Unit::Seconds,
         atLeast(0), rare},
        {"aim_time", &Weapon::aimTime, "Aim time", "How long raising the sights takes.", Unit::Seconds, atLeast(0),
         rare},
        {"move_speed", &Weapon::moveSpeed, "Move speed", "Multiplies its holder's speed.", Unit::Times, between(0, 100),
         rare},
        {"loudness", &Weapon::loudness, "Loudness", "A shot is a noise of this radius.", Unit::Metres, atLeast(0),
         rare},
        {"part_multipliers", &Weapon::partMultipliers, "Body parts",
         "Damage multipliers by body part, in place of the part's own.", Unit::Times, atLeast(0), Refers::Part, rare},
        {"spin_up", &Weapon::spinUp, "Spin-up", "The fire rate rises while the trigger is held.", whenSemi, onceUsed},
        {"heat", &Weapon::heat, "Heat", "Firing heats it until it locks.", onceUsed},
        {"columns", &Weapon::columns, "Your own columns", "Cells of the Arsenal that are yours, such as a price.",
         onceUsed},
        {"spread", &Weapon::spread, "Spread", "The cone in which shots scatter."},
        {"recoil", &Weapon::recoil, "Recoil", "How firing moves the look."},
        {"projectile", &Weapon::projectile, "Projectile", "How a shot flies and what it does at a surface."},
    };
}

template <>
Fields fieldsOf<Attachment>() {
    return {
        {"slot", &Attachment::slot, "Slot", "A weapon takes one attachment in each slot."},
        {"range_scale", &Attachment::rangeScale, "Range scale", "Stretches the damage curve along distance.",
         Unit::Times, positive},
        {"fits", &Attachment::fits, "Fits", "The weapons and classes that take it. With none, all do.",
         Refers::WeaponOrClass},
        {"set", &Attachment::set, "Sets", "Fields of the weapon that it replaces."},
        {"add", &Attachment::add, "Adds", "Fields of the weapon that it adds to."},
        {"scale", &Attachment::scale, "Multiplies", "Fields of the weapon that it multiplies.", Unit::Times},
    };
}

} // namespace sightline::schema
