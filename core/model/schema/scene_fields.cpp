#include "core/model/schema/type_of.h"

namespace sightline::schema {

template <>
Fields fieldsOf<SceneObject>() {
    return withFormFields({
        {"material", &SceneObject::material, "Material", "With none it is hard, opaque and blast-proof.",
         Refers::Material},
        {"group", &SceneObject::group, "Group", "Its folder in the outline."},
        {"electronic", &SceneObject::electronic, "Electronic", "An EMP disables it."},
        {"mass", &SceneObject::mass, "Mass", "Above 0 it falls, and blasts push it.", Unit::Kilograms, atLeast(0)},
        {"door", &SceneObject::door, "Door opens in", "With a time it is a door, which walkers stop at and open.",
         Unit::Seconds, between(0, limits::duration), Unset{"not a door"}},
        {"cuts", &SceneObject::cuts, "Cuts",
         "It is not solid, and takes its volume out of every fixed object that it overlaps."},
        {"uncut", &SceneObject::uncut, "Not cut", "Cutters leave it whole, as they must a window's glass.", onceUsed},
        {"hidden", &SceneObject::hidden, "Hidden", "The editor does not draw it. It still blocks.", rare},
        {"locked", &SceneObject::locked, "Locked", "The view does not select or move it.", rare},
    });
}

template <>
Fields fieldsOf<Actor>() {
    return {
        {"character", &Actor::character, "Character", "Its body and senses.", Refers::Character, Unset{"default"}},
        {"position", &Actor::position, "Position", "Where its feet are at the start.", Unit::Metres, coordinates,
         Spatial::Point},
        {"yaw", &Actor::yaw, "Heading", "0 looks north and 90 east.", Unit::Degrees, Spatial::Heading},
        {"pitch", &Actor::pitch, "Pitch", "Above 0 looks up.", Unit::Degrees, between(-90, 90), rare},
        {"team", &Actor::team, "Team", "With none it is everyone's enemy."},
        {"machine", &Actor::machine, "Machine", "The state machine that thinks for it.", Refers::Machine},
        {"health", &Actor::health, "Health", "At the start.", positive, Unset{"full"}, rare},
        {"recoil_control", &Actor::recoilControl, "Recoil control", "The share of each kick that it pulls against.",
         share, Unset{"its character's"}, rare},
        {"latency", &Actor::latency, "Latency", "One way, to the server.", Unit::Seconds, atLeast(0), rare},
        {"ambush", &Actor::ambush, "Ambush", "A noise only makes it look round.", rare},
        {"group", &Actor::group, "Group", "It moves with the objects of this group.", rare},
        {"weapons", &Actor::weapons, "Weapons", "The first is in hand.", Refers::FittedWeapon},
        {"patrol", &Actor::patrol, "Patrol", "Points that it walks in a loop, in a state that does patrol.",
         Unit::Metres, coordinates},
    };
}

template <>
Fields fieldsOf<Charge>() {
    return {
        {"explosive", &Charge::explosive, "Explosive", "What goes off.", Refers::Explosive, needed},
        {"position", &Charge::position, "Position", "The origin of the blast.", Unit::Metres, coordinates,
         Spatial::Point},
        {"time", &Charge::time, "Goes off at", "With no time it waits for an enemy or the script.", Unit::Seconds,
         atLeast(0), Unset{"on cue"}},
        {"rotation", &Charge::rotation, "Rotation", "Yaw, pitch and roll. A cone or a box points forward.",
         Unit::Degrees, Spatial::Rotation},
        {"team", &Charge::team, "Team", "Those whom a proximity charge lets by.", Unset{"the owner's"}, rare},
        {"owner", &Charge::owner, "Owner", "The actor who gets the blame.", Refers::Actor, rare},
        {"proximity", &Charge::proximity, "Proximity", "It goes off when it sees an enemy in its shape."},
        {"group", &Charge::group, "Group", "It moves with the objects of this group.", rare},
    };
}

template <>
Fields fieldsOf<Pickup>() {
    return {
        {"weapon", &Pickup::weapon, "Weapon", "The weapon that lies here.", Refers::FittedWeapon},
        {"position", &Pickup::position, "Position", "Where it lies.", Unit::Metres, coordinates, Spatial::Point},
        {"health", &Pickup::health, "Health", "It heals up to the character's own health.", atLeast(0)},
        {"armor", &Pickup::armor, "Armour", "It adds up to the character's own armour, or this if that is more.",
         atLeast(0)},
        {"ammo", &Pickup::ammo, "Ammunition", "Magazines for every weapon carried, up to each weapon's reserve.",
         between(0, 1e6)},
        {"respawn", &Pickup::respawn, "Comes back after", "The wait once it has been taken.", Unit::Seconds, atLeast(0),
         Unset{"never"}},
        {"group", &Pickup::group, "Group", "It moves with the objects of this group.", rare},
    };
}

template <>
Fields fieldsOf<Weather>() {
    return {
        {"position", &Weather::position, "Position", "The centre of its box.", Unit::Metres, coordinates,
         Spatial::Point},
        {"size", &Weather::size, "Size", "The full lengths of its box.", Unit::Metres, extent, Spatial::Size},
        {"wind", &Weather::wind, "Wind", "In place of the scene's.", Unit::MetresPerSecond, coordinates,
         Unset{"the scene's"}},
        {"visibility", &Weather::visibility, "Visibility", "How far sight reaches inside it.", Unit::Metres, atLeast(0),
         Unset{"clear"}},
        {"rain", &Weather::rain, "Rain", "From 0, dry, to 1.", share},
    };
}

constexpr InactiveWhen<Link> unlessTriggered{"kind is not pad or teleporter", [](const Link& link) {
                                                 return link.kind != LinkKind::Pad && link.kind != LinkKind::Teleporter;
                                             }};

template <>
Fields fieldsOf<Link>() {
    return {
        {"kind", &Link::kind, "Kind", "How it carries a walker. A pad throws it, and a teleporter telefrags."},
        {"from", &Link::from, "From", "The place on the floor where it starts.", Unit::Metres, coordinates, needed,
         Spatial::Point},
        {"to", &Link::to, "To", "The place on the floor where it ends.", Unit::Metres, coordinates, needed,
         Spatial::Point},
        {"one_way", &Link::oneWay, "One way", "It cannot be taken back."},
        {"time", &Link::time, "Takes",
         "With none, a teleporter is instant, a ladder or a lift goes at half the walker's speed, and the rest at its "
         "speed.",
         Unit::Seconds, between(0, limits::duration), Unset{"automatic"}},
        {"size", &Link::size, "Trigger", "A box that stands on From. The link takes whoever enters it.", Unit::Metres,
         extent, unlessTriggered, Spatial::Zone},
    };
}

constexpr InactiveWhen<Marker> unlessHazard{"kind is not hazard",
                                            [](const Marker& marker) { return marker.kind != MarkerKind::Hazard; }};

template <>
Fields fieldsOf<Marker>() {
    return {
        {"kind", &Marker::kind, "Kind", "What the place is for. Routes keep out of a hazard."},
        {"position", &Marker::position, "Position", "Where it stands.", Unit::Metres, coordinates, Spatial::Point},
        {"yaw", &Marker::yaw, "Heading", "0 looks north and 90 east.", Unit::Degrees, Spatial::Heading},
        {"team", &Marker::team, "Team", "Whose it is.", Unset{"nobody's"}},
        {"size", &Marker::size, "Zone", "A box that stands on the position.", Unit::Metres, extent, Spatial::Zone},
        {"damage", &Marker::damage, "Damage a second", "What it does to those who are in its zone.", atLeast(0),
         unlessHazard},
        {"group", &Marker::group, "Group", "It moves with the objects of this group.", rare},
    };
}

template <>
Fields fieldsOf<SceneRoute>() {
    return {
        {"from", &SceneRoute::from, "From", "The name of a marker, pickup or actor, or a point as three numbers.",
         coordinates, Refers::Place, needed, Spatial::Waypoint},
        {"to", &SceneRoute::to, "To", "The name of a marker, pickup or actor, or a point as three numbers.",
         coordinates, Refers::Place, needed, Spatial::Waypoint},
        {"character", &SceneRoute::character, "Character", "Who walks it.", Refers::Character,
         Unset{"the scene's player"}},
        {"via", &SceneRoute::via, "Via", "Places to pass on the way, in order.", coordinates, Refers::Place,
         Spatial::Waypoint},
    };
}

template <>
Fields fieldsOf<LevelSource>() {
    return {
        {"file", &LevelSource::file, "File", "The level's file, relative to the document.", needed},
        {"scale", &LevelSource::scale, "Scale", "Multiplies the file's lengths.", Unit::Times, positive},
        {"z_up", &LevelSource::isZUp, "Z is up", "The file has +Z, and not +Y, as up."},
        {"materials", &LevelSource::materials, "Materials",
         "For a material of the file, the one of this design that stands in for it.", elsewhere},
        {"imported", &LevelSource::imported, "Imported",
         "What the file last gave. Sightline keeps it, to tell the file's changes from yours.", elsewhere},
    };
}

template <Verb... Verbs>
constexpr InactiveWhen<Action> unlessVerb{"do is an action that does not use it",
                                          [](const Action& action) { return ((action.verb != Verbs) && ...); }};
constexpr InactiveWhen<Action> unlessAimedByAngles{"do is not aim, or at is set", [](const Action& action) {
                                                       return action.verb != Verb::Aim || !action.at.isNull();
                                                   }};
constexpr InactiveWhen<Action> unlessAimedAtSomething{"do is not aim, or at is not set", [](const Action& action) {
                                                          return action.verb != Verb::Aim || action.at.isNull();
                                                      }};
constexpr InactiveWhen<Action> unlessCountingShots{
    "do is not fire, or for is set", [](const Action& action) { return action.verb != Verb::Fire || action.holdFor; }};

template <>
Fields fieldsOf<Action>() {
    return {
        {"time", &Action::time, "Time", "When it happens.", Unit::Seconds, atLeast(0)},
        {"do", &Action::verb, "Does", "What happens.", needed},
        {"actor", &Action::actor, "Actor", "Who does it.", Refers::Actor},
        {"at", &Action::at, "At", "An actor's name, or a point as three numbers.", coordinates, Refers::Actor,
         unlessVerb<Verb::Aim>, Spatial::Point},
        {"part", &Action::part, "Body part", "Where on that actor.", Refers::Part, Unset{"the middle"},
         unlessVerb<Verb::Aim>},
        {"arc", &Action::arc, "Arc",
         "Straight looks at the point. Low and high allow for the fall of the weapon in hand.", unlessAimedAtSomething},
        {"yaw", &Action::yaw, "Heading", "0 looks north and 90 east.", Unit::Degrees, Unset{"as it is"},
         unlessAimedByAngles},
        {"pitch", &Action::pitch, "Pitch", "Above 0 looks up.", Unit::Degrees, between(-90, 90), Unset{"as it is"},
         unlessAimedByAngles},
        {"by", &Action::by, "By", "The player's yaw and pitch input.", Unit::Degrees, unlessVerb<Verb::Look>},
        {"stride", &Action::stride, "Stride", "To the right and forward, as it faces from now on. 0, 0 stops it.",
         between(-1, 1), unlessVerb<Verb::Walk>},
        {"shots", &Action::shots, "Shots", "Fired as fast as the weapon allows.", atLeast(1), unlessCountingShots},
        {"for", &Action::holdFor, "Hold for", "How long the trigger is held, in place of a number of shots.",
         Unit::Seconds, atLeast(0), unlessVerb<Verb::Fire>},
        {"cook", &Action::cook, "Cook", "The wait before a throw leaves, which shortens its fuse.", Unit::Seconds,
         atLeast(0), unlessVerb<Verb::Fire>},
        {"on", &Action::on, "On", "Whether the sights go up, or the sprint or the crouch begins.",
         unlessVerb<Verb::Sights, Verb::Sprint, Verb::Crouch>},
        {"to", &Action::to, "To", "Where the feet end up.", Unit::Metres, coordinates,
         unlessVerb<Verb::Move, Verb::Teleport>, Spatial::Point},
        {"weapon", &Action::weapon, "Weapon", "One that the actor carries.", Refers::FittedWeapon,
         unlessVerb<Verb::Switch>},
        {"target", &Action::target, "Target", "Who is hurt.", Refers::Actor, unlessVerb<Verb::Damage>},
        {"amount", &Action::amount, "Amount", "The damage, before armour.", atLeast(0), unlessVerb<Verb::Damage>},
        {"position", &Action::position, "Position", "Where the noise is made.", Unit::Metres, coordinates,
         unlessVerb<Verb::Noise>, Spatial::Point},
        {"radius", &Action::radius, "Radius", "How far the noise carries.", Unit::Metres, atLeast(0),
         unlessVerb<Verb::Noise>},
        {"charge", &Action::charge, "Charge", "The charge that goes off.", Refers::Charge, unlessVerb<Verb::Detonate>},
    };
}

template <>
Fields fieldsOf<Network>() {
    return {
        {"lag_compensation", &Network::lagCompensation, "Lag compensation",
         "The server tests the hitboxes that the shooter saw."},
        {"max_rewind", &Network::maxRewind, "Longest rewind", "How far back the server goes.", Unit::Seconds,
         atLeast(0)},
        {"interpolation", &Network::interpolation, "Interpolation",
         "How far behind the latest snapshot others are drawn.", Unit::Seconds, atLeast(0)},
        {"send_rate", &Network::sendRate, "Send rate", "Snapshots a second.", Unit::Hertz,
         positiveUpTo(limits::tickRate), Unset{"tick rate"}},
        {"projectile_buffer", &Network::projectileBuffer, "Projectile buffer",
         "Projectiles that a snapshot carries for each weapon.", atLeast(1)},
        {"hit_buffer", &Network::hitBuffer, "Hit buffer", "Hits that a snapshot carries for each victim.", atLeast(1)},
    };
}

constexpr InactiveWhen<Match> unlessRespawning{"mode is elimination",
                                               [](const Match& match) { return match.mode == MatchMode::Elimination; }};

template <>
Fields fieldsOf<Match>() {
    return {
        {"mode", &Match::mode, "Mode",
         "Deathmatch goes to the most kills, elimination to the last side alive, and control to the most seconds "
         "alone in the objective zones."},
        {"bots", &Match::bots, "Bots", "How many join, shared evenly among the spawns' teams.",
         between(0, limits::bots)},
        {"skill", &Match::skill, "Skill", "How well the bots aim."},
        {"respawn", &Match::respawn, "Respawn after", "How long the dead wait.", Unit::Seconds,
         between(0, limits::duration), unlessRespawning},
        {"score", &Match::score, "Score to win", "The kills, or in control the seconds, that end the match early.",
         positive, Unset{"no limit"}},
        {"machine", &Match::machine, "Bots' machine", "The state machine that thinks for the bots.", Refers::Machine,
         Unset{"the stock bot"}},
    };
}

template <>
Fields fieldsOf<PrefabCopy>() {
    return {
        {"prefab", &PrefabCopy::prefab, "Prefab", "What it is a copy of.", Refers::Prefab, needed},
        {"position", &PrefabCopy::position, "Position", "Where the prefab's origin goes.", Unit::Metres, coordinates,
         Spatial::Point},
        {"yaw", &PrefabCopy::yaw, "Heading", "How far it is turned to the right.", Unit::Degrees, Spatial::Heading},
        {"mirror", &PrefabCopy::mirror, "Mirrored", "Reverses the prefab's x."},
        {"swap_teams", &PrefabCopy::swapsTeams, "Swap teams",
         "The prefab's red markers and charges are blue here, and the reverse."},
        {"set", &PrefabCopy::set, "Overrides",
         "Fields that differ in this copy alone, such as objects.block.material."},
    };
}

template <>
Fields fieldsOf<Prefab>() {
    return {
        {"objects", &Prefab::objects, "Objects", "Its part of a level.", MaxItems{limits::objects}, elsewhere},
        {"markers", &Prefab::markers, "Markers", "Its spawns and other named places.", elsewhere},
        {"pickups", &Prefab::pickups, "Pickups", "What lies on its ground.", elsewhere},
        {"charges", &Prefab::charges, "Charges", "Its placed explosives.", elsewhere},
        {"links", &Prefab::links, "Links", "Its ladders, lifts, pads and teleporters.", elsewhere},
        {"copies", &Prefab::copies, "Copies", "The other prefabs in it.", elsewhere},
    };
}

template <>
Fields fieldsOf<Scene>() {
    return {
        {"duration", &Scene::duration, "Duration", "How long the scene runs.", Unit::Seconds,
         between(0, limits::duration)},
        {"tick_rate", &Scene::tickRate, "Tick rate", "Steps of the simulation in a second.", Unit::Hertz,
         positiveUpTo(limits::tickRate)},
        {"seed", &Scene::seed, "Seed", "The same seed gives the same dice."},
        {"gravity", &Scene::gravity, "Gravity", "Downward.", Unit::MetresPerSecondSquared, between(0, 1000)},
        {"wind", &Scene::wind, "Wind", "Pushes projectiles that have drag.", Unit::MetresPerSecond, coordinates, rare},
        {"integrator", &Scene::integrator, "Integrator", "Euler reproduces what a game engine does at this tick rate.",
         rare},
        {"rays_per_step", &Scene::raysPerStep, "Rays a step", "How many rays follow a projectile's curve in each tick.",
         between(1, limits::raysPerStep), rare},
        {"blast_rule", &Scene::blastRule, "Blast rule", "How destructible objects weaken a blast."},
        {"player", &Scene::player, "Player", "The character that routes and maps are for.", Refers::Character,
         Unset{"default"}},
        {"match", &Scene::match, "Match", "Rules by which the actors and bots play against each other.", onceUsed},
        {"grids", &Scene::grids, "Walks on grids",
         "One for each storey. With none, actors find their way on a navmesh that is made from the objects.",
         Refers::Grid},
        {"source", &Scene::source, "Source", "The file that the scene was imported from, and follows.", rare},
        {"links", &Scene::links, "Links", "Stairs, ladders, lifts, pads and teleporters.", elsewhere},
        {"objects", &Scene::objects, "Objects", "The level.", MaxItems{limits::objects}, elsewhere},
        {"copies", &Scene::copies, "Copies", "The prefabs that are placed in it.", elsewhere},
        {"actors", &Scene::actors, "Actors", "Those who move, shoot and are hurt.", MaxItems{limits::actors},
         elsewhere},
        {"charges", &Scene::charges, "Charges", "Placed explosives.", elsewhere},
        {"pickups", &Scene::pickups, "Pickups", "Weapons, health, armour and ammunition on the ground.", elsewhere},
        {"markers", &Scene::markers, "Markers", "Spawns, objectives, hazards and other named places.", elsewhere},
        {"routes", &Scene::routes, "Routes", "Ways through the level that are kept measured.", elsewhere},
        {"weather", &Scene::weather, "Weather", "Boxes of wind, fog and rain.", elsewhere},
        {"script", &Scene::script, "Script", "Timed actions.", elsewhere},
        {"network", &Scene::network, "Network", "A model of latency and snapshots.", rare},
    };
}

} // namespace sightline::schema
