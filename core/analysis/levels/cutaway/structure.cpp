#include "core/analysis/levels/cutaway/structure.h"

namespace sightline {
namespace {

/// Faces this near each other touch.
constexpr double touching = 1e-3;

} // namespace

bool isSky(const SceneObject& object) {
    return object.group == "sky";
}

Structure::Structure(const WorldState& level) : m_level(level) {
    for (std::size_t object = 0; object < level.world().objects().size(); ++object) {
        const Solid* solid = level.solid(object);
        m_faces.push_back(solid ? polygonsOf(*solid) : std::vector<Polygon>{});
        m_bounds.push_back(solid ? solid->bounds().grown(touching) : Bounds{});
    }
}

bool Structure::isFixed(std::size_t object) const {
    const SceneObject& fields = m_level.fieldsOf(object);
    const Material& material = m_level.materialOf(object);
    return !m_faces[object].empty() && !fields.hidden && !fields.door && fields.mass == 0 && !material.destructible &&
           (material.blocksSight || isSky(fields));
}

bool Structure::isInvisible(std::size_t object) const {
    const Material& material = m_level.materialOf(object);
    return !material.blocksSight && !material.blocksShots && !isSky(m_level.fieldsOf(object));
}

std::optional<ObjectHit> Structure::firstHit(const Ray& ray) const {
    return m_level.closestHit(
        ray, [this](const ObjectHit& hit) { return !m_level.fieldsOf(hit.object).hidden && !isInvisible(hit.object); });
}

std::vector<Structure::Piece> Structure::piecesOf(const Polygon& face, std::size_t object) const {
    std::vector<std::size_t> cutters = m_level.near(face.bounds().grown(touching));
    std::erase_if(cutters, [&](std::size_t other) {
        return other == object || !isFixed(other) || m_level.solid(other)->shape == Shape::Mesh;
    });
    std::vector<Piece> pieces;
    split({face, object}, cutters, pieces);
    return pieces;
}

std::vector<Plane> Structure::burialOf(const Piece& piece, std::size_t cutter) const {
    std::vector<Plane> planes;
    Polygon inside = piece.polygon;
    for (const Polygon& side : m_faces[cutter]) {
        const Plane plane = side.plane();
        const bool isInPlane = std::ranges::all_of(
            piece.polygon.corners, [&](Vec3 corner) { return std::abs(plane.heightOf(corner)) < touching; });
        // Of two faces that overlap and look the same way, the earlier object's is kept.
        if (isInPlane && glm::dot(plane.normal, piece.polygon.normal) > 0 && cutter > piece.object)
            return {};
        if (isInPlane)
            continue;
        planes.push_back(plane);
        inside = inside.behind(plane);
        if (inside.isEmpty())
            return {};
    }
    return planes;
}

void Structure::split(Piece piece, std::span<const std::size_t> cutters, std::vector<Piece>& pieces) const {
    // A face that many objects stand on is halved first, or each would leave slivers across the whole of it.
    constexpr std::size_t mostCutters = 12;
    constexpr double smallestHalved = 8;
    const Bounds bounds = piece.polygon.bounds();
    std::vector<std::size_t> near;
    std::ranges::copy_if(cutters, std::back_inserter(near),
                         [&](std::size_t cutter) { return m_bounds[cutter].overlaps(bounds); });
    const int axis = bounds.half().x > bounds.half().z ? 0 : 2;
    if (near.size() > mostCutters && bounds.half()[axis] > smallestHalved) {
        const Plane middle{Mat3{1}[axis], bounds.center()[axis]};
        for (const Plane& side : {middle, flipped(middle)})
            split({piece.polygon.behind(side), piece.object}, near, pieces);
        return;
    }
    for (std::size_t place = 0; place < near.size(); ++place) {
        const std::vector<Plane> planes = burialOf(piece, near[place]);
        for (const Plane& plane : planes) {
            if (Polygon outside = piece.polygon.behind(flipped(plane)); !outside.isEmpty())
                split({std::move(outside), piece.object}, std::span{near}.subspan(place + 1), pieces);
            piece.polygon = piece.polygon.behind(plane);
        }
        if (!planes.empty()) {
            piece.buriedBy = near[place];
            break;
        }
    }
    if (!piece.polygon.isEmpty() && (!piece.buriedBy || piece.polygon.normal.y > floorNormal))
        pieces.push_back(std::move(piece));
}

} // namespace sightline
