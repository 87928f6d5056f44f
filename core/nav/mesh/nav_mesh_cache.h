#pragma once

#include "core/nav/mesh/nav_mesh.h"

#include <condition_variable>
#include <list>

namespace sightline {

/// Keeps the last few navmeshes, so that runs, routes and maps of one level share one, and an edit rebuilds only the
/// tiles that it touched. A navmesh is a function of its source, so what is kept changes no result.
class NavMeshCache {
public:
    /// Returns the one that the whole program uses.
    static NavMeshCache& shared();

    /// Returns what `NavMesh::build` would. Any thread may call it.
    std::shared_ptr<const NavMesh> meshOf(const std::shared_ptr<const NavSource>& source, const NavWindow& window,
                                          std::size_t mostTiles, const JobContext& job);
    void clear();

private:
    using Key = std::pair<std::uint64_t, NavWindow>;

    void keep(std::shared_ptr<const NavMesh> mesh);

    std::mutex m_turn;
    std::condition_variable_any m_built;
    std::list<std::shared_ptr<const NavMesh>> m_meshes; ///< The last to be used is the first.
    std::vector<Key> m_building;
};

} // namespace sightline
