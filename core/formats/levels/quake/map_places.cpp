#include "core/formats/levels/quake/map_places.h"

#include "core/formats/levels/quake/hazard_boxes.h"
#include "core/formats/levels/quake/map_links.h"
#include "core/formats/levels/quake/quake_items.h"
#include "core/model/limits.h"

namespace sightline::quake {
namespace {

/// What Quake does in a second to a player who is under the surface.
constexpr double lavaDamage = 150;
constexpr double slimeDamage = 12;

struct PlaceClass {
    std::string_view classname;
    const char* name;
    const char* team = "";
};

constexpr auto spawnClasses = std::to_array<PlaceClass>({
    {"info_player_deathmatch", "spawn"},
    {"info_player_team1", "spawn", "red"},
    {"info_player_team2", "spawn", "blue"},
    {"team_ctf_redplayer", "spawn", "red"},
    {"team_ctf_redspawn", "spawn", "red"},
    {"team_ctf_blueplayer", "spawn", "blue"},
    {"team_ctf_bluespawn", "spawn", "blue"},
    {"info_player_allies", "spawn", "allies"},
    {"info_player_axis", "spawn", "axis"},
    {"info_player_teamspawn", "spawn"},
});

constexpr auto objectiveClasses = std::to_array<PlaceClass>({
    {"item_flag_team1", "red flag", "red"},
    {"item_flag_team2", "blue flag", "blue"},
    {"team_ctf_redflag", "red flag", "red"},
    {"team_ctf_blueflag", "blue flag", "blue"},
    {"team_ctf_neutralflag", "flag"},
    {"item_ctfflag", "flag"},
    {"item_tfgoal", "flag"},
    {"team_redobelisk", "red obelisk", "red"},
    {"team_blueobelisk", "blue obelisk", "blue"},
    {"team_neutralobelisk", "obelisk"},
    {"dod_control_point", "control point"},
    {"func_bomb_target", "bomb site"},
    {"info_bomb_target", "bomb site"},
    {"hostage_entity", "hostage"},
    {"func_hostage_rescue", "rescue zone"},
    {"info_hostage_rescue", "rescue zone"},
    {"func_vip_safetyzone", "escape zone"},
    {"func_escapezone", "escape zone"},
    {"item_key1", "silver key"},
    {"item_key2", "gold key"},
    {"key_blue_key", "blue key"},
    {"key_red_key", "red key"},
    {"item_sigil", "rune"},
    {"trigger_changelevel", "exit"},
});

const PlaceClass* classAmong(std::span<const PlaceClass> classes, const Entity& entity) {
    const auto found = std::ranges::find(classes, entity.classname, &PlaceClass::classname);
    return found == classes.end() ? nullptr : &*found;
}

/// Counter-Strike gives one team the deathmatch spawns, and the other as many player starts.
bool isCounterStrike(std::span<const ShapedEntity> all, const LevelDraft& draft) {
    const auto isStart = [](const ShapedEntity& each) { return each.entity->classname == "info_player_start"; };
    return draft.rules.game == Game::HalfLife && draft.isDeathmatch && std::ranges::count_if(all, isStart) > 1;
}

class PlaceFinder {
public:
    PlaceFinder(std::span<const ShapedEntity> all, const PlayerProbe& probe, LevelDraft& draft)
        : m_probe(probe), m_draft(draft), m_rules(draft.rules), m_scene(draft.level.scene),
          m_isCounterStrike(isCounterStrike(all, draft)) {}

    /// Returns whether the entity is of a class that becomes something.
    bool addPlaceOf(const ShapedEntity& owner) {
        const Entity& entity = *owner.entity;
        if (const PlaceClass* spawn = classAmong(spawnClasses, entity))
            addSpawn(entity, m_isCounterStrike ? "terrorists" : spawn->team);
        else if (entity.classname == "info_player_start")
            addStart(entity);
        else if (isMonster(entity))
            addMonster(entity);
        else if (const PlaceClass* objective = classAmong(objectiveClasses, entity))
            addObjective(owner, *objective);
        else if (const auto item = itemOf(entity, m_rules.game))
            addItem(entity, *item);
        else if (entity.classname == "trigger_hurt")
            addHurt(owner);
        else
            return false;
        return true;
    }

    void addHazard(const ShapedEntity::Piece& piece, const std::string& name, double damage) {
        for (Marker& zone : hazardsFilling(piece.form, damage, m_probe.solids()))
            m_scene.markers.push_back({m_draft.numbered(name), std::move(zone)});
    }

private:
    /// Returns where a thing's feet are as the map has it, or none after a warning. `offset` is in the map's units.
    std::optional<Vec3> feetOf(const Entity& entity, Vec3 offset) {
        const auto origin = entity.point("origin");
        if (origin && Bounds::around(Vec3{0}, Vec3{limits::coordinate}).contains(*origin))
            return withoutDust(inMetres(*origin + offset));
        m_draft.leaveOut(entity.line, entity.classname,
                         origin ? "its origin is too far away" : "its origin is not three numbers");
        return std::nullopt;
    }

    /// A thing with no floor under it stays where the map has it.
    std::optional<Vec3> floorOf(const Entity& entity, Vec3 offset) {
        const auto feet = feetOf(entity, offset);
        return feet ? m_probe.restingPlace(*feet).value_or(*feet) : feet;
    }

