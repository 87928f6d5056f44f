#include "core/model/schema/type_of.h"

namespace sightline::schema {

template <>
Fields fieldsOf<BodyPart>() {
    return withFormFields({
        {"multiplier", &BodyPart::multiplier, "Multiplier", "Multiplies the damage of a hit here.", Unit::Times,
         atLeast(0)},
        {"armor", &BodyPart::armor, "Armour", "A pool of its own, as a helmet is. 0 leaves the part bare.", atLeast(0),
         Unset{"the character's"}, onceUsed},
    });
}

template <>
Fields fieldsOf<Shield>() {
    return {
        {"amount", &Shield::amount, "Amount", "The damage that it takes when it is full.", atLeast(0)},
        {"delay", &Shield::delay, "Delay", "From the last hit until it starts to refill.", Unit::Seconds, atLeast(0)},
        {"rate", &Shield::rate, "Refills by", "How much comes back in a second.", atLeast(0)},
    };
}

template <>
Fields fieldsOf<Regeneration>() {
    return {
        {"delay", &Regeneration::delay, "Delay", "From the last hit until health starts to come back.", Unit::Seconds,
         atLeast(0)},
        {"rate", &Regeneration::rate, "Heals by", "How much comes back in a second.", atLeast(0)},
    };
}

template <>
Fields fieldsOf<ThirdPerson>() {
    return {
        {"camera", &ThirdPerson::camera, "Camera", "In the actor's frame.", Unit::Metres, coordinates},
        {"fire_point", &ThirdPerson::firePoint, "Fire point", "Where shots leave, in the actor's frame.", Unit::Metres,
         coordinates},
        {"corner_margin", &ThirdPerson::cornerMargin, "Corner margin",
         "A shot ignores a corner farther than this from both its ends.", Unit::Metres, atLeast(0), Unset{"off"}},
        {"max_angle", &ThirdPerson::maxAngle, "Widest angle", "Past this the weapon fires straight along the look.",
         Unit::Degrees, between(0, 180)},
    };
}

template <>
Fields fieldsOf<Character>() {
    return {
        {"health", &Character::health, "Health", "It dies at 0.", positive},
        {"armor", &Character::armor, "Armour", "Takes its share of damage until used up.", atLeast(0)},
        {"armor_share", &Character::armorShare, "Armour's share", "The part of each hit that armour takes.", share},
        {"height", &Character::height, "Height", "Of its upright capsule.", Unit::Metres, between(0.001, 1000)},
        {"radius", &Character::radius, "Radius", "Of its upright capsule.", Unit::Metres, between(0.001, 1000)},
        {"eye_height", &Character::eyeHeight, "Eye height", "Where it looks and shoots from.", Unit::Metres,
         between(0, 1000)},
        {"speed", &Character::speed, "Speed", "How fast it walks.", Unit::MetresPerSecond, between(0, 1000)},
        {"sprint_speed", &Character::sprintSpeed, "Sprint speed", "How fast it sprints.", Unit::MetresPerSecond,
         between(0, 1000), Unset{"1.5 × speed"}, onceUsed},
        {"crouch_speed", &Character::crouchSpeed, "Crouch speed", "How fast it moves while crouched.",
         Unit::MetresPerSecond, between(0, 1000), Unset{"half its speed"}, onceUsed},
        {"crouch_height", &Character::crouchHeight, "Crouch height", "Its eyes and hitboxes sink in proportion.",
         Unit::Metres, between(0.001, 1000), onceUsed},
        {"jump_speed", &Character::jumpSpeed, "Jump speed", "Upward, as it leaves the ground.", Unit::MetresPerSecond,
         between(0, 1000), rare},
        {"step_height", &Character::stepHeight, "Step height", "The highest ledge that it walks onto.", Unit::Metres,
         between(0, 1000), rare},
        {"max_slope", &Character::maxSlope, "Steepest slope", "It climbs no steeper face.", Unit::Degrees,
         between(0, 89), rare},
        {"max_drop", &Character::maxDrop, "Highest drop", "The highest ledge that its routes walk off.", Unit::Metres,
         between(0, extent.high), rare},
        {"jumps", &Character::jumps, "Jumps", "Its routes may jump onto ledges and over gaps."},
        {"material", &Character::material, "Material", "A soft one lets shots pass through the body.", Refers::Material,
         rare},
        {"fov", &Character::fov, "Field of view", "The full horizontal angle in which it notices enemies.",
         Unit::Degrees, between(0, 360)},
        {"sight_range", &Character::sightRange, "Sight range", "How far it sees.", Unit::Metres, atLeast(0)},
        {"reaction_time", &Character::reactionTime, "Reaction time",
         "An enemy is in sight this long before it is noticed.", Unit::Seconds, atLeast(0)},
        {"reaction_spread", &Character::reactionSpread, "Reaction spread",
         "The standard deviation of its reaction time, which is drawn for each sighting.", Unit::Seconds,
         between(0, 3600), rare},
        {"forget_time", &Character::forgetTime, "Forgets after",
         "A target is out of sight this long before it is dropped.", Unit::Seconds, atLeast(0), Unset{"never"}},
        {"turn_rate", &Character::turnRate, "Turn rate", "How fast it turns to face something.", Unit::DegreesPerSecond,
         positive, Unset{"instant"}},
        {"attack_time", &Character::attackTime, "Attack time", "The wind-up before an attack strikes.", Unit::Seconds,
         atLeast(0)},
        {"aim_error", &Character::aimError, "Aim error", "The standard deviation of its aim, on each axis.",
         Unit::Degrees, between(0, 90)},
        {"first_aim_error", &Character::firstAimError, "First aim error", "More error when it has just taken a target.",
         Unit::Degrees, between(0, 90), rare},
        {"settle_time", &Character::settleTime, "Settles in", "The first aim error halves in this time.", Unit::Seconds,
         atLeast(0), rare},
        {"recoil_control", &Character::recoilControl, "Recoil control", "The share of each kick that it pulls against.",
         share},
        {"aim_at", &Character::aimAt, "Aims at", "A body part, where its target has one of that name.",
         Unset{"the middle"}, rare},
        {"hearing", &Character::hearing, "Hearing", "Multiplies a noise's radius.", Unit::Times, atLeast(0), rare},
        {"footsteps", &Character::footsteps, "Footsteps", "The radius of the noise that it makes while running.",
         Unit::Metres, atLeast(0), rare},
        {"pain_chance", &Character::painChance, "Pain chance", "How often a hit makes the guard name pained true.",
         share, rare},
        {"melee_range", &Character::meleeRange, "Melee range", "How far it reaches.", Unit::Metres, atLeast(0), rare},
        {"melee_damage", &Character::meleeDamage, "Melee damage", "A number, or dice such as 3d8 or 1d8*3.", atLeast(0),
         rare},
        {"raisable", &Character::raisable, "Raisable", "A healer can bring its body back.", rare},
        {"lead", &Character::lead, "Lead", "The share of a target's movement that it allows for when it shoots.",
         between(0, 10), rare},
        {"infights", &Character::infights, "Infights", "It turns on a team-mate of another character who hurts it.",
         rare},
        {"shield", &Character::shield, "Shield", "It takes damage before armour does, and refills.", onceUsed},
        {"regeneration", &Character::regeneration, "Regeneration", "Health comes back after a time with no hit.",
         onceUsed},
        {"weapons", &Character::weapons, "Bots' weapons",
         "What a match's bots start with, if this is the scene's player. With none they get the stock rifle.",
         Refers::FittedWeapon},
        {"third_person", &Character::thirdPerson, "Third person", "Aims from a camera behind the shoulder.", rare},
        {"parts", &Character::parts, "Body parts",
         "Hitboxes, in the actor's frame. With none, the capsule is the body."},
        {"variables", &Character::variables, "Variables",
         "Numbers that guards can use by name. They set where a machine's own start.", rare},
    };
}

} // namespace sightline::schema
