#include "core/formats/levels/quake/game_rules.h"

#include "core/base/text.h"

namespace sightline::quake {
namespace {

constexpr std::array games{
    GameRules{},
    GameRules{.game = Game::Quake2,
              .name = "Quake 2",
              .speed = 300,
              .highestDrop = 1408,
              .feetAboveDestination = 10 - 24,
              .liftSpeed = 200,
              .hurtsPerSecond = 10},
    GameRules{.game = Game::Quake3,
              .name = "Quake 3",
              .halfWidth = 15,
              .eyeHeight = 50,
              .armorShare = 0.66,
              .feetAboveDestination = 1 - 24,
              .liftSpeed = 200,
              .doorSpeed = 400,
              .hurtsPerSecond = 10},
    GameRules{.game = Game::HalfLife,
              .name = "Half-Life",
              .height = 72,
              .eyeHeight = 64,
              .jumpSpeed = 268.3,
              .highestDrop = 640,
              .armorShare = 0.8,
              .feetBelowSpawn = 36,
              .feetBelowMonster = 0,
              .feetAboveDestination = 0,
              .doorLip = 0},
};

/// For each game, how the names of the classes start that only it has. Many other classes are shared.
constexpr auto ownClasses = std::to_array<std::string_view>({
    "item_artifact_ item_armor1 item_armor2 item_armorinv item_shells item_spikes item_rockets item_cells "
    "weapon_nailgun weapon_supernailgun monster_army monster_ogre monster_knight monster_dog func_detail_",
    "monster_soldier monster_infantry monster_gunner monster_berserk monster_tank weapon_chaingun weapon_hyperblaster "
    "item_armor_jacket item_adrenaline func_areaportal func_explosive target_changelevel target_secret target_help",
    "target_position target_location target_push target_teleporter weapon_plasmagun weapon_gauntlet ammo_lightning "
    "ammo_bfg team_ctf_ holdable_ item_haste item_regen misc_portal_",
    "monster_human_ monster_alien_ monster_headcrab monster_scientist monster_barney weapon_9mm weapon_crowbar "
    "weapon_357 weapon_rpg weapon_crossbow weapon_gauss ammo_9mm ammo_buckshot item_healthkit item_battery item_suit "
    "func_ladder func_buyzone func_bomb_target info_bomb_target func_healthcharger func_recharge hostage_entity "
    "light_environment multi_manager",
});

std::optional<Game> gameOfTexture(std::string_view texture) {
    if (texture == "aaatrigger" || texture.starts_with('!'))
        return Game::HalfLife;
    if (texture.starts_with('*'))
        return Game::Quake;
    // Quake 2's folders are named for its episodes and units, as e1u1 is.
    if (texture.size() > 4 && texture[0] == 'e' && texture[2] == 'u' && texture[4] == '/')
        return Game::Quake2;
    return texture.starts_with("common/") ? std::optional{Game::Quake3} : std::nullopt;
}

Game likeliestGame(const QuakeMap& map) {
    std::array<std::size_t, games.size()> votes{};
    const auto vote = [&](Game game, bool isSeen) { votes.at(static_cast<std::size_t>(game)) += isSeen ? 2 : 0; };
    bool hasFolders = false;
    bool hasQuake2Habits = false;
    for (const Entity& entity : map.entities) {
        for (const GameRules& rules : games)
            vote(rules.game, std::ranges::any_of(split(ownClasses.at(static_cast<std::size_t>(rules.game)), ' '),
                                                 [&](auto start) { return entity.classname.starts_with(start); }));
        const std::string wads = lowered(entity.text("wad"));
        for (const char* wad : {"halflife.wad", "cstrike.wad", "zhlt.wad", "valve"})
            vote(Game::HalfLife, wads.find(wad) != std::string::npos);
        hasQuake2Habits |= entity.classname.starts_with("monster_") || entity.classname == "misc_teleporter";
        for (const QuakeMap::Brush& brush : entity.brushes) {
            for (const QuakeMap::Face& face : brush.faces) {
                hasFolders |= face.texture.find('/') != std::string::npos;
                if (const auto game = gameOfTexture(face.texture))
                    vote(*game, true);
            }
        }
    }
    // Only the later Quakes keep textures in folders, which settles a map that gives no other sign.
    if (hasFolders)
        ++votes.at(static_cast<std::size_t>(hasQuake2Habits ? Game::Quake2 : Game::Quake3));
    return static_cast<Game>(std::ranges::max_element(votes) - votes.begin());
}

/// Returns pitch, heading and roll. A pitch above 0 looks down, and headings run anticlockwise from east.
Vec3 anglesOf(const Entity& entity) {
    const double angle = entity.number("angle");
    return angle != 0 ? Vec3{0, angle, 0} : entity.point("angles").value_or(Vec3{0});
}

} // namespace

GameRules rulesOf(const QuakeMap& map) {
    if (const auto* named = std::ranges::find(games, map.game, &GameRules::name); named != games.end())
        return *named;
    return games.at(static_cast<std::size_t>(map.hasQuake3Syntax ? Game::Quake3 : likeliestGame(map)));
}

Character playerOf(const GameRules& rules) {
    return {.armorShare = rules.armorShare,
            .height = rules.height / unitsPerMetre,
            .radius = rules.halfWidth / unitsPerMetre,
            .eyeHeight = rules.eyeHeight / unitsPerMetre,
            .speed = rules.speed / unitsPerMetre,
            .jumpSpeed = rules.jumpSpeed / unitsPerMetre,
            .stepHeight = 18 / unitsPerMetre,
            .maxSlope = 45.6,
            .maxDrop = rules.highestDrop / unitsPerMetre,
            .jumps = true};
}

Vec3 inMetres(Vec3 point) {
    return Vec3{point.x, point.z, -point.y} / unitsPerMetre;
}

Vec3 withoutDust(Vec3 point) {
    return snapped(point, 1e-7) + 0.0;
}

double yawOf(const Entity& entity) {
    return wrapDegrees(90 - anglesOf(entity).y) + 0.0;
}

Vec3 moveDirectionOf(const Entity& entity) {
    const Vec3 angles = anglesOf(entity);
    if (angles.x == 0 && (angles.y == -1 || angles.y == -2))
        return angles.y == -1 ? worldUp : -worldUp;
    return snapped(directionOf({yawOf(entity), -angles.x}), tolerance);
}

} // namespace sightline::quake
