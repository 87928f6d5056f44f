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
    /// Null for a cutter, for what has been cut away whole, and for an object whose problem leaves it without a shape.
    [[nodiscard]] const Solid* solid(std::size_t object) const {
        return m_solids[object] ? &*m_solids[object] : nullptr;
    }
    /// Returns an object's shape before any cutting. A cutter has one too.
    [[nodiscard]] const Solid* uncutSolid(std::size_t object) const;
    /// Returns those that take something from an object.
    [[nodiscard]] std::span<const std::size_t> cuttersOf(std::size_t object) const;
    [[nodiscard]] std::span<const std::size_t> cutters() const { return m_cutters; }
    /// Returns the cutters that take nothing from any object.
    [[nodiscard]] std::vector<std::size_t> idleCutters() const;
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
    /// What is kept of a cutter, and of an object that is near one.
    struct Cut {
        Solid uncut;
        std::vector<std::size_t> near; ///< The cutters whose bounds meet its own.
        std::vector<std::size_t> by;   ///< Those of them that take something.
    };

    /// `earlier` is null unless it has the same files.
    void applyCutters(const World* earlier);
    void cut(std::size_t object, std::vector<std::size_t> near, const World* earlier);

    Named<SceneObject> m_objects;
    MeshFiles m_files;
    std::vector<std::optional<Solid>> m_solids;
    std::vector<std::size_t> m_cutters;
    std::unordered_map<std::size_t, Cut> m_cuts;
    Bounds m_bounds;
    std::vector<std::size_t> m_bodies;
    std::vector<std::string> m_materialNames;
    std::vector<std::uint32_t> m_materialOf;
    mutable std::once_flag m_treeBuilt;
    mutable Bvh m_fixedTree;
};

} // namespace sightline
