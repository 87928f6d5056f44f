#pragma once

#include "core/formats/levels/quake/quake_map.h"
#include "core/model/character.h"

/// What the games of the Quake family do differently. Lengths here are in the games' own units.
namespace sightline::quake {

using Entity = QuakeMap::Entity;

inline constexpr double unitsPerMetre = 32;
inline constexpr double usualGravity = 800;

enum class Game : std::uint8_t { Quake, Quake2, Quake3, HalfLife };

struct GameRules {
    Game game = Game::Quake;
    std::string_view name = "Quake";
    double halfWidth = 16;
    double height = 56;
    double eyeHeight = 46;
    double speed = 320;
    double jumpSpeed = 270;
    double highestDrop = 2048; ///< The highest fall that a player lives through, or any that a level is likely to have.
    double armorShare = 0.6;
    double feetBelowSpawn = 24;
    double feetBelowMonster = 24;
    double feetAboveDestination = 3; ///< Of one who comes out of a teleporter.
    double liftSpeed = 150;
    double doorSpeed = 100;
    double doorLip = 8;
    double hurtsPerSecond = 1; ///< How often a trigger_hurt does its damage.
};

/// Tells the game by TrenchBroom's first line, or else by the syntax, classes and textures that the map uses.
GameRules rulesOf(const QuakeMap& map);
Character playerOf(const GameRules& rules);

/// Converts a point from the games' units with +Z up to metres with +Y up.
Vec3 inMetres(Vec3 point);
/// Rounds to a tenth of a micrometre, which drops the dust of the arithmetic and keeps neighbouring brushes sealed.
Vec3 withoutDust(Vec3 point);
/// Returns the heading of an entity as a scene's yaw.
double yawOf(const Entity& entity);
/// Returns the way that a door opens or a push pushes, in a scene's axes.
Vec3 moveDirectionOf(const Entity& entity);

} // namespace sightline::quake
