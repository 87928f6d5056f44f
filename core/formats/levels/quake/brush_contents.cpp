#include "core/formats/levels/quake/brush_contents.h"

namespace sightline::quake {
namespace {

using Face = QuakeMap::Face;

/// The bits of a face's contents. Quake 3 kept all but the last from Quake 2.
constexpr std::uint32_t lavaBit = 0x8;
constexpr std::uint32_t slimeBit = 0x10;
constexpr std::uint32_t waterBit = 0x20;
constexpr std::uint32_t mistBit = 0x40;
constexpr std::uint32_t playerClipBit = 0x10000;
constexpr std::uint32_t areaPortalMonsterClipAndOriginBits = 0x8000 | 0x20000 | 0x1000000;
constexpr std::uint32_t ladderBit = 0x20000000;
/// A bit of a face's surface flags in Quake 2.
constexpr std::uint32_t hintBit = 0x100;

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool mentions(std::string_view text, std::string_view word) {
    return text.find(word) != std::string_view::npos;
}

std::string_view withoutFolder(std::string_view texture) {
    return texture.substr(texture.rfind('/') + 1);
}

/// Such a face only hides a side, and leaves it to the others to say what the brush is.
bool isUndrawn(const Face& face) {
    return isAmong(withoutFolder(face.texture), {"skip", "caulk", "nodraw", "null", "bevel"});
}

bool isLiquid(const Face& face, Game game) {
    const std::string_view name = withoutFolder(face.texture);
    if (name.starts_with('*') || name.starts_with('!') || face.texture.starts_with("liquids") ||
        isAmong(name, {"watercaulk", "lavacaulk", "slimecaulk"}))
        return true;
    // Quake 2 keeps a texture's usual flags in the texture's own file, so its name is all that a map may have.
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789_") + 1);
    return game == Game::Quake2 && face.contents == 0 &&
           (stem.ends_with("water") || stem.ends_with("lava") || stem.ends_with("slime"));
}

std::optional<Contents> contentsByFlags(const Face& face) {
    for (const auto& [bits, contents] : {std::pair{lavaBit, Contents::Lava},
                                         {slimeBit, Contents::Slime},
                                         {waterBit, Contents::Water},
                                         {mistBit, Contents::Illusion},
                                         {playerClipBit, Contents::Clip},
                                         {areaPortalMonsterClipAndOriginBits, Contents::Tool}})
        if ((face.contents & bits) != 0)
            return contents;
    return std::nullopt;
}

Contents contentsOfFace(const Face& face, Game game) {
    if (const auto flagged = contentsByFlags(face))
        return *flagged;
    const std::string_view name = withoutFolder(face.texture);
    if (isLiquid(face, game))
        return mentions(name, "lava") ? Contents::Lava : mentions(name, "slime") ? Contents::Slime : Contents::Water;
    if (isAmong(name, {"clip", "playerclip", "player_clip", "fullclip", "full_clip", "ladderclip"}) ||
        face.texture == "common/ladder")
        return Contents::Clip;
    if (isAmong(name, {"trigger", "aaatrigger"}))
        return Contents::Trigger;
    if (isAmong(name, {"hint", "hintskip", "subtlehint", "skip", "origin", "areaportal", "clusterportal", "antiportal",
                       "nodrop", "donotenter", "lightgrid", "botclip", "monsterclip", "clip_mon", "nodraw",
                       "nodrawnonsolid"}) ||
        (game == Game::Quake2 && (face.surface & hintBit) != 0))
        return Contents::Tool;
    const bool isEffect = face.texture.starts_with("sfx/") &&
                          (mentions(name, "fog") || name.starts_with("flame") || name.starts_with("beam"));
    return isEffect ? Contents::Illusion : Contents::Solid;
}

std::optional<Contents> contentsOfClass(const Entity& owner, Game game) {
    const std::string& name = owner.classname;
    if (name.starts_with("trigger") ||
        isAmong(name, {"func_ladder", "func_buyzone", "func_bomb_target", "func_hostage_rescue", "func_escapezone",
                       "func_vip_safetyzone", "func_friction", "func_killbox", "func_mortar_field", "func_tankcontrols",
                       "func_traincontrols", "game_zone_player"}))
        return Contents::Trigger;
    if (mentions(name, "illusionary") || isAmong(name, {"func_episodegate", "env_bubbles"}))
        return Contents::Illusion;
    if (isAmong(name, {"func_areaportal", "func_monsterclip"}))
        return Contents::Tool;
    if (name == "func_water" && game == Game::HalfLife) // Its skin is its contents.
        return owner.number("skin") == -5   ? Contents::Lava
               : owner.number("skin") == -4 ? Contents::Slime
                                            : Contents::Water;
    return std::nullopt;
}

} // namespace

Contents contentsOf(const Entity& owner, std::span<const Face> faces, Game game) {
    if (const auto contents = contentsOfClass(owner, game))
        return *contents;
    // Today's compilers go by the first face, so a stray texture on another changes nothing.
    const auto drawn = std::ranges::find_if_not(faces, isUndrawn);
    if (drawn != faces.end())
        return contentsOfFace(*drawn, game);
    // Quake's mappers make an unseen wall or walkway of a func_wall that has only skip faces.
    if (game == Game::Quake && owner.classname == "func_wall")
        return Contents::Solid;
    const auto isSolid = [&](const Face& face) { return contentsOfFace(face, game) == Contents::Solid; };
    return faces.empty() || std::ranges::any_of(faces, isSolid) ? Contents::Solid : contentsOfFace(faces[0], game);
}

const char* kindName(Contents contents) {
    constexpr std::array names{"solid", "clip", "trigger", "illusionary", "liquid", "slime", "lava", "tool"};
    return names.at(static_cast<std::size_t>(contents));
}

bool isLadder(const Entity& owner, std::span<const Face> faces, Game game) {
    return owner.classname == "func_ladder" || owner.classname == "trigger_ladder" ||
           std::ranges::any_of(faces, [&](const Face& face) {
               return face.texture.starts_with("common/ladder") ||
                      (game == Game::Quake2 && (face.contents & ladderBit) != 0);
           });
}

bool isSky(std::string_view texture) {
    return texture.starts_with("skies/") || withoutFolder(texture).starts_with("sky");
}

const std::string& mainTexture(std::span<const Face> faces) {
    return std::ranges::max_element(faces, {},
                                    [&](const Face& face) {
                                        return isUndrawn(face)
                                                   ? 0
                                                   : std::ranges::count(faces, face.texture, &Face::texture);
                                    })
        ->texture;
}

} // namespace sightline::quake
