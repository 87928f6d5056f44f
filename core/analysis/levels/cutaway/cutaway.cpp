#include "core/analysis/levels/cutaway/cutaway.h"

#include "core/analysis/levels/cutaway/borders.h"
#include "core/analysis/levels/cutaway/open_level.h"
#include "core/analysis/levels/level_analysis.h"

namespace sightline {
namespace {

/// So are rooms, stairs and all that has been cut.
bool isMesh(const WorldState& level, std::size_t object) {
    return level.solid(object) && level.solid(object)->shape == Shape::Mesh;
}

std::size_t triangleCountOf(const World& world) {
    std::size_t count = 0;
    for (std::size_t object = 0; object < world.objects().size(); ++object)
        if (const Solid* solid = world.solid(object); solid && solid->mesh)
            count += solid->mesh->triangles().size();
    return count;
}

/// A few boxes can be read with their outsides drawn, so they count as enclosed only if hardly any floor is in the
/// open.
bool isMostlyCovered(std::span<const FloorPatch> patches, std::size_t objectCount) {
    constexpr std::size_t fewObjects = 100;
    double covered = 0;
    double total = 0;
    for (const FloorPatch& patch : patches) {
        const double area = glm::length(areaVector(patch.corners));
        total += area;
        covered += patch.isCovered ? area : 0;
    }
    return covered > total * (objectCount <= fewObjects ? 0.9 : 0.6);
}

Cutaway::Cut cutInEnclosedLevel(std::size_t object, const Structure& structure, const PlayerSpace& reached) {
    const WorldState& level = structure.level();
    if (structure.isFixed(object))
        return {.hasFaces = true};
    if (level.fieldsOf(object).mass > 0)
        return {};
    return {.ceiling = structure.isInvisible(object) ? -infinity : topBeside(object, structure, reached),
            .carriesFloor = carriesFloor(*level.solid(object), reached) && !level.fieldsOf(object).door};
}

void cutObjects(Cutaway& cutaway, const Structure& structure, const PlayerSpace& reached, const JobContext& job) {
    const PlayerSpace indoors = indoorsOf(reached, structure);
    forEachInParallel(cutaway.cuts.size(), job, [&](std::size_t object) {
        const SceneObject& fields = structure.level().fieldsOf(object);
        Cutaway::Cut& cut = cutaway.cuts[object];
        if (!structure.level().solid(object) || fields.hidden || isSky(fields))
            return;
        cut = cutaway.isEnclosed ? cutInEnclosedLevel(object, structure, reached)
                                 : cutInOpenLevel(object, structure, reached, indoors);
        if (cut.hasFaces)
            cut.ceiling = -infinity;
        // The box of a mesh says little, since that of a house on a hill takes in some of the hill.
        if (isMesh(structure.level(), object) && !cutaway.isEnclosed)
            cut.carriesFloor = false;
    });
    for (const FloorPatch& patch : reached.patches())
        if (patch.object)
            cutaway.cuts[*patch.object].carriesFloor = true;
}

/// Returns the walls of the boxes and hulls that are drawn as themselves, which have only their corners to be shaded.
std::vector<InnerFace> wallsOfWholeObjects(const Cutaway& cutaway, const Structure& structure) {
    const WorldState& level = structure.level();
    std::vector<InnerFace> walls;
    for (std::size_t object = 0; object < cutaway.cuts.size(); ++object) {
        const Cutaway::Cut& cut = cutaway.cuts[object];
        const SceneObject& fields = level.fieldsOf(object);
        if (cut.ceiling < infinity || fields.hidden || isSky(fields) || isMesh(level, object) ||
            !level.materialOf(object).blocksSight)
            continue;
        for (const Polygon& face : structure.facesOf(object))
            if (face.normal.y > ceilingNormal && face.normal.y <= floorNormal &&
                (!cut.front || glm::dot(cut.front->normal, face.normal) > 0.9))
                for (const Structure::Piece& piece : structure.piecesOf(face, object))
                    walls.push_back({{piece.polygon, object, face.plane()}});
    }
    return walls;
}

/// An object that has no face left is left out, and a mesh that has lost none is drawn as itself.
void settleCuts(Cutaway& cutaway, std::span<const InnerFace> faces, const Structure& structure) {
    const auto isFloor = [](const InnerFace* inner) { return inner->face.polygon.normal.y > floorNormal; };
    std::vector<std::vector<const InnerFace*>> facesOf(cutaway.cuts.size());
    for (const InnerFace& inner : faces)
        facesOf[inner.face.object].push_back(&inner);
    for (std::size_t object = 0; object < facesOf.size(); ++object) {
        const std::vector<const InnerFace*>& own = facesOf[object];
        Cutaway::Cut& cut = cutaway.cuts[object];
        if (cutaway.isEnclosed && std::ranges::any_of(own, isFloor))
            cut.carriesFloor = true;
        if (!cut.hasFaces || own.empty())
            cut.hasFaces = false;
        else if (own.size() == structure.facesOf(object).size() &&
                 std::ranges::none_of(own, [](const InnerFace* each) { return each->face.front.has_value(); }))
            cut = {.carriesFloor = cut.carriesFloor};
        else if (auto cap = pillarCapOf(own, structure))
            cutaway.faces.push_back(*std::move(cap));
    }
}

bool isWholeMesh(const Cutaway& cutaway, std::size_t object, const Structure& structure) {
    const Cutaway::Cut& cut = cutaway.cuts[object];
    return isMesh(structure.level(), object) && structure.isFixed(object) && cut.ceiling == infinity && !cut.front &&
           !isSky(structure.level().fieldsOf(object));
}

void addFaces(Cutaway& cutaway, const Structure& structure, const PlayerSpace& reached, const JobContext& job) {
    std::vector<std::size_t> objects;
    for (std::size_t object = 0; object < cutaway.cuts.size(); ++object)
        if (cutaway.cuts[object].hasFaces)
            objects.push_back(object);
    std::vector<InnerFace> faces = findInnerFaces(objects, structure, reached, cutaway.isEnclosed, job.part(0, 0.6));
    settleCuts(cutaway, faces, structure);
    std::ranges::move(wallsOfWholeObjects(cutaway, structure), std::back_inserter(faces));
    // The meshes of a large open level are mostly terrain, where lines would cost much and show little.
    constexpr std::size_t mostTrianglesOutlined = 5000;
    const bool outlinesMeshes = triangleCountOf(*cutaway.world) <= mostTrianglesOutlined;
    for (std::size_t object = 0; object < cutaway.cuts.size() && outlinesMeshes; ++object)
        if (isWholeMesh(cutaway, object, structure) && std::ranges::count(objects, object) == 0)
            for (const Polygon& face : structure.facesOf(object))
                faces.push_back({{face, object}});
    std::vector<Borders> borders(faces.size());
    forEachInParallel(faces.size(), job.part(0.6, 1), [&](std::size_t index) {
        if (faces[index].face.front || outlinesMeshes)
            borders[index] = bordersOf(faces[index], structure);
    });
    for (std::size_t index = 0; index < faces.size(); ++index) {
        std::ranges::move(borders[index].shades, std::back_inserter(cutaway.shades));
        Cutaway::Face& face = faces[index].face;
        const bool hasFaces = cutaway.cuts[face.object].hasFaces;
        if (hasFaces || isWholeMesh(cutaway, face.object, structure))
            std::ranges::move(borders[index].edges, std::back_inserter(cutaway.edges));
        if (hasFaces && face.front)
            std::ranges::move(borders[index].caps, std::back_inserter(cutaway.faces));
        if (hasFaces)
            cutaway.faces.push_back(std::move(face));
    }
    std::vector<Bounds> boxes(cutaway.faces.size());
    std::ranges::transform(cutaway.faces, boxes.begin(),
                           [](const Cutaway::Face& face) { return face.polygon.bounds(); });
    cutaway.faceTree = Bvh{boxes};
}

} // namespace

bool Cutaway::leavesOutAnything() const {
    return std::ranges::any_of(cuts, [](const Cut& cut) { return cut.ceiling < infinity; });
}

Cutaway Cutaway::of(const Setup& setup, const Cutaway* earlier, const JobContext& job) {
    const World& world = *setup.world;
    Cutaway cutaway{
        .world = setup.world, .materials = setup.materials, .cuts = std::vector<Cut>(world.objects().size())};
    for (const LevelAnalysis::Floor& piece : setup.analysis->floors)
        if (setup.analysis->islands[piece.island].isReached)
            cutaway.floor.push_back(piece.corners);
    if (earlier && earlier->world == setup.world && earlier->materials == setup.materials &&
        earlier->floor == cutaway.floor)
        return *earlier;
    cutaway.reached = setup.analysis->reached;
    cutaway.storeys = findStoreys(cutaway.floor);
    if (cutaway.floor.empty() || world.objects().size() > mostObjects || triangleCountOf(world) > mostTriangles)
        return cutaway;

    const WorldState level{setup.world, setup.materials};
    const Structure structure{level};
    const PlayerSpace reached{surveyFloor(cutaway.floor, structure, job.part(0, 0.2)), structure};
    cutaway.isSurveyed = true;
    cutaway.isEnclosed = isMostlyCovered(reached.patches(), world.objects().size());
    cutObjects(cutaway, structure, reached, job.part(0.2, 0.3));
    addFaces(cutaway, structure, reached, job.part(0.3, 1));
    return cutaway;
}

} // namespace sightline