    void addSpawn(const Entity& entity, std::string team) {
        if (!entity.text("team_no").empty())
            team = "team " + entity.text("team_no");
        if (const auto feet = floorOf(entity, {0, 0, -m_rules.feetBelowSpawn}))
            m_scene.markers.push_back(
                {m_draft.numbered("spawn"),
                 {.kind = MarkerKind::Spawn, .position = *feet, .yaw = yawOf(entity), .team = std::move(team)}});
    }

    void addStart(const Entity& entity) {
        if (m_isCounterStrike)
            return addSpawn(entity, "counter-terrorists");
        const auto feet = floorOf(entity, {0, 0, -m_rules.feetBelowSpawn});
        if (feet && m_draft.isDeathmatch)
            m_scene.markers.push_back({m_draft.numbered("start"), {.position = *feet, .yaw = yawOf(entity)}});
        else if (feet)
            m_scene.actors.push_back({m_draft.numbered("player"),
                                      {.character = m_scene.player,
                                       .position = *feet,
                                       .yaw = yawOf(entity),
                                       .team = "players",
                                       .weapons = {firstWeapon}}});
    }

    void addMonster(const Entity& entity) {
        std::string name = entity.classname.substr(entity.classname.find('_') + 1);
        std::ranges::replace(name, '_', ' ');
        if (const auto feet = floorOf(entity, {0, 0, -m_rules.feetBelowMonster}))
            m_scene.actors.push_back(
                {m_draft.numbered(name), {.position = *feet, .yaw = yawOf(entity), .team = "monsters"}});
    }

    void addObjective(const ShapedEntity& owner, const PlaceClass& objective) {
        Marker marker{.kind = MarkerKind::Objective, .team = objective.team};
        if (const Bounds& zone = owner.bounds; !zone.isEmpty()) {
            const Vec3 bottom = zone.center() - worldUp * zone.half().y;
            marker.position = withoutDust(bottom);
            marker.size = withoutDust(zone.high - zone.low);
        } else if (const auto feet = floorOf(*owner.entity, Vec3{0})) {
            marker.position = *feet;
        } else {
            return;
        }
        m_scene.markers.push_back({m_draft.numbered(objective.name), std::move(marker)});
    }

    void addItem(const Entity& entity, Item item) {
        const bool isSuspended = m_rules.game == Game::Quake3 && entity.hasFlag(1);
        const auto place = isSuspended ? feetOf(entity, item.center) : floorOf(entity, item.center);
        if (!place)
            return;
        item.pickup.position = *place;
        m_scene.pickups.push_back({m_draft.numbered(item.name), std::move(item.pickup)});
        if (m_rules.game != Game::Quake)
            m_draft.count(LevelDraft::Loss::Substitute, entity.classname);
    }

    void addHurt(const ShapedEntity& trigger) {
        const Entity& entity = *trigger.entity;
        const bool isSlow = entity.hasFlag(16);
        const double damage = entity.number("dmg", 5) * (isSlow ? 1 : m_rules.hurtsPerSecond);
        const bool startsOff = m_rules.game != Game::Quake && entity.hasFlag(m_rules.game == Game::HalfLife ? 2 : 1);
        if (startsOff || damage < 0)
            return m_draft.leaveOut(entity.line, entity.classname,
                                    startsOff ? "it is off until something fires it" : "it heals");
        for (const ShapedEntity::Piece& piece : trigger.pieces)
            addHazard(piece, "hazard", std::min(damage, 1e9));
    }

    const PlayerProbe& m_probe;
    LevelDraft& m_draft;
    const GameRules& m_rules;
    Scene& m_scene;
    bool m_isCounterStrike;
};

} // namespace

bool isSpawn(const Entity& entity) {
    return classAmong(spawnClasses, entity) != nullptr;
}

bool isMonster(const Entity& entity) {
    return entity.classname.starts_with("monster_") && !entity.classname.ends_with("_dead");
}

void addPlaces(std::span<const ShapedEntity> all, const PlayerProbe& probe, LevelDraft& draft) {
    PlaceFinder finder{all, probe, draft};
    for (const ShapedEntity& owner : all) {
        const Entity& entity = *owner.entity;
        if (finder.addPlaceOf(owner) || belongsToLink(owner, all))
            continue;
        const bool isFolder = entity.classname == "worldspawn" || entity.classname == "func_group";
        if (entity.brushes.empty() && entity.patches.empty() && !isFolder)
            draft.count(LevelDraft::Loss::NoCounterpart, entity.classname);
        for (const ShapedEntity::Piece& piece : owner.pieces) {
            // A patch of lava is a fall or a ripple, and holds none.
            if (!piece.isPatch && (piece.contents == Contents::Lava || piece.contents == Contents::Slime))
                finder.addHazard(piece, kindName(piece.contents),
                                 piece.contents == Contents::Lava ? lavaDamage : slimeDamage);
            else if (piece.contents != Contents::Solid && piece.contents != Contents::Clip)
                draft.count(LevelDraft::Loss::Unsolid, kindName(piece.contents));
        }
    }
}

} // namespace sightline::quake
