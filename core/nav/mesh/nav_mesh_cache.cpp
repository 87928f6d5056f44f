#include "core/nav/mesh/nav_mesh_cache.h"

namespace sightline {

NavMeshCache& NavMeshCache::shared() {
    static NavMeshCache cache;
    return cache;
}

std::shared_ptr<const NavMesh> NavMeshCache::meshOf(const std::shared_ptr<const NavSource>& source,
                                                    const NavWindow& window, std::size_t mostTiles,
                                                    const JobContext& job) {
    const Key key{source->fingerprint, window};
    std::unique_lock lock{m_turn};
    // One edit sets off a run, routes and an overlay at once, and all of them want the same mesh.
    const std::stop_token& stop = job;
    if (!m_built.wait(lock, stop, [&] { return std::ranges::count(m_building, key) == 0; }))
        return nullptr;
    const auto same = std::ranges::find(m_meshes, key, [](const auto& mesh) {
        return Key{mesh->source().fingerprint, mesh->surface().window()};
    });
    if (same != m_meshes.end()) {
        m_meshes.splice(m_meshes.begin(), m_meshes, same);
        return m_meshes.front()->voxelisedTiles() <= mostTiles ? m_meshes.front() : nullptr;
    }
    const auto alike = std::ranges::find_if(m_meshes, [&](const auto& mesh) {
        return mesh->source().agent == source->agent && mesh->surface().window().contains(window);
    });
    const auto latest =
        std::ranges::find(m_meshes, source->agent, [](const auto& mesh) { return mesh->source().agent; });
    const auto chosen = alike != m_meshes.end() ? alike : latest;
    const std::shared_ptr<const NavMesh> earlier = chosen == m_meshes.end() ? nullptr : *chosen;

    m_building.push_back(key);
    lock.unlock();
    const auto finish = [&](const Key* built) {
        const std::scoped_lock again{m_turn};
        std::erase(m_building, *built);
        m_built.notify_all();
    };
    const std::unique_ptr<const Key, decltype(finish)> building{&key, finish}; // Even if the build throws.
    auto mesh = NavMesh::build(source, window, mostTiles, earlier.get(), job);
    if (mesh)
        keep(mesh);
    return mesh;
}

void NavMeshCache::clear() {
    const std::scoped_lock lock{m_turn};
    m_meshes.clear();
}

/// Meshes of one level share most of their tiles, but those of several large levels would hold gigabytes.
void NavMeshCache::keep(std::shared_ptr<const NavMesh> mesh) {
    constexpr std::size_t mostMeshes = 12;
    const std::scoped_lock lock{m_turn};
    m_meshes.push_front(std::move(mesh));
    std::size_t count = 0;
    std::size_t tiles = 0;
    m_meshes.remove_if([&](const auto& kept) {
        tiles += kept->voxelisedTiles();
        return ++count > mostMeshes || tiles > 2 * mostVoxelisedTiles();
    });
}

} // namespace sightline
