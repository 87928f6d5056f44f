#include "core/formats/levels/quake/quake_level.h"

#include "core/base/text.h"
#include "core/formats/levels/quake/map_embedding.h"
#include "core/formats/levels/quake/map_linked_groups.h"
#include "core/formats/levels/quake/map_links.h"
#include "core/formats/levels/quake/map_places.h"
#include "core/formats/levels/quake/quake_items.h"
#include "core/io/files.h"
#include "core/model/limits.h"

#include <fmt/format.h>

namespace sightline::quake {
namespace {

/// TrenchBroom's layers and groups, which it writes as func_group entities that others name by number.
class MapLayers {
public:
    /// `map` must outlive it.
    explicit MapLayers(const QuakeMap& map) {
        for (const Entity& entity : map.entities) {
            if (!entity.text("_tb_id").empty())
                m_byId.emplace(entity.text("_tb_id"), &entity);
            if (entity.classname == "worldspawn")
                m_omitsDefaultLayer = isMarkedOmitted(entity);
        }
    }

    /// Returns the name of the innermost group or layer that holds an entity, which is empty for the default layer.
    [[nodiscard]] std::string nameAround(const Entity& entity) const {
        const Entity* parent = parentOf(entity);
        return entity.text("_tb_name").empty() && parent ? parent->text("_tb_name") : entity.text("_tb_name");
    }

    [[nodiscard]] bool isOmittedFromExport(const Entity& entity) const {
        const Entity* outermost = &entity;
        // The limit ends the climb if a broken file has a group inside itself.
        for (std::size_t depth = 0; depth < limits::nesting && parentOf(*outermost); ++depth)
            outermost = parentOf(*outermost);
        return outermost->text("_tb_type") == "_tb_layer" ? isMarkedOmitted(*outermost) : m_omitsDefaultLayer;
    }

private:
    static bool isMarkedOmitted(const Entity& layer) { return layer.number("_tb_layer_omit_from_export") != 0; }

    /// Returns null for an entity of the default layer.
    [[nodiscard]] const Entity* parentOf(const Entity& entity) const {
        const auto found = m_byId.find(entity.text(entity.text("_tb_group").empty() ? "_tb_layer" : "_tb_group"));
        return found == m_byId.end() ? nullptr : found->second;
    }

    std::map<std::string, const Entity*> m_byId;
    bool m_omitsDefaultLayer = false;
};

/// Returns whether an entity appears in deathmatch, or else in a single player's game at normal skill.
bool appearsIn(const Entity& entity, Game game, bool isDeathmatch) {
    constexpr std::uint32_t notInNormal = 512;
    constexpr std::uint32_t notInDeathmatch = 2048;
    if (entity.classname == "worldspawn")
        return true;
    if (game == Game::Quake3)
        return entity.number("notfree") == 0 || entity.classname.starts_with("team_");
    if (isDeathmatch)
        return !entity.hasFlag(notInDeathmatch);
    return game == Game::HalfLife || isSpawn(entity) || !entity.hasFlag(notInNormal);
}

/// Returns the entities that the game would have, and counts the others.
std::vector<const Entity*> entitiesInPlay(const QuakeMap& map, const MapLayers& layers, LevelDraft& draft) {
    std::vector<const Entity*> entities;
    for (const Entity& entity : map.entities) {
        if (!layers.isOmittedFromExport(entity))
            entities.push_back(&entity);
        else if (const std::size_t brushes = entity.brushes.size() + entity.patches.size(); brushes > 0)
            draft.count(LevelDraft::Loss::Omitted, "brush", brushes);
        else if (entity.text("_tb_type").empty())
            draft.count(LevelDraft::Loss::Omitted, entity.classname);
    }
    const Game game = draft.rules.game;
    draft.isDeathmatch = std::ranges::any_of(entities, [](const Entity* each) { return isSpawn(*each); }) &&
                         std::ranges::none_of(entities, [&](const Entity* each) {
                             return isMonster(*each) && appearsIn(*each, game, false);
                         });
    std::erase_if(entities, [&](const Entity* entity) {
        const bool isOut = !appearsIn(*entity, game, draft.isDeathmatch) || (draft.isDeathmatch && isMonster(*entity));
        draft.count(LevelDraft::Loss::OtherMode, entity->classname, isOut ? 1 : 0);
        return isOut || isEmbedded(*entity);
    });
    return entities;
}

LevelDraft draftFor(const QuakeMap& map) {
    LevelDraft draft{rulesOf(map)};
    ImportedLevel& level = draft.level;
    const double gravity = map.entities.front().number("gravity", usualGravity);
    level.scene.gravity = std::clamp(gravity / unitsPerMetre, 0.1, 1000.0);
    level.scene.player = fmt::format("{} player", draft.rules.name);
    level.characters = {{level.scene.player, playerOf(draft.rules)}};
    level.characters.edit(0).value.weapons = {firstWeapon};
    level.weapons = quakeWeapons();
    level.explosives = quakeExplosives();
    for (const std::size_t line : map.linesOfFlatFaces)
        draft.leaveOut(line, "face", "its three points are in a line");
    return draft;
}

Result<ImportedLevel> levelOf(const QuakeMap& map, const JobContext& job) {
    LevelDraft draft = draftFor(map);
    const MapLayers layers{map};
    std::vector<ShapedEntity> all;
    std::size_t pieces = 0;
    for (const Entity* entity : entitiesInPlay(map, layers, draft)) {
        const std::string layer = layers.nameAround(*entity);
        all.push_back(shaped(*entity, layer.empty() ? entity->classname : layer, draft));
        if (pieces += all.back().pieces.size(); pieces > limits::objects)
            return Error{.cause = fmt::format("the map is past the limit of {} objects", limits::objects)};
        if (job.stop_requested())
            return importCancelled();
    }
    LinkedGroupFinder linked;
    for (const ShapedEntity& owner : all) {
        const std::size_t first = draft.level.scene.objects.size();
        addSolids(owner, all, draft);
        linked.add(*owner.entity, draft.level.scene.objects, first);
    }
    draft.level.linkedGroups = std::move(linked).finish();
    job.report(0.4);

    const PlayerProbe probe{draft.level.scene.objects, playerOf(draft.rules)};
    addPlaces(all, probe, draft);
    addLinks(all, probe, draft, job.part(0.6, 1));
    if (job.stop_requested())
        return importCancelled();
    if (draft.level.scene.actors.size() > limits::actors)
        return Error{.cause = fmt::format("the map is past the limit of {} actors", limits::actors)};
    addEmbedded(map, draft.level);
    return std::move(draft).finish();
}

} // namespace
} // namespace sightline::quake

namespace sightline {

Result<ImportedLevel> parseQuakeLevel(std::string_view text, const JobContext& job) {
    if (const auto encoding = notUtf8Text(text))
        return *encoding;
    const auto map = parseQuakeMap(asValidText(text));
    if (!map)
        return map.error();
    job.report(0.2);
    return quake::levelOf(*map, job);
}

} // namespace sightline
