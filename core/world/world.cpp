#include "core/world/world.h"

#include "core/geometry/carving.h"
#include "core/world/solid_faces.h"

#include <unordered_set>
#include <utility>

namespace sightline {
namespace {

/// Finds the meshes that an earlier world made, since that is the one costly step in making a solid.
class MeshFinder {
public:
    explicit MeshFinder(const World* earlier) : m_earlier(earlier) {}

    std::optional<Solid> find(const NamedEntry<SceneObject>& entry) {
        if (!m_earlier || !hasMadeMesh(entry.value))
            return std::nullopt;
        const Named<SceneObject>& objects = m_earlier->objects();
        if (!std::exchange(m_listed, true))
            for (std::size_t index = 0; index < objects.size(); ++index)
                if (hasMadeMesh(objects[index].value) && m_earlier->uncutSolid(index))
                    m_indices.emplace(objects[index].name, index);
        const auto found = m_indices.find(entry.name);
        if (found == m_indices.end() || !isSameShape(objects[found->second].value, entry.value))
            return std::nullopt;
        Solid solid = *m_earlier->uncutSolid(found->second);
        solid.center = entry.value.position;
        solid.axes = rotationMatrix(entry.value.rotation);
        return solid;
    }

private:
    static bool hasMadeMesh(const Form& form) {
        return form.shape == Shape::Hull || form.shape == Shape::Room || form.shape == Shape::Stairs || form.mirror;
    }
    static bool isSameShape(const Form& one, const Form& moved) {
        Form other = moved;
        std::tie(other.position, other.rotation) = std::tie(one.position, one.rotation);
        return one == other;
    }

    const World* m_earlier;
    bool m_listed = false;
    std::unordered_map<std::string_view, std::size_t> m_indices;
};

} // namespace

World::World(Named<SceneObject> objects, MeshFiles files, const World* earlier)
    : m_objects(std::move(objects)), m_files(std::move(files)) {
    earlier = earlier && earlier->m_files == m_files ? earlier : nullptr;
    MeshFinder meshes{earlier};
    std::unordered_map<std::string_view, std::uint32_t> materials;
    m_solids.reserve(m_objects.size());
    for (const auto& entry : m_objects) {
        const std::size_t index = m_solids.size();
        const SceneObject& object = entry.value;
        const bool isShared = earlier && index < earlier->m_objects.size() && &earlier->m_objects[index] == &entry;
        std::optional<Solid>& solid = m_solids.emplace_back();
        if (const Solid* old = isShared ? earlier->uncutSolid(index) : nullptr)
            solid = *old;
        else if (solid = meshes.find(entry); !solid)
            solid = Solid::from(object, m_files);

        if (solid && object.cuts) {
            m_cutters.push_back(index);
            m_cuts.emplace(index, Cut{*std::exchange(solid, std::nullopt)});
        } else if (solid) {
            m_bounds.include(solid->bounds());
            if (object.mass > 0)
                m_bodies.push_back(index);
        }
        const auto [material, isNew] = materials.try_emplace(object.material, m_materialNames.size());
        if (isNew)
            m_materialNames.push_back(object.material);
        m_materialOf.push_back(material->second);
    }
    if (!m_cutters.empty())
        applyCutters(earlier);
}

const Solid* World::uncutSolid(std::size_t object) const {
    const auto found = m_cuts.empty() ? m_cuts.end() : m_cuts.find(object);
    return found == m_cuts.end() ? solid(object) : &found->second.uncut;
}

std::span<const std::size_t> World::cuttersOf(std::size_t object) const {
    const auto found = m_cuts.find(object);
    return found == m_cuts.end() ? std::span<const std::size_t>{} : found->second.by;
}

std::vector<std::size_t> World::idleCutters() const {
    std::unordered_set<std::size_t> busy;
    for (const auto& [object, each] : m_cuts)
        busy.insert(each.by.begin(), each.by.end());
    std::vector<std::size_t> idle = m_cutters;
    std::erase_if(idle, [&](std::size_t cutter) { return busy.contains(cutter); });
    return idle;
}

void World::applyCutters(const World* earlier) {
    std::vector<Bounds> boxes(m_cutters.size());
    // A mesh cannot cut, which is a problem of its own.
    std::ranges::transform(m_cutters, boxes.begin(), [this](std::size_t cutter) {
        return uncutSolid(cutter)->shape == Shape::Mesh ? Bounds{} : uncutSolid(cutter)->bounds();
    });
    const Bvh tree{boxes};
    for (std::size_t object = 0; object < m_solids.size(); ++object) {
        if (!m_solids[object] || !m_objects[object].value.canBeCut())
            continue;
        std::vector<std::size_t> near;
        tree.within(m_solids[object]->bounds(), [&](std::size_t item) { near.push_back(m_cutters[item]); });
        // They go by name, so that the order of the scene's list decides nothing.
        std::ranges::sort(near, {},
                          [this](std::size_t cutter) -> const std::string& { return m_objects[cutter].name; });
        if (!near.empty())
            cut(object, std::move(near), earlier);
    }
}

void World::cut(std::size_t object, std::vector<std::size_t> near, const World* earlier) {
    Cut& made = m_cuts.emplace(object, Cut{*m_solids[object], std::move(near)}).first->second;
    const auto isSame = [&](std::size_t index) { return earlier->m_objects[index] == m_objects[index]; };
    if (earlier && earlier->m_cuts.contains(object) && earlier->m_cuts.at(object).near == made.near && isSame(object) &&
        std::ranges::all_of(made.near, isSame)) {
        made.by = earlier->m_cuts.at(object).by;
        m_solids[object] = earlier->m_solids[object];
        return;
    }
    const auto mesh = meshOf(made.uncut);
    std::vector<Polyhedron> holes;
    for (const std::size_t cutter : made.near) {
        if (Polyhedron hole = intoFrame(made.uncut, polyhedronOf(*uncutSolid(cutter)));
            !hole.empty() && cutsInto(hole, *mesh)) {
            holes.push_back(std::move(hole));
            made.by.push_back(cutter);
        }
    }
    if (!holes.empty())
        m_solids[object] = remainsOf(made.uncut, carve(*mesh, holes).remains);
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
