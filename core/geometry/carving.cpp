#include "core/geometry/carving.h"

#include <ranges>
#include <utility>

namespace sightline {
namespace {

/// Says which polygons a cutter takes of those that lie in its own faces.
enum class Flush : std::uint8_t { None, FacingOut, All };

/// The least and the greatest height of some points over a plane.
struct Heights {
    double low = infinity;
    double high = -infinity;

    Heights(std::span<const Vec3> points, const Plane& plane) {
        for (const Vec3 point : points) {
            low = std::min(low, plane.heightOf(point));
            high = std::max(high, plane.heightOf(point));
        }
    }
    [[nodiscard]] bool reachesOver() const { return high > planeSlack; }
    [[nodiscard]] bool reachesUnder() const { return low < -planeSlack; }
};

std::vector<Vec3> allCornersOf(std::span<const Polygon> faces) {
    std::vector<Vec3> corners;
    for (const Polygon& face : faces)
        corners.insert(corners.end(), face.corners.begin(), face.corners.end());
    return corners;
}

Bounds boundsOfFaces(std::span<const Polygon> faces) {
    return Bounds::of(allCornersOf(faces)).grown(planeSlack);
}

/// Returns the part of a polygon that is in a cutter, and adds the rest to `outside`. A polygon with no such part is
/// added whole.
std::optional<Polygon> splitBy(const Polyhedron& cutter, const Polygon& polygon, Flush flush,
                               std::vector<Polygon>& outside) {
    constexpr double sameWay = 0.999;
    const std::size_t before = outside.size();
    Polygon inside = polygon;
    for (const Polygon& side : cutter) {
        const Plane plane = side.plane();
        const Heights heights{inside.corners, plane};
        const double facing = glm::dot(plane.normal, polygon.normal);
        const bool isFlushAndTaken = !heights.reachesOver() && flush != Flush::None &&
                                     (flush == Flush::All ? std::abs(facing) : facing) > sameWay;
        if (!heights.reachesUnder() && !isFlushAndTaken) {
            outside.resize(before);
            outside.push_back(polygon);
            return std::nullopt;
        }
        if (heights.reachesOver()) {
            outside.push_back(inside.behind(flipped(plane)));
            inside = inside.behind(plane);
        }
    }
    return inside;
}

/// Returns the parts of `faces` that a cutter took.
std::vector<Polygon> takeFrom(std::vector<Polygon>& faces, const Polyhedron& cutter, Flush flush) {
    const Bounds reach = boundsOfFaces(cutter);
    std::vector<Polygon> taken;
    for (Polygon& face : std::exchange(faces, {})) {
        if (!reach.overlaps(face.bounds()))
            faces.push_back(std::move(face));
        else if (auto inside = splitBy(cutter, face, flush, faces))
            taken.push_back(*std::move(inside));
    }
    return taken;
}

/// A face that is flush with a cutter goes if the solid behind it does. A sheet has nothing behind it.
Flush flushRuleFor(const Mesh& mesh) {
    return mesh.isClosed() ? Flush::FacingOut : Flush::None;
}

/// Splits a polygon wherever a mesh's surface meets it, so that each cell is wholly inside the mesh or outside.
std::vector<Polygon> cellsOf(const Polygon& polygon, const Mesh& mesh) {
    const Plane plane = polygon.plane();
    std::vector<Polygon> cells{polygon};
    mesh.forEachTriangleIn(polygon.bounds().grown(planeSlack), [&](std::size_t index) {
        const Polygon face = Polygon::of(mesh.triangles()[index]);
        const Bounds crossing = Bounds::of(face.behind(plane).behind(flipped(plane)).corners).grown(planeSlack);
        for (std::size_t cell = 0, count = cells.size(); cell < count; ++cell) {
            if (!crossing.overlaps(cells[cell].bounds()))
                continue;
            if (const Heights heights{cells[cell].corners, face.plane()};
                heights.reachesOver() && heights.reachesUnder()) {
                cells.push_back(cells[cell].behind(flipped(face.plane())));
                cells[cell] = cells[cell].behind(face.plane());
            }
        }
    });
    return cells;
}

/// Returns the faces of the hole that a cutter alone would make in a closed mesh.
std::vector<Polygon> holeFacesOf(const Polyhedron& cutter, const Mesh& mesh) {
    std::vector<Polygon> faces;
    for (const Polygon& side : cutter) {
        const Vec3 step = side.normal * (4 * planeSlack);
        for (const Polygon& cell : cellsOf(side, mesh))
            if (mesh.contains(cell.center() + step) && mesh.contains(cell.center() - step))
                faces.push_back(cell.reversed());
    }
    return faces;
}

Polyhedron partBehind(const Polyhedron& solid, const Plane& plane) {
    Polyhedron part;
    for (const Polygon& face : solid)
        if (Heights{face.corners, plane}.reachesUnder())
            part.push_back(face.behind(plane));
    if (Polygon cut = Polygon::inPlane(plane, allCornersOf(part)); !cut.corners.empty())
        part.push_back(std::move(cut));
    return part;
}

} // namespace

bool cutsInto(const Polyhedron& cutter, const Mesh& mesh) {
    bool takesFace = false;
    std::vector<Polygon> outside;
    mesh.forEachTriangleIn(boundsOfFaces(cutter), [&](std::size_t index) {
        takesFace = takesFace || splitBy(cutter, Polygon::of(mesh.triangles()[index]), flushRuleFor(mesh), outside);
        outside.clear();
    });
    return takesFace || mesh.contains(Polygon{allCornersOf(cutter)}.center());
}

Carving carve(const Mesh& mesh, std::span<const Polyhedron> cutters) {
    std::vector<bool> isNear(mesh.triangles().size());
    for (const Polyhedron& cutter : cutters)
        mesh.forEachTriangleIn(boundsOfFaces(cutter), [&](std::size_t index) { isNear[index] = true; });
    Mesh::Triangles triangles;
    std::vector<Polygon> faces;
    for (std::size_t index = 0; index < isNear.size(); ++index) {
        if (isNear[index])
            faces.push_back(Polygon::of(mesh.triangles()[index]));
        else
            triangles.push_back(mesh.triangles()[index]);
    }
    Carving carving;
    for (const Polyhedron& cutter : cutters)
        std::ranges::move(takeFrom(faces, cutter, flushRuleFor(mesh)), std::back_inserter(carving.taken));
    for (std::size_t index = 0; index < cutters.size() && mesh.isClosed(); ++index) {
        std::vector<Polygon> hole = holeFacesOf(cutters[index], mesh);
        // Where two cutters have a face in common, the first keeps it.
        for (std::size_t other = 0; other < cutters.size() && !hole.empty(); ++other)
            if (other != index)
                takeFrom(hole, cutters[other], other < index ? Flush::All : Flush::FacingOut);
        std::ranges::move(hole, std::back_inserter(faces));
    }
    for (const Polygon& face : faces)
        std::ranges::copy_if(face.triangles(), std::back_inserter(triangles),
                             [](const Triangle& each) { return glm::length(areaVector(each)) > 1e-14; });
    carving.remains = meshLike(mesh, std::move(triangles));
    return carving;
}

std::vector<Polyhedron> piecesLeftOf(const Polyhedron& solid, const Polyhedron& cutter) {
    std::vector<Polyhedron> pieces;
    Polyhedron inside = solid;
    for (const Polygon& side : cutter) {
        const Heights heights{allCornersOf(inside), side.plane()};
        if (!heights.reachesUnder())
            return {solid};
        if (heights.reachesOver()) {
            pieces.push_back(partBehind(inside, flipped(side.plane())));
            inside = partBehind(inside, side.plane());
        }
    }
    return pieces;
}

} // namespace sightline
