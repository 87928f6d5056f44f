#pragma once

#include "core/model/character.h"
#include "core/model/machine.h"
#include "core/model/schema/form_fields.h"

namespace sightline::schema {

template <>
inline constexpr auto fieldsOf<BodyPart> =
    std::tuple_cat(formFields, std::tuple{
                                   Field{"multiplier", &BodyPart::multiplier, "Multiplier",
                                         "Multiplies the damage of a hit here.", Unit::Times, atLeast(0)},
                               });

template <>
inline constexpr std::tuple fieldsOf<ThirdPerson>{
    Field{"camera", &ThirdPerson::camera, "Camera", "In the actor's frame.", Unit::Metres, coordinates},
    Field{"fire_point", &ThirdPerson::firePoint, "Fire point", "Where shots leave, in the actor's frame.", Unit::Metres,
          coordinates},
    Field{"corner_margin", &ThirdPerson::cornerMargin, "Corner margin",
          "A shot ignores a corner farther than this from both its ends.", Unit::Metres, atLeast(0), Unset{"off"}},
    Field{"max_angle", &ThirdPerson::maxAngle, "Widest angle", "Past this the weapon fires straight along the look.",
          Unit::Degrees, between(0, 180)},
};

template <>
inline constexpr std::tuple fieldsOf<Character>{
    Field{"health", &Character::health, "Health", "It dies at 0.", positive},
    Field{"armor", &Character::armor, "Armour", "Takes its share of damage until used up.", atLeast(0)},
    Field{"armor_share", &Character::armorShare, "Armour's share", "The part of each hit that armour takes.", share},
    Field{"height", &Character::height, "Height", "Of its upright capsule.", Unit::Metres, between(0.001, 1000)},
    Field{"radius", &Character::radius, "Radius", "Of its upright capsule.", Unit::Metres, between(0.001, 1000)},
    Field{"eye_height", &Character::eyeHeight, "Eye height", "Where it looks and shoots from.", Unit::Metres,
          between(0, 1000)},
    Field{"speed", &Character::speed, "Speed", "How fast it walks.", Unit::MetresPerSecond, between(0, 1000)},
    Field{"jump_speed", &Character::jumpSpeed, "Jump speed", "Upward, as it leaves the ground.", Unit::MetresPerSecond,
          between(0, 1000), rare},
    Field{"step_height", &Character::stepHeight, "Step height", "The highest ledge that it walks onto.", Unit::Metres,
          between(0, 1000), rare},
    Field{"max_slope", &Character::maxSlope, "Steepest slope", "It climbs no steeper face.", Unit::Degrees,
          between(0, 89), rare},
    Field{"max_drop", &Character::maxDrop, "Highest drop", "The highest ledge that its routes walk off.", Unit::Metres,
          between(0, extent.high), rare},
    Field{"jumps", &Character::jumps, "Jumps", "Its routes may jump onto ledges and over gaps."},
    Field{"material", &Character::material, "Material", "A soft one lets shots pass through the body.",
          Refers::Material, rare},
    Field{"fov", &Character::fov, "Field of view", "The full horizontal angle in which it notices enemies.",
          Unit::Degrees, between(0, 360)},
    Field{"sight_range", &Character::sightRange, "Sight range", "How far it sees.", Unit::Metres, atLeast(0)},
    Field{"reaction_time", &Character::reactionTime, "Reaction time",
          "An enemy is in sight this long before it is noticed.", Unit::Seconds, atLeast(0)},
    Field{"forget_time", &Character::forgetTime, "Forgets after",
          "A target is out of sight this long before it is dropped.", Unit::Seconds, atLeast(0), Unset{"never"}},
    Field{"turn_rate", &Character::turnRate, "Turn rate", "How fast it turns to face something.",
          Unit::DegreesPerSecond, positive, Unset{"instant"}},
    Field{"attack_time", &Character::attackTime, "Attack time", "The wind-up before an attack strikes.", Unit::Seconds,
          atLeast(0)},
    Field{"hearing", &Character::hearing, "Hearing", "Multiplies a noise's radius.", Unit::Times, atLeast(0), rare},
    Field{"footsteps", &Character::footsteps, "Footsteps", "The radius of the noise that it makes while running.",
          Unit::Metres, atLeast(0), rare},
    Field{"pain_chance", &Character::painChance, "Pain chance", "How often a hit makes the guard name pained true.",
          share, rare},
    Field{"melee_range", &Character::meleeRange, "Melee range", "How far it reaches.", Unit::Metres, atLeast(0), rare},
    Field{"melee_damage", &Character::meleeDamage, "Melee damage", "A number, or dice such as 3d8 or 1d8*3.",
          atLeast(0), rare},
    Field{"raisable", &Character::raisable, "Raisable", "A healer can bring its body back.", rare},
    Field{"infights", &Character::infights, "Infights", "It turns on a team-mate of another character who hurts it.",
          rare},
    Field{"third_person", &Character::thirdPerson, "Third person", "Aims from a camera behind the shoulder.", rare},
    Field{"parts", &Character::parts, "Body parts",
          "Hitboxes, in the actor's frame. With none, the capsule is the body."},
    Field{"variables", &Character::variables, "Variables", "Numbers that guards can use by name.", rare},
};

template <>
inline constexpr std::tuple fieldsOf<Transition>{
    Field{"to", &Transition::to, "Goes to", "The state that it enters.", Refers::State, needed},
    Field{"when", &Transition::when, "When", "A guard such as: sees_target && distance < 8", Syntax::Guard,
          Unset{"always"}},
    Field{"breakpoint", &Transition::breakpoint, "Breakpoint", "Next break stops where it is taken.", rare},
};

template <>
inline constexpr std::tuple fieldsOf<State>{
    Field{"do", &State::behavior, "Does", "What the actor does while in this state."},
    Field{"interruptible", &State::interruptible, "Interruptible", "Transitions from any state apply here."},
    Field{"breakpoint", &State::breakpoint, "Breakpoint", "Next break stops where it is entered.", rare},
    Field{"position", &State::position, "Position", "Its place in the diagram.", coordinates, Unset{"auto"}, rare},
    Field{"transitions", &State::transitions, "Transitions", "Tried in order. The first whose guard is true is taken."},
};

template <>
inline constexpr std::tuple fieldsOf<Watch>{
    Field{"expression", &Watch::expression, "Expression", "Written as a guard is, such as: distance, or health < 20",
          Syntax::Guard},
    Field{"breakpoint", &Watch::breakpoint, "Breakpoint", "Next break stops where it turns true."},
};

template <>
inline constexpr std::tuple fieldsOf<Machine>{
    Field{"initial", &Machine::initial, "Starts in", "The state at time 0.", Refers::State, Unset{"the first"}},
    Field{"any", &Machine::any, "From any state", "Tried before an interruptible state's own transitions."},
    Field{"any_position", &Machine::anyPosition, "Any state at", "The place of \"any state\" in the diagram.",
          coordinates, Unset{"auto"}, rare},
    Field{"states", &Machine::states, "States", "What the actor can be doing.", elsewhere},
    Field{"watches", &Machine::watches, "Watches", "Expressions to plot, or to break on.", elsewhere},
};

} // namespace sightline::schema
