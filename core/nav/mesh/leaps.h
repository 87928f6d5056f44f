#pragma once

#include "core/nav/mesh/leap_probe.h"
#include "core/nav/mesh/polygon_mesh.h"

namespace sightline {

/// The drops and jumps of a navmesh. They are found by probes from points along its edges.
class LeapSet {
public:
    /// What an earlier navmesh of the same body found.
    struct Earlier {
        const LeapSet& leaps;
        NavWindow window;
        std::span<const Bounds> changes;
    };

    LeapSet(const NavSource& source, const PolygonMesh& mesh, const Earlier* earlier, const JobContext& job);

    void forEach(const auto& visit) const {
        for (const LeapProbe& probe : m_probes)
            std::ranges::for_each(probe.leaps, visit);
    }

private:
    void addProbes(const NavSource& source, const PolygonMesh& mesh, PolygonMesh::Index polygon);
    /// Fills in the probes that no change has touched, and returns the others.
    std::vector<LeapProbe*> takeFrom(const Earlier* earlier, const NavSource& source, const NavWindow& window);

    std::vector<LeapProbe> m_probes; ///< In order of key.
};

} // namespace sightline
