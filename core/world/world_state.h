#pragma once

#include "core/model/material.h"
#include "core/world/world.h"

namespace sightline {

struct ObjectHit {
    std::size_t object = 0; ///< Its index in the scene.
    RayInterval passage;

    /// 0 for a ray that starts inside.
    [[nodiscard]] double distance() const { return std::max(passage.enter, 0.0); }
};

/// A world at one moment: with its breaches, its bodies where they have fallen, and what each object is made of.
/// Between changes, any number of threads may query it.
class WorldState {
public:
    /// Says whether a hit counts.
    using Filter = std::function<bool(const ObjectHit&)>;

    struct Change {
        std::size_t object = 0;
        std::optional<Solid> solid; ///< None if it is gone. A fixed object must stay within its first bounds.
    };

    explicit WorldState(std::shared_ptr<const World> world, Named<Material> materials = {});

    void apply(std::span<const Change> changes);
    /// An open door is out of the way of every query.
    void setOpen(std::size_t door, bool isOpen);
    [[nodiscard]] bool isOpen(std::size_t door) const { return std::ranges::binary_search(m_openDoors, door); }
    [[nodiscard]] WorldState withDoorsShut() const;
    /// Rises with each change.
    [[nodiscard]] std::size_t revision() const { return m_revision; }

    [[nodiscard]] const World& world() const { return *m_world; }
    [[nodiscard]] const std::string& nameOf(std::size_t object) const { return m_world->objects()[object].name; }
    [[nodiscard]] const SceneObject& fieldsOf(std::size_t object) const { return m_world->objects()[object].value; }
    [[nodiscard]] const Material& materialOf(std::size_t object) const {
        return *m_usedMaterials[m_world->materialOf(object)];
    }
    /// Null if it is gone. That is never so of an object that a query gave.
    [[nodiscard]] const Solid* solid(std::size_t object) const;

    /// A ray that starts inside an object meets it before any other. With a `radius` it is a ball's way.
    [[nodiscard]] std::optional<ObjectHit> closestHit(const Ray& ray, const Filter& counts = {},
                                                      double radius = 0) const;
    /// The first object on the ray whose material has a flag, such as &Material::blocksSight.
    [[nodiscard]] std::optional<ObjectHit> firstBlocker(const Ray& ray, bool Material::*blocks) const;
    /// Does as closestHit, where it is known that the ray meets no other fixed objects than these.
    [[nodiscard]] std::optional<ObjectHit> closestHitAmong(std::span<const std::uint32_t> fixed, const Ray& ray,
                                                           const Filter& counts, double radius) const;
    /// In the order entered.
    [[nodiscard]] std::vector<ObjectHit> allHits(const Ray& ray) const;
    /// The objects whose own bounds overlap these, in the scene's order.
    [[nodiscard]] std::vector<std::size_t> near(const Bounds& bounds) const;

    /// It is for work whose result depends on its order.
    void sortByName(std::vector<std::size_t>& objects) const;

private:
    /// With no list of fixed objects, it finds them.
    void forEachHit(const std::span<const std::uint32_t>* fixed, const Ray& ray, double radius,
                    const auto& visit) const;
    [[nodiscard]] std::optional<ObjectHit> closestOf(const std::span<const std::uint32_t>* fixed, const Ray& ray,
                                                     const Filter& counts, double radius) const;
    /// Ties go by name, so that neither the tree's shape nor the order of the scene's list decides anything.
    [[nodiscard]] bool isNearer(const ObjectHit& a, const ObjectHit& b) const;
    void rebuildBodyTree();

    std::shared_ptr<const World> m_world;
    Bvh m_bodyTree; ///< Its items are places in the world's list of bodies.
    std::unordered_map<std::size_t, std::optional<Solid>> m_changed;
    std::vector<std::size_t> m_openDoors; ///< In order.
    std::size_t m_revision = 0;
    Named<Material> m_materials;
    std::vector<const Material*>
        m_usedMaterials; ///< Into m_materials, whose items stay put when a WorldState is copied.
};

} // namespace sightline
