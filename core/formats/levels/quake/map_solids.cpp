#include "core/formats/levels/quake/map_solids.h"

#include "core/formats/levels/material_color.h"
#include "core/formats/levels/quake/patch_slabs.h"
#include "core/geometry/hull.h"
#include "core/model/limits.h"

namespace sightline::quake {
namespace {

/// Returns a box if the points are the corners of an upright one, and else a hull. It takes the map's own units.
std::optional<ShapedEntity::Piece> pieceWithCorners(std::vector<Vec3> points) {
    std::ranges::transform(points, points.begin(), [](Vec3 point) { return withoutDust(inMetres(point)); });
    const Bounds reachable = Bounds::around(Vec3{0}, Vec3{limits::coordinate / 2});
    if (!std::ranges::all_of(points, [&](Vec3 point) { return reachable.contains(point); }) || !spansVolume(points))
        return std::nullopt;
    const Bounds bounds = Bounds::of(points);
    const Vec3 center = withoutDust(bounds.center());
    if (std::ranges::is_permutation(points, bounds.corners()))
        return ShapedEntity::Piece{{.position = center, .size = withoutDust(bounds.high - bounds.low)}, bounds};
    for (Vec3& point : points)
        point = withoutDust(point - center);
    // An editor may write a brush's faces in another order, and it is still the same brush.
    std::ranges::sort(points, {}, [](Vec3 point) { return std::array{point.x, point.y, point.z}; });
    return ShapedEntity::Piece{{.shape = Shape::Hull, .position = center, .points = std::move(points)}, bounds};
}

Material materialForTexture(const std::string& texture, Contents contents) {
    Material material{.color = colorForName(texture)};
    if (contents == Contents::Clip)
        material.blocksShots = material.blocksBlast = false;
    material.blocksSight = contents != Contents::Clip && texture != "skip";
    return material;
}

std::optional<double> openingTime(const ShapedEntity& door, const LevelDraft& draft) {
    const Entity& entity = *door.entity;
    if (!entity.classname.starts_with("func_door"))
        return std::nullopt;
    const GameRules& rules = draft.rules;
    const double size = glm::dot(glm::abs(moveDirectionOf(entity)), door.bounds.high - door.bounds.low) * unitsPerMetre;
    const bool isHinged = entity.classname == "func_door_rotating";
    const double travel = isHinged ? entity.number("distance", 90) : size - entity.number("lip", rules.doorLip);
    const double haste = rules.game == Game::Quake2 && draft.isDeathmatch && !isHinged ? 2 : 1;
    const double speed = entity.number("speed", isHinged ? 100 : rules.doorSpeed) * haste;
    return snapped(std::min(std::abs(travel / speed), limits::duration), 1e-4);
}

/// Returns the way from where an entity is drawn to where the game starts it.
Vec3 startingOffset(const ShapedEntity& owner, std::span<const ShapedEntity> all, Game game) {
    if (isLift(*owner.entity))
        return -worldUp * travelOf(owner);
    const ShapedEntity* corner = owner.entity->classname == "func_train" ? targetOf(*owner.entity, all) : nullptr;
    const auto origin = corner ? corner->entity->point("origin") : std::nullopt;
    if (!origin)
        return Vec3{0};
    const Vec3 southWest{owner.bounds.low.x, owner.bounds.low.y, owner.bounds.high.z};
    return inMetres(*origin) - (game == Game::Quake || game == Game::Quake2 ? southWest : owner.bounds.center());
}

bool movesInTheGame(std::string_view classname) {
    constexpr std::array moving{"func_train",   "func_tracktrain", "func_rotating",
                                "func_bobbing", "func_pendulum",   "func_pushable"};
    return std::ranges::count(moving, classname) > 0;
}

const char* nameStemOf(const Entity& entity, const ShapedEntity::Piece& piece, bool isDoor) {
    if (isDoor || isLift(entity))
        return isDoor ? "door" : "platform";
    if (piece.contents == Contents::Clip)
        return "clip";
    return piece.isPatch ? "patch" : "brush";
}

} // namespace

bool isLift(const Entity& entity) {
    return entity.classname.starts_with("func_plat");
}

double travelOf(const ShapedEntity& lift) {
    const double ownHeight = (lift.bounds.high.y - lift.bounds.low.y) * unitsPerMetre;
    const double travel = lift.entity->number("height", ownHeight - lift.entity->number("lip", 8));
    return std::clamp(travel / unitsPerMetre, -limits::coordinate / 2, limits::coordinate / 2);
}

const ShapedEntity* targetOf(const Entity& entity, std::span<const ShapedEntity> all) {
    const std::string& name = entity.text("target");
    const auto found = std::ranges::find_if(all, [&](const ShapedEntity& other) {
        return other.entity != &entity && other.entity->text("targetname") == name;
    });
    return name.empty() || found == all.end() ? nullptr : &*found;
}

ShapedEntity shaped(const Entity& entity, std::string group, LevelDraft& draft) {
    ShapedEntity result{.entity = &entity, .group = std::move(group)};
    const auto add = [&](std::vector<Vec3> corners, std::span<const QuakeMap::Face> faces, bool isPatch) {
        auto piece = pieceWithCorners(std::move(corners));
        if (!piece)
            return false;
        piece->contents = contentsOf(entity, faces, draft.rules.game);
        piece->texture = mainTexture(faces);
        piece->isPatch = isPatch;
        piece->isLadder = isLadder(entity, faces, draft.rules.game);
        if (piece->contents != Contents::Tool) // An origin brush may lie far from what it belongs to.
            result.bounds.include(piece->bounds);
        result.pieces.push_back(*std::move(piece));
        return true;
    };
    for (const QuakeMap::Brush& brush : entity.brushes)
        if (!add(cornersBehind(brush.planes), brush.faces, false))
            draft.leaveOut(brush.line, "brush", "it encloses nothing");
    for (const QuakeMap::Patch& patch : entity.patches)
        for (std::vector<Vec3>& slab : slabsOf(patch))
            add(std::move(slab), std::array{QuakeMap::Face{patch.texture}}, true);
    return result;
}

void addSolids(const ShapedEntity& owner, std::span<const ShapedEntity> all, LevelDraft& draft) {
    if (owner.bounds.isEmpty())
        return;
    const Entity& entity = *owner.entity;
    const auto door = openingTime(owner, draft);
    const Vec3 offset = startingOffset(owner, all, draft.rules.game);
    if (movesInTheGame(entity.classname))
        draft.count(LevelDraft::Loss::Motion, entity.classname);
    for (const ShapedEntity::Piece& piece : owner.pieces) {
        const bool isClip = piece.contents == Contents::Clip;
        if (piece.contents != Contents::Solid && !isClip)
            continue;
        // Flags can make a clip of any texture, which other brushes may have as a wall.
        const std::string material = isClip && piece.texture.find("clip") == std::string::npos ? "clip" : piece.texture;
        if (!material.empty() && !draft.level.materials.find(material))
            draft.level.materials.push_back({material, materialForTexture(material, piece.contents)});
        SceneObject object{piece.form, material, isSky(material) ? "sky" : owner.group};
        object.position = withoutDust(object.position + offset);
        object.door = door;
        draft.level.scene.objects.push_back(
            {draft.numbered(nameStemOf(entity, piece, door.has_value())), std::move(object)});
    }
}

} // namespace sightline::quake
