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
constexpr InactiveWhen<Explosive> unlessHarmful{"effect is not damage or fire",
                                                [](const Explosive& blast) { return !blast.harms(); }};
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
        {"damage", &Explosive::damage, "Damage by distance",
         "By the length of the best ray. A fire does this in each second.", atLeast(0), unlessHarmful},
        {"duration", &Explosive::duration, "Duration by distance",
         "How long it blinds or disables. Smoke and fire last for its value at 0.", Unit::Seconds, atLeast(0),
         whenDamaging},
        {"loudness", &Explosive::loudness, "Loudness", "The radius of its noise.", Unit::Metres, atLeast(0), rare},
        {"impulse", &Explosive::impulse, "Impulse by distance", "The push on rigid bodies and debris.",
         Unit::NewtonSeconds, unlessDamaging, rare},
    };
}

constexpr InactiveWhen<Check> unlessOfScene{"measure is not an actor's or a side's",
                                            [](const Check& check) { return !check.isOfScene(); }};
constexpr InactiveWhen<Check> unlessInScene{"measure is not of a scene",
                                            [](const Check& check) { return !check.namesScene(); }};
constexpr InactiveWhen<Check> unlessOfWeapon{"measure is not a weapon's",
                                             [](const Check& check) { return !check.isOfWeapon(); }};
constexpr InactiveWhen<Check> unlessOfRoute{"measure is not path_cost",
                                            [](const Check& check) { return !check.isOfRoute(); }};
constexpr InactiveWhen<Check> unlessOfTwo{"measure is of one thing", [](const Check& check) {
                                              return check.measure != Measure::Sees && check.measure != Measure::Duel &&
                                                     !check.isOfLevel();
                                          }};
constexpr InactiveWhen<Check> unlessOfHits{"measure is not that of a weapon's hits", [](const Check& check) {
                                               return !check.isOfWeapon() || check.measure == Measure::Duel;
                                           }};
constexpr InactiveWhen<Check> unlessOfTimeToKill{
    "measure is not time_to_kill", [](const Check& check) { return check.measure != Measure::TimeToKill; }};
constexpr InactiveWhen<Check> unlessSeeded{"measure is not an actor's, a side's or duel", [](const Check& check) {
                                               return !check.isOfScene() && check.measure != Measure::Duel;
                                           }};
constexpr InactiveWhen<Check> unlessEachRun{"measure is not judged run by run",
                                            [](const Check& check) { return !check.isOfScene() || check.isOfMean(); }};
constexpr InactiveWhen<Check> unlessComparing{"versus is not set", [](const Check& check) { return !check.versus; }};
constexpr InactiveWhen<Check> unlessOfNumber{"measure gives no number",
                                             [](const Check& check) { return !check.isOfNumber(); }};

template <>
Fields fieldsOf<Versus>() {
    constexpr Unset same{"the same"};
    return {
        {"weapon", &Versus::weapon, "Weapon", "Another weapon.", Refers::FittedWeapon, same},
        {"of", &Versus::of, "Of", "Another actor, character or route.", Refers::Measured, same},
        {"distance", &Versus::distance, "Distance", "Another distance.", Unit::Metres, between(0, extent.high), same},
        {"part", &Versus::part, "Body part", "Another body part.", Refers::Part, same, onceUsed},
        {"count", &Versus::count, "Counts", "Other delays, or none.", same, onceUsed},
        {"target", &Versus::target, "Target", "Another weapon to duel with.", Refers::Actor, same, onceUsed},
        {"at", &Versus::at, "At", "Another time.", Unit::Seconds, atLeast(0), same, onceUsed},
        {"scene", &Versus::scene, "Scene", "Another scene.", Refers::Scene, same, onceUsed},
        {"grid", &Versus::grid, "Grid", "Another grid.", Refers::Grid, same, onceUsed},
        {"measure", &Versus::measure, "Measure", "Another measure.", same, onceUsed},
    };
}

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
        {"of", &Check::of, "Of", "The actor, character, route, side, spawn or zone that is measured.",
         Refers::Measured},
        {"target", &Check::target, "Target",
         "The actor who is to be seen, the other weapon of a duel, or the other spawn, team or zone.", Refers::Actor,
         unlessOfTwo},
        {"at", &Check::at, "At", "The time of measuring.", Unit::Seconds, atLeast(0), Unset{"the end"}, unlessOfScene},
        {"distance", &Check::distance, "Distance", "How far the shots fly.", Unit::Metres, between(0, extent.high),
         unlessOfWeapon},
        {"part", &Check::part, "Body part", "Where the shots land.", Refers::Part, Unset{"the usual one"},
         unlessOfHits},
        {"count", &Check::count, "Counts", "Delays that are added to the time: any of flight, sights and sprint.",
         Unset{"the firing alone"}, unlessOfTimeToKill},
        {"versus", &Check::versus, "Versus", "A second question. The bounds then hold for the two results compared.",
         unlessOfNumber},
        {"compare", &Check::compare, "Compare by", "The first result divided by the second, or less the second.",
         unlessComparing},
        {"min", &Check::min, "At least", "The lowest value that passes.", unlessOfNumber},
        {"max", &Check::max, "At most", "The highest value that passes.", unlessOfNumber},
        {"equals", &Check::equals, "Equals",
         "The one value that passes: a number, a state, true or false, or \"none\" for no death, kill or path.",
         Unset{"anything"}},
        {"runs", &Check::runs, "Runs",
         "How many seeds are tried, from the scene's own up. For a duel, 1 stands for 500.", between(1, limits::runs),
         unlessSeeded},
        {"share", &Check::share, "Share", "The part of the runs that must pass.", share, unlessEachRun},
    };
}

template <>
Fields fieldsOf<ExportFolders>() {
    return {
        {"godot", &ExportFolders::godot, "Godot", "The folder of the export for Godot, relative to the design."},
        {"unreal", &ExportFolders::unreal, "Unreal", "The folder of the export for Unreal, relative to the design."},
        {"unity", &ExportFolders::unity, "Unity", "The folder of the export for Unity, relative to the design."},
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
        {"prefabs", &Document::prefabs, "Prefabs", "Parts of levels that are placed many times.", elsewhere},
        {"scenes", &Document::scenes, "Scenes", "Levels, with what happens in them.", elsewhere},
        {"checks", &Document::checks, "Checks", "Intentions that should keep holding.", elsewhere},
        {"exports", &Document::exports, "Exports", "Where the editor exports the design at each save.", elsewhere},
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
