#pragma once

#include "core/model/scene.h"
#include "core/model/schema/form_fields.h"

namespace sightline::schema {

template <>
inline constexpr auto fieldsOf<SceneObject> = std::tuple_cat(
    formFields,
    std::tuple{
        Field{"material", &SceneObject::material, "Material", "With none it is hard, opaque and blast-proof.",
              Refers::Material},
        Field{"group", &SceneObject::group, "Group", "Its folder in the outline."},
        Field{"electronic", &SceneObject::electronic, "Electronic", "An EMP disables it."},
        Field{"mass", &SceneObject::mass, "Mass", "Above 0 it falls, and blasts push it.", Unit::Kilograms, atLeast(0)},
        Field{"door", &SceneObject::door, "Door opens in", "With a time it is a door, which walkers stop at and open.",
              Unit::Seconds, between(0, limits::duration), Unset{"not a door"}},
        Field{"hidden", &SceneObject::hidden, "Hidden", "The editor does not draw it. It still blocks.", rare},
        Field{"locked", &SceneObject::locked, "Locked", "The view does not select or move it.", rare},
    });

template <>
inline constexpr std::tuple fieldsOf<Actor>{
    Field{"character", &Actor::character, "Character", "Its body and senses.", Refers::Character, Unset{"default"}},
    Field{"position", &Actor::position, "Position", "Where its feet are at the start.", Unit::Metres, coordinates},
    Field{"yaw", &Actor::yaw, "Heading", "0 looks north and 90 east.", Unit::Degrees},
    Field{"pitch", &Actor::pitch, "Pitch", "Above 0 looks up.", Unit::Degrees, between(-90, 90), rare},
    Field{"team", &Actor::team, "Team", "With none it is everyone's enemy."},
    Field{"machine", &Actor::machine, "Machine", "The state machine that thinks for it.", Refers::Machine},
    Field{"health", &Actor::health, "Health", "At the start.", positive, Unset{"full"}, rare},
    Field{"recoil_control", &Actor::recoilControl, "Recoil control", "The share of each kick that it pulls against.",
          share, rare},
    Field{"latency", &Actor::latency, "Latency", "One way, to the server.", Unit::Seconds, atLeast(0), rare},
    Field{"ambush", &Actor::ambush, "Ambush", "A noise only makes it look round.", rare},
    Field{"weapons", &Actor::weapons, "Weapons", "The first is in hand.", Refers::FittedWeapon},
    Field{"patrol", &Actor::patrol, "Patrol", "Points that it walks in a loop, in a state that does patrol.",
          Unit::Metres, coordinates},
};

template <>
inline constexpr std::tuple fieldsOf<Charge>{
    Field{"explosive", &Charge::explosive, "Explosive", "What goes off.", Refers::Explosive, needed},
    Field{"position", &Charge::position, "Position", "The origin of the blast.", Unit::Metres, coordinates},
    Field{"time", &Charge::time, "Goes off at", "With no time it waits for an enemy or the script.", Unit::Seconds,
          atLeast(0), Unset{"on cue"}},
    Field{"rotation", &Charge::rotation, "Rotation", "Yaw, pitch and roll. A cone or a box points forward.",
          Unit::Degrees},
    Field{"team", &Charge::team, "Team", "Those whom a proximity charge lets by.", Unset{"the owner's"}, rare},
    Field{"owner", &Charge::owner, "Owner", "The actor who gets the blame.", Refers::Actor, rare},
    Field{"proximity", &Charge::proximity, "Proximity", "It goes off when it sees an enemy in its shape."},
};

template <>
inline constexpr std::tuple fieldsOf<Pickup>{
    Field{"weapon", &Pickup::weapon, "Weapon", "The weapon that lies here.", Refers::FittedWeapon},
    Field{"position", &Pickup::position, "Position", "Where it lies.", Unit::Metres, coordinates},
    Field{"health", &Pickup::health, "Health", "It heals up to the character's own health.", atLeast(0)},
    Field{"armor", &Pickup::armor, "Armour", "It adds up to the character's own armour, or this if that is more.",
          atLeast(0)},
    Field{"ammo", &Pickup::ammo, "Ammunition", "Magazines for every weapon carried, up to each weapon's reserve.",
          between(0, 1e6)},
    Field{"respawn", &Pickup::respawn, "Comes back after", "The wait once it has been taken.", Unit::Seconds,
          atLeast(0), Unset{"never"}},
};

template <>
inline constexpr std::tuple fieldsOf<Weather>{
    Field{"position", &Weather::position, "Position", "The centre of its box.", Unit::Metres, coordinates},
    Field{"size", &Weather::size, "Size", "The full lengths of its box.", Unit::Metres, extent},
    Field{"wind", &Weather::wind, "Wind", "In place of the scene's.", Unit::MetresPerSecond, coordinates,
          Unset{"the scene's"}},
    Field{"visibility", &Weather::visibility, "Visibility", "How far sight reaches inside it.", Unit::Metres,
          atLeast(0), Unset{"clear"}},
    Field{"rain", &Weather::rain, "Rain", "From 0, dry, to 1.", share},
};

inline constexpr InactiveWhen<Link> unlessTriggered{"kind is not pad or teleporter", [](const Link& link) {
                                                        return link.kind != LinkKind::Pad &&
                                                               link.kind != LinkKind::Teleporter;
                                                    }};

template <>
inline constexpr std::tuple fieldsOf<Link>{
    Field{"kind", &Link::kind, "Kind", "How it carries a walker. A pad throws it, and a teleporter telefrags."},
    Field{"from", &Link::from, "From", "The place on the floor where it starts.", Unit::Metres, coordinates, needed},
    Field{"to", &Link::to, "To", "The place on the floor where it ends.", Unit::Metres, coordinates, needed},
    Field{"one_way", &Link::oneWay, "One way", "It cannot be taken back."},
    Field{"time", &Link::time, "Takes",
          "With none, a teleporter is instant, a ladder or a lift goes at half the walker's speed, and the rest at its "
          "speed.",
          Unit::Seconds, between(0, limits::duration), Unset{"by its length"}},
    Field{"size", &Link::size, "Trigger", "A box that stands on From. The link takes whoever enters it.", Unit::Metres,
          extent, unlessTriggered},
};

inline constexpr InactiveWhen<Marker> unlessHazard{
    "kind is not hazard", [](const Marker& marker) { return marker.kind != MarkerKind::Hazard; }};

template <>
inline constexpr std::tuple fieldsOf<Marker>{
    Field{"kind", &Marker::kind, "Kind", "What the place is for. Routes keep out of a hazard."},
    Field{"position", &Marker::position, "Position", "Where it stands.", Unit::Metres, coordinates},
    Field{"yaw", &Marker::yaw, "Heading", "0 looks north and 90 east.", Unit::Degrees},
    Field{"team", &Marker::team, "Team", "Whose it is.", Unset{"nobody's"}},
    Field{"size", &Marker::size, "Zone", "A box that stands on the position.", Unit::Metres, extent},
    Field{"damage", &Marker::damage, "Damage a second", "What it does to those who are in its zone.", atLeast(0),
          unlessHazard},
};

template <>
inline constexpr std::tuple fieldsOf<SceneRoute>{
    Field{"from", &SceneRoute::from, "From", "The name of a marker, pickup or actor, or a point as three numbers.",
          coordinates, Refers::Place, needed},
    Field{"to", &SceneRoute::to, "To", "The name of a marker, pickup or actor, or a point as three numbers.",
          coordinates, Refers::Place, needed},
    Field{"character", &SceneRoute::character, "Character", "Who walks it.", Refers::Character,
          Unset{"the scene's player"}},
    Field{"via", &SceneRoute::via, "Via", "Places to pass on the way, in order.", coordinates, Refers::Place},
};

template <>
inline constexpr std::tuple fieldsOf<LevelSource>{
    Field{"file", &LevelSource::file, "File", "The level's file, relative to the document.", needed},
    Field{"scale", &LevelSource::scale, "Scale", "Multiplies the file's lengths.", Unit::Times, positive},
    Field{"z_up", &LevelSource::isZUp, "Z is up", "The file has +Z, and not +Y, as up."},
    Field{"materials", &LevelSource::materials, "Materials",
          "For a material of the file, the one of this design that stands in for it.", elsewhere},
    Field{"imported", &LevelSource::imported, "Imported",
          "What the file last gave. Sightline keeps it, to tell the file's changes from yours.", elsewhere},
};

template <Verb... Verbs>
inline constexpr InactiveWhen<Action> unlessVerb{"do is an action that does not use it",
                                                 [](const Action& action) { return ((action.verb != Verbs) && ...); }};
inline constexpr InactiveWhen<Action> unlessAimedByAngles{"do is not aim, or at is set", [](const Action& action) {
                                                              return action.verb != Verb::Aim || !action.at.isNull();
                                                          }};
inline constexpr InactiveWhen<Action> unlessAimedAtSomething{
    "do is not aim, or at is not set",
    [](const Action& action) { return action.verb != Verb::Aim || action.at.isNull(); }};
inline constexpr InactiveWhen<Action> unlessCountingShots{
    "do is not fire, or for is set", [](const Action& action) { return action.verb != Verb::Fire || action.holdFor; }};

template <>
inline constexpr std::tuple fieldsOf<Action>{
    Field{"time", &Action::time, "Time", "When it happens.", Unit::Seconds, atLeast(0)},
    Field{"do", &Action::verb, "Does", "What happens.", needed},
    Field{"actor", &Action::actor, "Actor", "Who does it.", Refers::Actor},
    Field{"at", &Action::at, "At", "An actor's name, or a point as three numbers.", coordinates, Refers::Actor,
          unlessVerb<Verb::Aim>},
    Field{"part", &Action::part, "Body part", "Where on that actor.", Refers::Part, Unset{"the middle"},
          unlessVerb<Verb::Aim>},
    Field{"arc", &Action::arc, "Arc",
          "Straight looks at the point. Low and high allow for the fall of the weapon in hand.",
          unlessAimedAtSomething},
    Field{"yaw", &Action::yaw, "Heading", "0 looks north and 90 east.", Unit::Degrees, Unset{"as it is"},
          unlessAimedByAngles},
    Field{"pitch", &Action::pitch, "Pitch", "Above 0 looks up.", Unit::Degrees, between(-90, 90), Unset{"as it is"},
          unlessAimedByAngles},
    Field{"by", &Action::by, "By", "The player's yaw and pitch input.", Unit::Degrees, unlessVerb<Verb::Look>},
    Field{"stride", &Action::stride, "Stride", "To the right and forward, as it faces from now on. 0, 0 stops it.",
          between(-1, 1), unlessVerb<Verb::Walk>},
    Field{"shots", &Action::shots, "Shots", "Fired as fast as the weapon allows.", atLeast(1), unlessCountingShots},
    Field{"for", &Action::holdFor, "Hold for", "How long the trigger is held, in place of a number of shots.",
          Unit::Seconds, atLeast(0), unlessVerb<Verb::Fire>},
    Field{"cook", &Action::cook, "Cook", "The wait before a throw leaves, which shortens its fuse.", Unit::Seconds,
          atLeast(0), unlessVerb<Verb::Fire>},
    Field{"on", &Action::on, "Raised", "Whether the sights go up or down.", unlessVerb<Verb::Sights>},
    Field{"to", &Action::to, "To", "Where the feet end up.", Unit::Metres, coordinates,
          unlessVerb<Verb::Move, Verb::Teleport>},
    Field{"weapon", &Action::weapon, "Weapon", "One that the actor carries.", Refers::FittedWeapon,
          unlessVerb<Verb::Switch>},
    Field{"target", &Action::target, "Target", "Who is hurt.", Refers::Actor, unlessVerb<Verb::Damage>},
    Field{"amount", &Action::amount, "Amount", "The damage, before armour.", atLeast(0), unlessVerb<Verb::Damage>},
    Field{"position", &Action::position, "Position", "Where the noise is made.", Unit::Metres, coordinates,
          unlessVerb<Verb::Noise>},
    Field{"radius", &Action::radius, "Radius", "How far the noise carries.", Unit::Metres, atLeast(0),
          unlessVerb<Verb::Noise>},
    Field{"charge", &Action::charge, "Charge", "The charge that goes off.", Refers::Charge, unlessVerb<Verb::Detonate>},
};

template <>
inline constexpr std::tuple fieldsOf<Network>{
    Field{"lag_compensation", &Network::lagCompensation, "Lag compensation",
          "The server tests the hitboxes that the shooter saw."},
    Field{"max_rewind", &Network::maxRewind, "Longest rewind", "How far back the server goes.", Unit::Seconds,
          atLeast(0)},
    Field{"interpolation", &Network::interpolation, "Interpolation",
          "How far behind the latest snapshot others are drawn.", Unit::Seconds, atLeast(0)},
    Field{"send_rate", &Network::sendRate, "Send rate", "Snapshots a second.", Unit::Hertz,
          positiveUpTo(limits::tickRate), Unset{"tick rate"}},
    Field{"projectile_buffer", &Network::projectileBuffer, "Projectile buffer",
          "Projectiles that a snapshot carries for each weapon.", atLeast(1)},
    Field{"hit_buffer", &Network::hitBuffer, "Hit buffer", "Hits that a snapshot carries for each victim.", atLeast(1)},
};

template <>
inline constexpr std::tuple fieldsOf<Scene>{
    Field{"duration", &Scene::duration, "Duration", "How long the scene runs.", Unit::Seconds,
          between(0, limits::duration)},
    Field{"tick_rate", &Scene::tickRate, "Tick rate", "Steps of the simulation in a second.", Unit::Hertz,
          positiveUpTo(limits::tickRate)},
    Field{"seed", &Scene::seed, "Seed", "The same seed gives the same dice."},
    Field{"gravity", &Scene::gravity, "Gravity", "Downward.", Unit::MetresPerSecondSquared, between(0, 1000)},
    Field{"wind", &Scene::wind, "Wind", "Pushes projectiles that have drag.", Unit::MetresPerSecond, coordinates, rare},
    Field{"integrator", &Scene::integrator, "Integrator", "Euler reproduces what a game engine does at this tick rate.",
          rare},
    Field{"rays_per_step", &Scene::raysPerStep, "Rays a step",
          "How many rays follow a projectile's curve in each tick.", between(1, limits::raysPerStep), rare},
    Field{"blast_rule", &Scene::blastRule, "Blast rule", "How destructible objects weaken a blast."},
    Field{"player", &Scene::player, "Player", "The character that routes and maps are for.", Refers::Character,
          Unset{"default"}},
    Field{"grids", &Scene::grids, "Walks on grids",
          "One for each storey. With none, actors find their way on a navmesh that is made from the objects.",
          Refers::Grid},
    Field{"source", &Scene::source, "Source", "The file that the scene was imported from, and follows.", rare},
    Field{"links", &Scene::links, "Links", "Stairs, ladders, lifts, pads and teleporters.", elsewhere},
    Field{"objects", &Scene::objects, "Objects", "The level.", MostItems{limits::objects}, elsewhere},
    Field{"actors", &Scene::actors, "Actors", "Those who move, shoot and are hurt.", MostItems{limits::actors},
          elsewhere},
    Field{"charges", &Scene::charges, "Charges", "Placed explosives.", elsewhere},
    Field{"pickups", &Scene::pickups, "Pickups", "Weapons, health, armour and ammunition on the ground.", elsewhere},
    Field{"markers", &Scene::markers, "Markers", "Spawns, objectives, hazards and other named places.", elsewhere},
    Field{"routes", &Scene::routes, "Routes", "Ways through the level that are kept measured.", elsewhere},
    Field{"weather", &Scene::weather, "Weather", "Boxes of wind, fog and rain.", elsewhere},
    Field{"script", &Scene::script, "Script", "Timed actions.", elsewhere},
    Field{"network", &Scene::network, "Network", "A model of latency and snapshots.", rare},
};

} // namespace sightline::schema
