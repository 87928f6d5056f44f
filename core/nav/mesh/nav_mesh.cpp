#include "core/nav/mesh/nav_mesh.h"

#include "core/model/limits.h"

namespace sightline {

std::shared_ptr<const NavMesh> NavMesh::build(std::shared_ptr<const NavSource> source, const NavWindow& window,
                                              std::size_t mostTiles, const NavMesh* earlier, const JobContext& job) {
    std::vector<Bounds> changes;
    std::optional<LeapSet::Earlier> leaps;
    if (earlier && earlier->source().agent == source->agent) {
        changes = source->changesSince(earlier->source());
        leaps.emplace(LeapSet::Earlier{earlier->m_leaps, earlier->surface().window(), changes});
    }
    auto tiles = TileSet::layOut(*source, window, mostTiles, leaps ? &earlier->surface().tiles() : nullptr, changes);
    if (!tiles)
        return nullptr;
    tiles->voxelise(*source, job.part(0, 0.7));
    if (job.stop_requested())
        return nullptr;
    auto mesh = std::make_shared<const NavMesh>(std::move(source), *std::move(tiles), window, leaps ? &*leaps : nullptr,
                                                job.part(0.7, 1));
    return job.stop_requested() ? nullptr : mesh;
}

NavMesh::NavMesh(std::shared_ptr<const NavSource> source, TileSet tiles, const NavWindow& window,
                 const LeapSet::Earlier* earlier, const JobContext& job)
    : m_source(std::move(source)), m_surface(*m_source, std::move(tiles), window),
      m_leaps(*m_source, m_surface, earlier, job), m_graph(*m_source, m_surface, m_leaps) {}

std::size_t NavMesh::voxelisedTiles() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(m_surface.tiles().leaves(), [](const TileSet::Leaf& leaf) { return leaf.isVoxelised; }));
}

PolygonMesh::Place NavMesh::nearestAmong(const std::vector<bool>& islands, Vec3 point) const {
    PolygonMesh::Place nearest;
    double least = infinity;
    const Vec2 wanted = m_source->inCells(point);
    for (PolygonMesh::Index polygon = 0; polygon < m_surface.polygons().size(); ++polygon) {
        if (!islands[m_surface.polygons()[polygon].island])
            continue;
        const PolygonMesh::Place place{m_surface.nearestIn(polygon, wanted), polygon};
        if (glm::distance(place.point, wanted) * m_source->cellSize >= least)
            continue;
        if (const double distance = glm::distance(positionOf(place), point); distance < least) {
            least = distance;
            nearest = place;
        }
    }
    return nearest;
}

std::size_t mostVoxelisedTiles() {
    constexpr double stockTileSide = Tile::side * 0.1;
    return static_cast<std::size_t>(limits::voxelisedGround / (stockTileSide * stockTileSide));
}

} // namespace sightline
