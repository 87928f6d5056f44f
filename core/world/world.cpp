#include "core/world/world.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include <algorithm>

namespace sightline {
namespace {

static_assert(std::same_as<btScalar, double>, "Bullet must be built in double precision");

btDbvtVolume volumeAround(Vec3 center, Vec3 reach) {
    reach += 1e-6; // So that rounding cannot lose a ray that runs along a face.
    return btDbvtVolume::FromCE({center.x, center.y, center.z}, {reach.x, reach.y, reach.z});
}

std::size_t objectOf(const btDbvtNode& leaf) {
    return static_cast<std::size_t>(leaf.dataAsInt);
}

/// Walks the tree along a ray, near child first. btCollisionWorld::rayTest shares one stack between threads, and
/// does not stop at the best hit so far.
class RayWalk {
public:
    explicit RayWalk(const Ray& ray) : m_origin(ray.origin), m_limit(ray.length) {
        for (int axis = 0; axis < 3; ++axis)
            m_inverse[axis] = ray.direction[axis] == 0 ? 1e300 : 1 / ray.direction[axis];
    }

    void stopAt(double distance) { m_limit = distance; }

    void run(const btDbvtNode* node, const auto& visitLeaf) {
        while (node && node->isinternal()) {
            const btDbvtNode* near = node->childs[0];
            const btDbvtNode* far = node->childs[1];
            double nearEntry = entryInto(*near);
            double farEntry = entryInto(*far);
            if (farEntry < nearEntry) {
                std::swap(near, far);
                std::swap(nearEntry, farEntry);
            }
            if (farEntry == infinity) {
                node = nearEntry == infinity ? nullptr : near;
                continue;
            }
            run(near, visitLeaf);
            node = farEntry <= m_limit ? far : nullptr;
        }
        if (node)
            visitLeaf(objectOf(*node));
    }

private:
    /// Infinite for a miss.
    [[nodiscard]] double entryInto(const btDbvtNode& node) const {
        double enter = 0;
        double exit = m_limit;
        for (int axis = 0; axis < 3; ++axis) {
            const double low = (node.volume.Mins()[axis] - m_origin[axis]) * m_inverse[axis];
            const double high = (node.volume.Maxs()[axis] - m_origin[axis]) * m_inverse[axis];
            enter = std::max(enter, std::min(low, high));
            exit = std::min(exit, std::max(low, high));
        }
        return enter <= exit ? enter : infinity;
    }

    Vec3 m_origin;
    Vec3 m_inverse{0};
    double m_limit;
};

struct LeafCollector final : btDbvt::ICollide {
    std::vector<std::size_t> objects;

    using ICollide::Process;
    void Process(const btDbvtNode* leaf) override { objects.push_back(objectOf(*leaf)); }
};

/// Ties go to the earlier object, so that the tree's shape decides nothing.
std::pair<double, std::size_t> orderOf(const ObjectHit& hit) {
    return {std::max(hit.passage.enter, 0.0), hit.object};
}

} // namespace

World::World(Named<SceneObject> objects) : m_objects(std::move(objects)), m_tree(std::make_unique<btDbvt>()) {
    m_solids.reserve(m_objects.size());
    for (const auto& [name, object] : m_objects) {
        const auto solid = Solid::from(object);
        if (solid)
            m_tree->insert(volumeAround(solid->center, solid->reach()), nullptr)->dataAsInt =
                static_cast<int>(m_solids.size());
        m_solids.push_back(solid.value_or(Solid{}));
    }
    // Below this many leaves Bullet pairs them in cubic time; its default of 128 is most of the cost of a build.
    m_tree->optimizeTopDown(16);
}

World::~World() = default;

std::shared_ptr<const World> World::reusing(std::shared_ptr<const World> earlier, const Named<SceneObject>& objects) {
    return earlier && earlier->objects() == objects ? std::move(earlier) : std::make_shared<const World>(objects);
}

std::optional<ObjectHit> World::closestHit(const Ray& ray, const Filter& counts) const {
    std::optional<ObjectHit> best;
    RayWalk walk{ray};
    walk.run(m_tree->m_root, [&](std::size_t object) {
        const auto passage = m_solids[object].passage(ray);
        if (!passage)
            return;
        const ObjectHit hit{object, *passage};
        if ((!best || orderOf(hit) < orderOf(*best)) && (!counts || counts(hit))) {
            best = hit;
            walk.stopAt(orderOf(hit).first);
        }
    });
    return best;
}

std::vector<ObjectHit> World::allHits(const Ray& ray) const {
    std::vector<ObjectHit> hits;
    RayWalk{ray}.run(m_tree->m_root, [&](std::size_t object) {
        if (const auto passage = m_solids[object].passage(ray))
            hits.push_back({object, *passage});
    });
    std::ranges::sort(hits, {}, orderOf);
    return hits;
}

std::vector<std::size_t> World::touching(Vec3 center, double radius) const {
    LeafCollector near;
    m_tree->collideTV(m_tree->m_root, volumeAround(center, Vec3{radius}), near);
    std::erase_if(near.objects,
                  [&](std::size_t object) { return m_solids[object].nearestSurface(center).distance > radius; });
    std::ranges::sort(near.objects);
    return std::move(near.objects);
}

} // namespace sightline
