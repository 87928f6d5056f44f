#include "core/base/random.h"
#include "core/geometry/hull.h"
#include "core/world/world_state.h"
#include "tests/bench/contest.h"
#include "tests/bench/plain_bullet.h"

#include <embree3/rtcore.h>
#include <fmt/format.h>

#include <numeric>

namespace sightline::bench {
namespace {

/// The same boxes as triangles, in floats, asked one ray at a time.
class Embree {
public:
    explicit Embree(const World& world) {
        const auto cube = convexHull(Bounds::around(Vec3{0}, Vec3{1}).corners());
        const std::size_t count = world.objects().size() * cube->triangles().size();
        RTCGeometry geometry = rtcNewGeometry(m_device.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
        auto* corners = static_cast<glm::vec3*>(rtcSetNewGeometryBuffer(
            geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3), 3 * count));
        auto* indices = static_cast<unsigned*>(
            rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(unsigned), count));
        std::iota(indices, indices + 3 * count, 0U);
        for (std::size_t index = 0; index < world.objects().size(); ++index)
            for (const Triangle& triangle : cube->triangles())
                for (const Vec3 corner : triangle)
                    *corners++ = world.solid(index)->toWorld(corner * world.solid(index)->half);
        rtcCommitGeometry(geometry);
        rtcAttachGeometry(m_scene.get(), geometry);
        rtcReleaseGeometry(geometry);
        rtcCommitScene(m_scene.get());
    }

    [[nodiscard]] double closest(const Ray& ray) const {
        const glm::vec3 from{ray.origin};
        const glm::vec3 way{ray.direction};
        RTCRayHit query{.ray = {from.x, from.y, from.z, 0, way.x, way.y, way.z, 0, static_cast<float>(ray.length), ~0U},
                        .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
        RTCIntersectContext context{};
        rtcInitIntersectContext(&context);
        rtcIntersect1(m_scene.get(), &context, &query);
        return query.ray.tfar;
    }

private:
    std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> m_device{rtcNewDevice(nullptr), rtcReleaseDevice};
    std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> m_scene{rtcNewScene(m_device.get()), rtcReleaseScene};
};

/// Turned boxes on a plain, one to 25 m², crossed by rays of 100 m at the height of a body.
void addField(int boxes) {
    constexpr std::size_t rayCount = 20'000;
    RandomStream dice{1, "bench", "rays"};
    const double reach = std::sqrt(boxes * 25.0) / 2;
    const auto spot = [&](double height) {
        return Vec3{dice.between(-reach, reach), height, dice.between(-reach, reach)};
    };
    Named<SceneObject> objects;
    for (int box = 0; box < boxes; ++box)
        objects.push_back({std::to_string(box),
                           {{.position = spot(1.5),
                             .rotation = {dice.between(0, 90), 0, 0},
                             .size = {dice.between(0.3, 4), 3, dice.between(0.3, 2)}}}});
    const auto world = std::make_shared<const World>(objects);
    const auto bullet = std::make_shared<const PlainBullet>(*world);
    const auto embree = std::make_shared<const Embree>(*world);
    const WorldState level{world};
    const auto ours = [level](const Ray& ray) {
        const auto hit = level.closestHit(ray);
        return hit ? hit->passage.enter : ray.length;
    };

    // Bullet does not report a box that a ray starts in, so such rays are left out.
    std::vector<Ray> rays;
    while (rays.size() < rayCount)
        if (const Ray ray{spot(1.5), directionOf({dice.between(0, 360), 0}), 100};
            level.near(Bounds::around(ray.origin, Vec3{0.05})).empty())
            rays.push_back(ray);
    const auto forEachRay = [rays](auto distanceAlong) {
        return [rays, distanceAlong] {
            std::vector<double> distances(rays.size());
            std::ranges::transform(rays, distances.begin(), distanceAlong);
            return distances;
        };
    };
    // Bullet's own test is iterative: it stops a little short, and takes some near misses for hits.
    addContest(fmt::format("rays/{} boxes", boxes), forEachRay(ours), "Bullet",
               forEachRay([bullet](const Ray& ray) { return bullet->closest(ray); }), {.within = 0.1, .share = 0.98});
    addContest(fmt::format("rays/{} boxes, again", boxes), forEachRay(ours), "Embree",
               forEachRay([embree](const Ray& ray) { return embree->closest(ray); }), {.within = 1e-3, .share = 0.999});
}

} // namespace

void addRayContests() {
    for (const int boxes : {100, 10'000})
        addField(boxes);
}

} // namespace sightline::bench
