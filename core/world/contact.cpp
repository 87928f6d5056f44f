#include "core/world/contact.h"

namespace sightline {
namespace {

/// Mesh files hold floats, so a point put on a face may be this far to either side of it.
constexpr double onTheFace = 1e-5;

double heightAbove(const Solid& solid, Vec3 point) {
    const SurfacePoint surface = solid.nearestSurface(point, 4 * contactDepth);
    return surface.isBehind ? -std::abs(surface.distance) : surface.distance;
}

/// A sheet has no inside: a point just behind one lies on its back, and is clear of it already.
bool liesOn(const Solid& solid, Vec3 point) {
    const double height = heightAbove(solid, point);
    const bool isSheet = solid.shape == Shape::Mesh && !solid.mesh->isClosed();
    return height <= contactDepth && height >= -(isSheet ? onTheFace : contactDepth + tolerance);
}

/// Toward the faces of a cube first, then its edges, then its corners.
const std::vector<Vec3>& waysOut() {
    static const std::vector<Vec3> ways = [] {
        std::vector<Vec3> all;
        for (const double x : {0, 1, -1})
            for (const double y : {0, 1, -1})
                for (const double z : {0, 1, -1})
                    all.emplace_back(x, y, z);
        std::ranges::stable_sort(all, {}, [](Vec3 way) { return glm::dot(way, way); });
        return all;
    }();
    return ways;
}

} // namespace

bool isBuriedIn(const Solid& solid, Vec3 point) {
    // A hull's planes say so at once, where its nearest point takes a search.
    if (solid.shape == Shape::Hull)
        return std::ranges::all_of(solid.mesh->planes(), [local = solid.toLocal(point)](const Plane& plane) {
            return plane.heightOf(local) < -contactDepth - tolerance;
        });
    return solid.shape != Shape::Mesh && solid.nearestSurface(point).distance < -contactDepth - tolerance;
}

Vec3 clearOfSurfaces(const WorldState& level, Vec3 origin) {
    std::vector<std::size_t> contacts = level.near(Bounds::around(origin, Vec3{contactDepth}));
    std::erase_if(contacts, [&](std::size_t object) { return !liesOn(*level.solid(object), origin); });
    if (contacts.empty())
        return origin;
    const auto clearance = [&](Vec3 point) {
        const auto isOther = [&](const ObjectHit& hit) {
            return hit.passage.enter > 0 && !std::ranges::binary_search(contacts, hit.object);
        };
        double least = level.closestHit(Ray::between(origin, point), isOther) ? -infinity : infinity;
        for (const std::size_t object : contacts)
            least = std::min(least, heightAbove(*level.solid(object), point));
        return least;
    };
    // The shortest step that gets clear stays on the point's own side of a thin wall.
    const Mat3& axes = level.solid(contacts.front())->axes;
    for (const double step : {0.0, 0.1, 0.5, 1.1, 2.0}) {
        Vec3 best = origin;
        double most = onTheFace;
        for (const Vec3 way : std::span{waysOut()}.first(step == 0 ? 1 : waysOut().size())) {
            const Vec3 point = origin + axes * way * (step * contactDepth);
            if (const double room = clearance(point); room > most + tolerance) {
                best = point;
                most = room;
            }
        }
        if (most > onTheFace)
            return best;
    }
    return origin;
}

} // namespace sightline
