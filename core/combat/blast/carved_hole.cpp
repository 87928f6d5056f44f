#include "core/combat/blast/carved_hole.h"

#include "core/geometry/carving.h"
#include "core/geometry/hull.h"
#include "core/world/solid_faces.h"

namespace sightline {
namespace {

/// Returns an uneven convex volume that ends within 80% to 100% of a blast's reach.
std::shared_ptr<const Mesh> raggedHullOf(const BlastVolume& volume, RandomStream& dice) {
    constexpr int corners = 60;
    constexpr double goldenAngle = 137.508;
    std::vector<Vec3> points(corners);
    for (double index = 0; Vec3 & point : points) {
        const double pitch = glm::degrees(std::asin((2 * index + 1) / corners - 1));
        const Vec3 direction = volume.axes * directionOf({goldenAngle * index, pitch});
        const Vec3 spoke =
            volume.shape == BlastShape::Sphere ? direction * volume.reach : volume.convex()(direction) - volume.origin;
        point = volume.origin + spoke * dice.between(0.9, 1);
        index += 1;
    }
    return convexHull(points);
}

/// Returns the whole volume, or if something shields the object only the pyramids whose rays get to it.
std::vector<Polyhedron> exposedPartsOf(const Mesh& hull, Detonation& blast, std::size_t object, Vec3 origin) {
    constexpr std::size_t raysForEachShown = 4;
    const Solid& solid = *blast.sim.level.solid(object);
    std::vector<Triangle> exposed;
    for (std::size_t hits = 0; const Triangle& face : hull.triangles()) {
        const Ray axis = Ray::between(origin, (face[0] + face[1] + face[2]) / 3.0);
        const auto passage = solid.passage(axis);
        const Vec3 target =
            passage ? axis.at(std::max(passage->enter, 0.0)) : solid.nearestSurface(axis.at(axis.length)).point;
        const BlastRay ray = blast.caster.castAtThing(target, object);
        if (passage && hits++ % raysForEachShown == 0)
            blast.record(blast.sim.nameOfObject(object), ray);
        if (!ray.stoppedBy)
            exposed.push_back(face);
    }
    if (exposed.size() == hull.triangles().size())
        return {polyhedronOf(hull)};
    std::vector<Polyhedron> parts;
    for (const auto& [a, b, c] : exposed)
        if (const auto pyramid = convexHull(std::array{origin, a, b, c}))
            parts.push_back(polyhedronOf(*pyramid));
    return parts;
}

} // namespace

std::optional<CarvedHole> carveHole(Detonation& blast, std::size_t object, const BlastVolume& volume,
                                    RandomStream dice) {
    const auto hull = raggedHullOf(volume, dice);
    if (!hull)
        return std::nullopt;
    const Solid& solid = *blast.sim.level.solid(object);
    const auto mesh = meshOf(solid);
    std::vector<Polyhedron> holes;
    for (Polyhedron& part : exposedPartsOf(*hull, blast, object, volume.origin))
        if (Polyhedron hole = intoFrame(solid, std::move(part)); cutsInto(hole, *mesh))
            holes.push_back(std::move(hole));
    const Carving carving = holes.empty() ? Carving{} : carve(*mesh, holes);
    if (carving.taken.empty())
        return std::nullopt;
    const Vec3 source = (blast.caster.source() - solid.center) * solid.axes;
    CarvedHole hole{carving.remains};
    Bounds taken;
    for (const Polygon& face : carving.taken) {
        taken.include(face.bounds());
        hole.area += !mesh->isClosed() || face.plane().heightOf(source) > -planeSlack ? face.area() : 0;
    }
    constexpr double thinnestRubble = 0.02;
    hole.rubble = {.center = solid.center + solid.axes * taken.center(),
                   .axes = solid.axes,
                   .half = glm::max(taken.half(), thinnestRubble)};
    return hole;
}

} // namespace sightline
