#pragma once

#include "core/model/scene.h"
#include "core/world/solid.h"

namespace sightline {

/// A scene's objects as solids, where they start. It never changes, so any number of threads may share it.
class World {
public:
    /// What has not changed since `earlier`, which may be null, is taken from it.
    explicit World(Named<SceneObject> objects, MeshFiles files = {}, const World* earlier = nullptr);

    /// `earlier` if it holds these very objects, else a new world.
    static std::shared_ptr<const World> reusing(std::shared_ptr<const World> earlier, const Named<SceneObject>& objects,
                                                const MeshFiles& files);

    [[nodiscard]] const Named<SceneObject>& objects() const { return m_objects; }
    /// Null for an object whose problem leaves it without a shape.
    [[nodiscard]] const Solid* solid(std::size_t object) const {
        return m_solids[object] ? &*m_solids[object] : nullptr;
    }
    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }
    /// The objects that have mass.
    [[nodiscard]] std::span<const std::size_t> bodies() const { return m_bodies; }
    /// Of all the others. The first call builds it, so that an edit costs the interface's thread little.
    [[nodiscard]] const Bvh& fixedTree() const;

    /// Each once.
    [[nodiscard]] std::span<const std::string> materialNames() const { return m_materialNames; }
    /// A place in materialNames.
    [[nodiscard]] std::size_t materialOf(std::size_t object) const { return m_materialOf[object]; }

private:
    Named<SceneObject> m_objects;
    MeshFiles m_files;
    std::vector<std::optional<Solid>> m_solids;
    Bounds m_bounds;
    std::vector<std::size_t> m_bodies;
    std::vector<std::string> m_materialNames;
    std::vector<std::uint32_t> m_materialOf;
    mutable std::once_flag m_treeBuilt;
    mutable Bvh m_fixedTree;
};

} // namespace sightline
