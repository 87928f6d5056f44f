#include "core/world/solid_faces.h"

#include "core/geometry/hull.h"
#include "core/world/facet.h"

namespace sightline {

std::vector<Polygon> polygonsOf(const Solid& solid) {
    std::vector<Polygon> faces;
    if (solid.shape == Shape::Mesh)
        for (const auto& [a, b, c] : solid.mesh->triangles())
            faces.push_back(Polygon::of({solid.toWorld(a), solid.toWorld(b), solid.toWorld(c)}));
    else if (solid.shape == Shape::Box || solid.shape == Shape::Hull)
        faces = polyhedronOf(solid);
    std::erase_if(faces, [](const Polygon& face) { return face.isEmpty(); });
    return faces;
}

Polyhedron polyhedronOf(const Solid& solid) {
    if (solid.shape == Shape::Box)
        return outOfFrame(solid, polyhedronOf(Bounds{-solid.half, solid.half}));
    std::shared_ptr<const Mesh> hull = solid.mesh;
    if (!hull) {
        // A ball has fewer sides than a cylinder, since a map's brush can have only so many.
        const int sides = solid.shape == Shape::Cylinder ? 24 : 12;
        const Solid atOrigin{.shape = solid.shape, .half = solid.half};
        std::vector<Vec3> corners;
        for (int side = 0; side < sides; ++side)
            for (const double pitch : solid.shape == Shape::Cylinder
                                          ? std::vector{-45.0, 45.0}
                                          : std::vector{-90.0, -60.0, -30.0, -1e-9, 1e-9, 30.0, 60.0, 90.0})
                corners.push_back(snapped(atOrigin.farthest(directionOf({360.0 * side / sides, pitch})), 1e-7));
        hull = convexHull(corners);
    }
    return hull ? outOfFrame(solid, polyhedronOf(*hull)) : Polyhedron{};
}

std::shared_ptr<const Mesh> meshOf(const Solid& solid) {
    if (solid.mesh && solid.scale == 1)
        return solid.mesh;
    const Solid atOrigin{solid.shape, Vec3{0}, Mat3{1}, solid.half, solid.mesh, solid.scale};
    Mesh::Triangles triangles;
    forEachTriangle(atOrigin, atOrigin.bounds().grown(1), [&](const Triangle& each) {
        if (glm::length(areaVector(each)) > 0)
            triangles.push_back(each);
    });
    return solid.mesh && !solid.mesh->isClosed() ? std::make_shared<Mesh>(std::move(triangles))
                                                 : Mesh::closed(std::move(triangles));
}

std::vector<Polygon> outOfFrame(const Solid& solid, std::vector<Polygon> faces) {
    for (Polygon& face : faces) {
        face.normal = solid.axes * face.normal;
        for (Vec3& corner : face.corners)
            corner = solid.center + solid.axes * corner;
    }
    return faces;
}

std::vector<Polygon> intoFrame(const Solid& solid, std::vector<Polygon> faces) {
    return outOfFrame({.center = -solid.center * solid.axes, .axes = glm::transpose(solid.axes)}, std::move(faces));
}

} // namespace sightline
