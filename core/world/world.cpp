#include "core/world/world.h"

#include <utility>

namespace sightline {
namespace {

/// Finds the hulls of an earlier world, since wrapping points is the one costly step in making a solid.
class HullFinder {
public:
    explicit HullFinder(const World* earlier) : m_earlier(earlier) {}

    std::shared_ptr<const Mesh> find(const NamedEntry<SceneObject>& entry) {
        if (!m_earlier || entry.value.shape != Shape::Hull)
            return nullptr;
        const Named<SceneObject>& objects = m_earlier->objects();
        if (!std::exchange(m_listed, true))
            for (std::size_t index = 0; index < objects.size(); ++index)
                if (objects[index].value.shape == Shape::Hull && m_earlier->solid(index))
                    m_indices.emplace(objects[index].name, index);
        const auto found = m_indices.find(entry.name);
        const bool isSame = found != m_indices.end() && objects[found->second].value.points == entry.value.points;
        return isSame ? m_earlier->solid(found->second)->mesh : nullptr;
    }

private:
    const World* m_earlier;
    bool m_listed = false;
    std::unordered_map<std::string_view, std::size_t> m_indices;
};

} // namespace

World::World(Named<SceneObject> objects, MeshFiles files, const World* earlier)
    : m_objects(std::move(objects)), m_files(std::move(files)) {
    const std::size_t comparable = earlier && earlier->m_files == m_files ? earlier->m_objects.size() : 0;
    HullFinder hulls{earlier};
    std::unordered_map<std::string_view, std::uint32_t> materials;
    m_solids.reserve(m_objects.size());
    for (const auto& entry : m_objects) {
        const std::size_t index = m_solids.size();
        const SceneObject& object = entry.value;
        if (index < comparable && &earlier->m_objects[index] == &entry)
            m_solids.push_back(earlier->m_solids[index]);
        else if (auto hull = hulls.find(entry))
            m_solids.emplace_back(
                Solid{Shape::Hull, object.position, rotationMatrix(object.rotation), {}, std::move(hull)});
        else
            m_solids.push_back(Solid::from(object, m_files));

        if (m_solids.back()) {
            m_bounds.include(m_solids.back()->bounds());
            if (object.mass > 0)
                m_bodies.push_back(index);
        }
        const auto [material, isNew] = materials.try_emplace(object.material, m_materialNames.size());
        if (isNew)
            m_materialNames.push_back(object.material);
        m_materialOf.push_back(material->second);
    }
}

std::shared_ptr<const World> World::reusing(std::shared_ptr<const World> earlier, const Named<SceneObject>& objects,
                                            const MeshFiles& files) {
    if (earlier && earlier->m_objects == objects && earlier->m_files == files)
        return earlier;
    return std::make_shared<const World>(objects, files, earlier.get());
}

const Bvh& World::fixedTree() const {
    std::call_once(m_treeBuilt, [this] {
        std::vector<Bounds> boxes;
        boxes.reserve(m_solids.size());
        for (const auto& each : m_solids)
            boxes.push_back(each ? each->bounds() : Bounds{});
        for (const std::size_t body : m_bodies)
            boxes[body] = {};
        m_fixedTree = Bvh{boxes};
    });
    return m_fixedTree;
}

} // namespace sightline
