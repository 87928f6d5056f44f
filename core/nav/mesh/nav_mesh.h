#pragma once

#include "core/nav/mesh/corner_graph.h"

namespace sightline {

/// Where one body can go in a level, or in a window of one. It never changes, so any number of threads may share it.
class NavMesh {
public:
    /// Returns null if it is stopped, or at once if more than `mostTiles` would have to be voxelised. What has not
    /// changed since `earlier`, which may be null, is taken from it. That changes no result.
    static std::shared_ptr<const NavMesh> build(std::shared_ptr<const NavSource> source, const NavWindow& window,
                                                std::size_t mostTiles, const NavMesh* earlier, const JobContext& job);

    /// The tiles must all be made.
    NavMesh(std::shared_ptr<const NavSource> source, TileSet tiles, const NavWindow& window,
            const LeapSet::Earlier* earlier, const JobContext& job);

    [[nodiscard]] const NavSource& source() const { return *m_source; }
    [[nodiscard]] const PolygonMesh& surface() const { return m_surface; }
    [[nodiscard]] const CornerGraph& graph() const { return m_graph; }
    [[nodiscard]] std::size_t voxelisedTiles() const;

    /// Returns where a body's base is.
    [[nodiscard]] Vec3 positionOf(const PolygonMesh::Place& place) const {
        return m_source->inMetres(place.point, m_surface.heightAt(place));
    }
    [[nodiscard]] PolygonMesh::Index islandOf(const PolygonMesh::Place& place) const {
        return m_surface.polygons()[place.polygon].island;
    }
    [[nodiscard]] std::optional<Endpoint> endpointAt(Vec3 floor) const {
        return Endpoint::at(*m_source, m_surface, floor);
    }
    /// Returns the place nearest to a point among some islands, which must not be none.
    [[nodiscard]] PolygonMesh::Place nearestAmong(const std::vector<bool>& islands, Vec3 point) const;

private:
    std::shared_ptr<const NavSource> m_source;
    PolygonMesh m_surface;
    LeapSet m_leaps;
    CornerGraph m_graph;
};

/// Returns the most tiles that the stated limit allows.
std::size_t mostVoxelisedTiles();

} // namespace sightline
