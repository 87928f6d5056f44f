#pragma once

#include "core/nav/mesh/nav_mesh.h"

#include <map>

namespace sightline {

/// The least seconds from each of some starts to any place of a navmesh. Any threads may share it.
class ArrivalTimes {
public:
    /// The mesh must outlive it. Nothing is reached from a start that has no value.
    ArrivalTimes(const NavMesh& mesh, std::span<const std::optional<Endpoint>> starts, const JobContext& job);

    /// Returns one for each start. It is infinite where there is no path.
    [[nodiscard]] std::vector<double> to(const PolygonMesh::Place& goal) const;

private:
    /// A part of a polygon that a straight walk from a start leads to.
    struct View {
        Wedge wedge;
        double doorCost = 0;
    };
    struct Start {
        Vec2 point{0};
        double delay = 0; ///< The seconds that it takes to get onto the mesh.
        std::vector<double> toNodes;
        std::multimap<PolygonMesh::Index, View> views;
    };

    [[nodiscard]] Start flood(const Endpoint& from) const;

    const NavMesh* m_mesh;
    std::vector<Start> m_starts;
};

} // namespace sightline
