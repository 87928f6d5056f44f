#pragma once

#include "core/model/document.h"
#include "core/model/schema/character_fields.h"
#include "core/model/schema/grid_fields.h"
#include "core/model/schema/scene_fields.h"
#include "core/model/schema/weapon_fields.h"

namespace sightline::schema {

inline constexpr InactiveWhen<Material> whenNoShrapnel{
    "blocks_blast is true or destructible is false",
    [](const Material& material) { return material.blocksBlast || !material.destructible; }};
inline constexpr InactiveWhen<Material> whenShotsPass{"blocks_shots is false",
                                                      [](const Material& material) { return !material.blocksShots; }};

template <>
inline constexpr std::tuple fieldsOf<Material>{
    Field{"color", &Material::color, "Colour", "How its objects are drawn.", Syntax::Color},
    Field{"blocks_shots", &Material::blocksShots, "Blocks shots", "Off lets projectiles by untouched."},
    Field{"pierce", &Material::pierce, "Pierce",
          "Multiplies the damage of a shot that passes through. 0 makes it hard.", Unit::Times, atLeast(0),
          whenShotsPass},
    Field{"resistance", &Material::resistance, "Resistance", "Penetration power used for each metre inside.",
          Unit::PerMetre, atLeast(0), whenShotsPass},
    Field{"sheet_thickness", &Material::sheetThickness, "Sheet thickness", "Assumed for a mesh that is not closed.",
          Unit::Metres, positive, rare},
    Field{"restitution", &Material::restitution, "Restitution",
          "The share of speed along the normal that a bounce keeps.", share, rare},
    Field{"friction", &Material::friction, "Friction", "The share of speed along the surface that a bounce loses.",
          share, rare},
    Field{"blocks_blast", &Material::blocksBlast, "Blocks blasts", "It stops a blast's rays."},
    Field{"destructible", &Material::destructible, "Destructible",
          "Blasts breach it, and are weakened by passing through it."},
    Field{"shrapnel", &Material::shrapnel, "Shrapnel", "Multiplies a blast's damage at each crossing.", Unit::Times,
          share, whenNoShrapnel},
    Field{"blocks_sight", &Material::blocksSight, "Blocks sight", "Off for glass."},
};

inline constexpr InactiveWhen<Explosive> unlessDamaging{
    "effect is not damage", [](const Explosive& blast) { return blast.effect != BlastEffect::Damage; }};
inline constexpr InactiveWhen<Explosive> whenDamaging{
    "effect is damage", [](const Explosive& blast) { return blast.effect == BlastEffect::Damage; }};
inline constexpr InactiveWhen<Explosive> unlessBox{
    "shape is not box", [](const Explosive& blast) { return blast.shape != BlastShape::Box; }};
inline constexpr InactiveWhen<Explosive> unlessAngled{
    "shape is not cone and effect is not flash",
    [](const Explosive& blast) { return blast.shape != BlastShape::Cone && blast.effect != BlastEffect::Flash; }};

template <>
inline constexpr std::tuple fieldsOf<Explosive>{
    Field{"shape", &Explosive::shape, "Shape", "A cone and a box point forward from the charge."},
    Field{"radius", &Explosive::radius, "Radius", "How far the effect reaches.", Unit::Metres, extent},
    Field{"angle", &Explosive::angle, "Half-angle", "Of the cone, or of the view in which a flash blinds.",
          Unit::Degrees, between(0, 180), unlessAngled},
    Field{"width", &Explosive::width, "Width", "Of the box.", Unit::Metres, extent, unlessBox},
    Field{"height", &Explosive::height, "Height", "Of the box.", Unit::Metres, extent, unlessBox},
    Field{"destruction_radius", &Explosive::destructionRadius, "Destruction radius",
          "How far it breaches destructible objects.", Unit::Metres, between(0, extent.high), unlessDamaging},
    Field{"effect", &Explosive::effect, "Effect", "What it does to those whom it reaches."},
    Field{"damage", &Explosive::damage, "Damage by distance", "By the length of the best ray.", atLeast(0),
          unlessDamaging},
    Field{"duration", &Explosive::duration, "Duration by distance",
          "How long it blinds or disables. Smoke lasts for its value at 0.", Unit::Seconds, atLeast(0), whenDamaging},
    Field{"loudness", &Explosive::loudness, "Loudness", "The radius of its noise.", Unit::Metres, atLeast(0), rare},
    Field{"impulse", &Explosive::impulse, "Impulse by distance", "The push on rigid bodies and debris.",
          Unit::NewtonSeconds, unlessDamaging, rare},
};

inline constexpr InactiveWhen<Check> unlessOfScene{"measure is not an actor's",
                                                   [](const Check& check) { return !check.isOfScene(); }};
inline constexpr InactiveWhen<Check> unlessInScene{"measure is not an actor's or a route's in a scene",
                                                   [](const Check& check) { return !check.namesScene(); }};
inline constexpr InactiveWhen<Check> unlessOfWeapon{"measure is not a weapon's",
                                                    [](const Check& check) { return !check.isOfWeapon(); }};
inline constexpr InactiveWhen<Check> unlessOfRoute{"measure is not path_cost",
                                                   [](const Check& check) { return !check.isOfRoute(); }};
inline constexpr InactiveWhen<Check> unlessOfSight{"measure is not sees",
                                                   [](const Check& check) { return check.measure != Measure::Sees; }};
inline constexpr InactiveWhen<Check> unlessOfNumber{"measure gives no number",
                                                    [](const Check& check) { return !check.isOfNumber(); }};

template <>
inline constexpr std::tuple fieldsOf<Check>{
    Field{"measure", &Check::measure, "Measure", "What is measured.", needed},
    Field{"scene", &Check::scene, "Scene", "The scene that is measured.", Refers::Scene, Unset{"the only one"},
          unlessInScene},
    Field{"weapon", &Check::weapon, "Weapon", "The weapon that is fired.", Refers::FittedWeapon, Unset{"the only one"},
          unlessOfWeapon},
    Field{"grid", &Check::grid, "Grid", "The grid that is searched.", Refers::Grid, Unset{"the only one"},
          unlessOfRoute},
    Field{"of", &Check::of, "Of", "The actor, character or route that is measured.", Refers::Measured},
    Field{"target", &Check::target, "Target", "The actor who is to be seen.", Refers::Actor, unlessOfSight},
    Field{"at", &Check::at, "At", "The time of measuring.", Unit::Seconds, atLeast(0), Unset{"the end"}, unlessOfScene},
    Field{"distance", &Check::distance, "Distance", "How far the shots fly.", Unit::Metres, between(0, extent.high),
          unlessOfWeapon},
    Field{"part", &Check::part, "Body part", "Where the shots land.", Refers::Part, Unset{"the usual one"},
          unlessOfWeapon},
    Field{"min", &Check::min, "At least", "The lowest value that passes.", unlessOfNumber},
    Field{"max", &Check::max, "At most", "The highest value that passes.", unlessOfNumber},
    Field{"equals", &Check::equals, "Equals",
          "The one value that passes: a number, a state, true or false, or \"none\" for no death, kill or path.",
          Unset{"anything"}},
    Field{"runs", &Check::runs, "Runs", "How many seeds are tried, from the scene's own up.", between(1, limits::runs),
          unlessOfScene},
    Field{"share", &Check::share, "Share", "The part of the runs that must pass.", share, unlessOfScene},
};

template <>
inline constexpr std::tuple fieldsOf<Document>{
    Field{"materials", &Document::materials, "Materials", "What objects are made of.", elsewhere},
    Field{"grids", &Document::grids, "Grids", "Maps to search and walk on.", elsewhere},
    Field{"weapons", &Document::weapons, "Weapons", "What actors fire.", elsewhere},
    Field{"attachments", &Document::attachments, "Attachments", "Changes that fit onto a weapon.", elsewhere},
    Field{"explosives", &Document::explosives, "Explosives", "What charges and projectiles set off.", elsewhere},
    Field{"characters", &Document::characters, "Characters", "Bodies and senses.", elsewhere},
    Field{"machines", &Document::machines, "Machines", "State machines that think for actors.", elsewhere},
    Field{"scenes", &Document::scenes, "Scenes", "Levels, with what happens in them.", elsewhere},
    Field{"checks", &Document::checks, "Checks", "Intentions that should keep holding.", elsewhere},
};

} // namespace sightline::schema
