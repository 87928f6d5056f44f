#include "core/formats/levels/quake/quake_items.h"

#include "core/base/text.h"

namespace sightline::quake {
namespace {

struct WeaponClasses {
    const char* name;
    std::string_view classes; ///< Without "weapon_".
};

constexpr auto weaponClasses = std::to_array<WeaponClasses>({
    {"shotgun", "9mmhandgun glock 357 python"},
    {"super shotgun", "supershotgun shotgun"},
    {"nailgun", "nailgun machinegun 9mmar mp5 hornetgun"},
    {"super nailgun", "supernailgun chaingun hyperblaster plasmagun"},
    {"grenade launcher", "grenadelauncher handgrenade satchel tripmine snark prox_launcher"},
    {"rocket launcher", "rocketlauncher rpg bfg"},
    {"lightning gun", "lightning railgun gauss egon crossbow"},
});

struct Supply {
    std::string_view classname;
    const char* name;
    double health = 0;
    double armor = 0;
};

constexpr auto supplies = std::to_array<Supply>({
    {"item_health", "health", 25},
    {"item_health_small", "small health", 15},
    {"item_health_large", "health", 25},
    {"item_health_mega", "megahealth", 100},
    {"item_healthkit", "small health", 15},
    {"item_armor1", "green armour", 0, 100},
    {"item_armor2", "yellow armour", 0, 150},
    {"item_armorinv", "red armour", 0, 200},
    {"item_armor_shard", "armour shard", 0, 5},
    {"item_armor_jacket", "green armour", 0, 100},
    {"item_armor_combat", "yellow armour", 0, 150},
    {"item_armor_body", "red armour", 0, 200},
    {"item_battery", "battery", 0, 15},
});

constexpr Vec3 boxCenter{16, 16, 0};

std::optional<Item> weaponItem(std::string_view kind, Game game) {
    for (const auto& [name, classes] : weaponClasses) {
        // Quake 2 has both shotguns. The one shotgun of the other games is as strong as Quake's double one.
        const bool isSingleShotgun = kind == "shotgun" && (game == Game::Quake || game == Game::Quake2);
        if (isSingleShotgun ? kind == name : std::ranges::count(split(classes, ' '), kind) > 0)
            return Item{name, {.weapon = std::string{"Quake "} + name, .respawn = game == Game::Quake3 ? 5 : 30}};
    }
    return std::nullopt;
}

std::optional<Item> ammoItem(const Entity& entity, Game game) {
    const std::string& name = entity.classname;
    const double respawn = game == Game::Quake3 ? 40 : 30;
    if (name == "item_shells" || name == "item_spikes" || name == "item_rockets" || name == "item_cells")
        return Item{name == "item_spikes" ? "nails" : name.substr(name.find('_') + 1),
                    {.ammo = entity.hasFlag(1) ? 2.0 : 1.0, .respawn = respawn},
                    boxCenter};
    if (name.starts_with("ammo_"))
        return Item{"ammunition", {.ammo = 1, .respawn = respawn}};
    return std::nullopt;
}

std::optional<Item> supplyItem(const Entity& entity, Game game) {
    const bool isQuakeHealth = game == Game::Quake && entity.classname == "item_health";
    const std::string classname = isQuakeHealth && entity.hasFlag(1)   ? "item_health_small"
                                  : isQuakeHealth && entity.hasFlag(2) ? "item_health_mega"
                                                                       : entity.classname;
    const auto* supply = std::ranges::find(supplies, classname, &Supply::classname);
    if (supply == supplies.end())
        return std::nullopt;
    const double respawn = game != Game::Quake3 ? 20 : supply->health > 0 ? 35 : 25;
    return Item{supply->name,
                {.health = supply->health, .armor = supply->armor, .respawn = respawn},
                isQuakeHealth ? boxCenter : Vec3{0}};
}

/// `box` is the shots in a small box of its ammunition, and `most` is all that a player can carry.
Weapon weaponWith(double damage, double interval, int box, int most, Projectile projectile) {
    return {.damage = damage,
            .rpm = snapped(60 / interval, 1e-6),
            .magazine = box,
            .reserve = most - box,
            .reloadTime = interval,
            .switchTime = 0,
            .projectile = std::move(projectile)};
}

/// `scatter` is how far a pellet may stray for each unit that it flies.
Weapon shotgunWith(int pellets, double scatter, double interval, int shells) {
    Weapon gun = weaponWith(4, interval, 20 / shells, 100 / shells, {.range = 2048 / unitsPerMetre});
    gun.pellets = pellets;
    gun.spread.min = gun.spread.max = snapped(glm::degrees(std::atan(scatter)), 0.01);
    return gun;
}

} // namespace

std::optional<Item> itemOf(const Entity& entity, Game game) {
    constexpr std::string_view weaponPrefix = "weapon_";
    if (entity.classname.starts_with(weaponPrefix))
        return weaponItem(std::string_view{entity.classname}.substr(weaponPrefix.size()), game);
    const auto ammo = ammoItem(entity, game);
    return ammo ? ammo : supplyItem(entity, game);
}

Named<Weapon> quakeWeapons() {
    constexpr double missileSpeed = 1000 / unitsPerMetre;
    const Projectile nail{.speed = missileSpeed, .lifetime = 6, .gravity = 0};
    const Projectile grenade{
        .speed = snapped(std::hypot(600, 200) / unitsPerMetre, 0.01), .explosive = "Quake blast", .fuse = 2.5};
    const Projectile rocket{.speed = missileSpeed, .lifetime = 5, .gravity = 0, .explosive = "Quake blast"};
    return {
        {firstWeapon, shotgunWith(6, 0.04, 0.5, 1)},
        // Its pattern is 0.14 wide and 0.08 tall, and this round one has the same area.
        {"Quake super shotgun", shotgunWith(14, std::sqrt(0.14 * 0.08), 0.7, 2)},
        {"Quake nailgun", weaponWith(9, 0.1, 25, 200, nail)},
        {"Quake super nailgun", weaponWith(18, 0.1, 25 / 2, 200 / 2, nail)},
        {"Quake grenade launcher", weaponWith(0, 0.6, 5, 100, grenade)},
        // A direct hit does 100 to 120 and spares its victim the blast, so here the blast does all the damage.
        {"Quake rocket launcher", weaponWith(0, 0.8, 5, 100, rocket)},
        {"Quake lightning gun", weaponWith(30, 0.1, 6, 100, {.range = 600 / unitsPerMetre})},
    };
}

Named<Explosive> quakeExplosives() {
    // It does 120, less half a point for each unit of distance, as far as 160 units.
    constexpr double reach = 160 / unitsPerMetre;
    return {{"Quake blast", {.radius = reach, .damage = Curve{{{0, 120}, {reach, 40}}}}}};
}

} // namespace sightline::quake
