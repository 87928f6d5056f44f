#include "core/model/schema/type_of.h"

namespace sightline::schema {

constexpr InactiveWhen<Material> whenNoShrapnel{
    "blocks_blast is true or destructible is false",
    [](const Material& material) { return material.blocksBlast || !material.destructible; }};
constexpr InactiveWhen<Material> whenShotsPass{"blocks_shots is false",
                                               [](const Material& material) { return !material.blocksShots; }};

template <>
Fields fieldsOf<Material>() {
    return {
        {"color", &Material::color, "Colour", "How its objects are drawn.", Syntax::Color},
        {"blocks_shots", &Material::blocksShots, "Blocks shots", "Off lets projectiles by untouched."},
        {"pierce", &Material::pierce, "Pierce", "Multiplies the damage of a shot that passes through. 0 makes it hard.",
         Unit::Times, atLeast(0), whenShotsPass},
        {"resistance", &Material::resistance, "Resistance", "Penetration power used for each metre inside.",
         Unit::PerMetre, atLeast(0), whenShotsPass},
        {"sheet_thickness", &Material::sheetThickness, "Sheet thickness", "Assumed for a mesh that is not closed.",
         Unit::Metres, positive, rare},
        {"restitution", &Material::restitution, "Restitution",
         "The share of speed along the normal that a bounce keeps.", share, rare},
        {"friction", &Material::friction, "Friction", "The share of speed along the surface that a bounce loses.",
         share, rare},
        {"blocks_blast", &Material::blocksBlast, "Blocks blasts", "It stops a blast's rays."},
        {"destructible", &Material::destructible, "Destructible",
         "Blasts breach it, and are weakened by passing through it."},
        {"shrapnel", &Material::shrapnel, "Shrapnel", "Multiplies a blast's damage at each crossing.", Unit::Times,
         share, whenNoShrapnel},
        {"blocks_sight", &Material::blocksSight, "Blocks sight", "Off for glass."},
    };
}

constexpr InactiveWhen<Explosive> unlessDamaging{
    "effect is not damage", [](const Explosive& blast) { return blast.effect != BlastEffect::Damage; }};
constexpr InactiveWhen<Explosive> whenDamaging{
    "effect is damage", [](const Explosive& blast) { return blast.effect == BlastEffect::Damage; }};
constexpr InactiveWhen<Explosive> unlessBox{"shape is not box",
                                            [](const Explosive& blast) { return blast.shape != BlastShape::Box; }};
constexpr InactiveWhen<Explosive> unlessAngled{"shape is not cone and effect is not flash", [](const Explosive& blast) {
                                                   return blast.shape != BlastShape::Cone &&
                                                          blast.effect != BlastEffect::Flash;
                                               }};

template <>
Fields fieldsOf<Explosive>() {
    return {
        {"shape", &Explosive::shape, "Shape", "A cone and a box point forward from the charge."},
        {"radius", &Explosive::radius, "Radius", "How far the effect reaches.", Unit::Metres, extent},
        {"angle", &Explosive::angle, "Half-angle", "Of the cone, or of the view in which a flash blinds.",
         Unit::Degrees, between(0, 180), unlessAngled},
        {"width", &Explosive::width, "Width", "Of the box.", Unit::Metres, extent, unlessBox},
        {"height", &Explosive::height, "Height", "Of the box.", Unit::Metres, extent, unlessBox},
        {"destruction_radius", &Explosive::destructionRadius, "Destruction radius",
         "How far it breaches destructible objects.", Unit::Metres, between(0, extent.high), unlessDamaging},
        {"effect", &Explosive::effect, "Effect", "What it does to those whom it reaches."},
        {"damage", &Explosive::damage, "Damage by distance", "By the length of the best ray.", atLeast(0),
         unlessDamaging},
        {"duration", &Explosive::duration, "Duration by distance",
         "How long it blinds or disables. Smoke lasts for its value at 0.", Unit::Seconds, atLeast(0), whenDamaging},
        {"loudness", &Explosive::loudness, "Loudness", "The radius of its noise.", Unit::Metres, atLeast(0), rare},
        {"impulse", &Explosive::impulse, "Impulse by distance", "The push on rigid bodies and debris.",
         Unit::NewtonSeconds, unlessDamaging, rare},
    };
}

constexpr InactiveWhen<Check> unlessOfScene{"measure is not an actor's",
                                            [](const Check& check) { return !check.isOfScene(); }};
constexpr InactiveWhen<Check> unlessInScene{"measure is not an actor's or a route's in a scene",
                                            [](const Check& check) { return !check.namesScene(); }};
constexpr InactiveWhen<Check> unlessOfWeapon{"measure is not a weapon's",
                                             [](const Check& check) { return !check.isOfWeapon(); }};
constexpr InactiveWhen<Check> unlessOfRoute{"measure is not path_cost",
                                            [](const Check& check) { return !check.isOfRoute(); }};
constexpr InactiveWhen<Check> unlessOfSight{"measure is not sees",
                                            [](const Check& check) { return check.measure != Measure::Sees; }};
constexpr InactiveWhen<Check> unlessOfNumber{"measure gives no number",
                                             [](const Check& check) { return !check.isOfNumber(); }};

template <>
Fields fieldsOf<Check>() {
    return {
        {"measure", &Check::measure, "Measure", "What is measured.", needed},
        {"scene", &Check::scene, "Scene", "The scene that is measured.", Refers::Scene, Unset{"the only one"},
         unlessInScene},
        {"weapon", &Check::weapon, "Weapon", "The weapon that is fired.", Refers::FittedWeapon, Unset{"the only one"},
         unlessOfWeapon},
        {"grid", &Check::grid, "Grid", "The grid that is searched.", Refers::Grid, Unset{"the only one"},
         unlessOfRoute},
        {"of", &Check::of, "Of", "The actor, character or route that is measured.", Refers::Measured},
        {"target", &Check::target, "Target", "The actor who is to be seen.", Refers::Actor, unlessOfSight},
        {"at", &Check::at, "At", "The time of measuring.", Unit::Seconds, atLeast(0), Unset{"the end"}, unlessOfScene},
        {"distance", &Check::distance, "Distance", "How far the shots fly.", Unit::Metres, between(0, extent.high),
         unlessOfWeapon},
        {"part", &Check::part, "Body part", "Where the shots land.", Refers::Part, Unset{"the usual one"},
         unlessOfWeapon},
        {"min", &Check::min, "At least", "The lowest value that passes.", unlessOfNumber},
        {"max", &Check::max, "At most", "The highest value that passes.", unlessOfNumber},
        {"equals", &Check::equals, "Equals",
         "The one value that passes: a number, a state, true or false, or \"none\" for no death, kill or path.",
         Unset{"anything"}},
        {"runs", &Check::runs, "Runs", "How many seeds are tried, from the scene's own up.", between(1, limits::runs),
         unlessOfScene},
        {"share", &Check::share, "Share", "The part of the runs that must pass.", share, unlessOfScene},
    };
}

template <>
Fields fieldsOf<Document>() {
    return {
        {"materials", &Document::materials, "Materials", "What objects are made of.", elsewhere},
        {"grids", &Document::grids, "Grids", "Maps to search and walk on.", elsewhere},
        {"weapons", &Document::weapons, "Weapons", "What actors fire.", elsewhere},
        {"attachments", &Document::attachments, "Attachments", "Changes that fit onto a weapon.", elsewhere},
        {"explosives", &Document::explosives, "Explosives", "What charges and projectiles set off.", elsewhere},
        {"characters", &Document::characters, "Characters", "Bodies and senses.", elsewhere},
        {"machines", &Document::machines, "Machines", "State machines that think for actors.", elsewhere},
        {"scenes", &Document::scenes, "Scenes", "Levels, with what happens in them.", elsewhere},
        {"checks", &Document::checks, "Checks", "Intentions that should keep holding.", elsewhere},
    };
}

std::vector<Member> membersFrom(const Fields& own) {
    std::vector<Member> members{own.begin(), own.end()};
    const Fields noted{
        {"notes", &Noted::notes, "Notes", "Anything that the next designer should know.", Syntax::Prose, rare},
        {"extra", &Noted::extra, "Extra", "Data for other tools, kept as it is.", elsewhere},
    };
    members.insert(members.end(), noted.begin(), noted.end());
    return members;
}

const KnownTypes& knownTypes() {
    static const KnownTypes types{typeOf<Document>(), typeOf<Weapon>(), typeOf<Terrain>()};
    return types;
}

} // namespace sightline::schema
