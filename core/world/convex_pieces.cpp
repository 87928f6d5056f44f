#include "core/world/convex_pieces.h"

#include "core/geometry/carving.h"
#include "core/world/blockout_shapes.h"
#include "core/world/solid_faces.h"

namespace sightline {

std::vector<Polyhedron> convexPiecesOf(const World& world, std::size_t object) {
    const SceneObject& fields = world.objects()[object].value;
    const Solid& solid = *world.uncutSolid(object);
    std::vector<Polyhedron> pieces;
    if (fields.shape == Shape::Room || fields.shape == Shape::Stairs)
        for (const Bounds& block : blocksOf(fields))
            pieces.push_back(outOfFrame(solid, polyhedronOf(block)));
    else
        pieces.push_back(polyhedronOf(solid));
    for (const std::size_t cutter : world.cuttersOf(object))
        for (const Polyhedron hole = polyhedronOf(*world.uncutSolid(cutter));
             const Polyhedron& piece : std::exchange(pieces, {}))
            std::ranges::move(piecesLeftOf(piece, hole), std::back_inserter(pieces));
    for (Polyhedron& piece : pieces)
        std::erase_if(piece, [](const Polygon& face) { return face.area() < 1e-8; });
    std::erase_if(pieces, [](const Polyhedron& piece) { return piece.size() < 4; });
    return pieces;
}

} // namespace sightline
