#pragma once

#include "core/model/scene.h"
#include "core/world/solid.h"

#include <functional>
#include <memory>

struct btDbvt;

namespace sightline {

struct ObjectHit {
    std::size_t object = 0; ///< Its index in the scene.
    Passage passage;
};

/// A scene's objects in Bullet's tree. It never changes, so any number of threads may query it.
class World {
public:
    /// Says whether a hit counts.
    using Filter = std::function<bool(const ObjectHit&)>;

    explicit World(Named<SceneObject> objects);
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// `earlier` if it holds these very objects, else a new world.
    static std::shared_ptr<const World> reusing(std::shared_ptr<const World> earlier,
                                                const Named<SceneObject>& objects);

    [[nodiscard]] const Named<SceneObject>& objects() const { return m_objects; }
    /// For an object that a query gave.
    [[nodiscard]] const Solid& solid(std::size_t object) const { return m_solids[object]; }

    /// A ray that starts inside an object meets it before any other.
    [[nodiscard]] std::optional<ObjectHit> closestHit(const Ray& ray, const Filter& counts = {}) const;
    /// In the order entered.
    [[nodiscard]] std::vector<ObjectHit> allHits(const Ray& ray) const;
    /// The objects that touch a ball, in the scene's order.
    [[nodiscard]] std::vector<std::size_t> touching(Vec3 center, double radius) const;

private:
    Named<SceneObject> m_objects;
    std::vector<Solid> m_solids;
    std::unique_ptr<btDbvt> m_tree;
};

} // namespace sightline
