#pragma once

#include "core/nav/mesh/polygon_mesh.h"
#include "core/nav/traversal.h"

namespace sightline {

/// A drop or a jump that the body has been seen to make.
struct Leap {
    WayLeg leg;
    double hoverTime = 0; ///< The end of its time, in which it only falls, and could as well be moving on.
    bool endsInTrigger = false;
};

/// Makes a drop or a jump with `body`. Returns it if it ends on the mesh or in a trigger, and touches no hazard.
std::optional<Leap> tryLeap(const NavSource& source, const TileSet& tiles, CharacterController& body, Travel travel,
                            Vec3 from, Vec3 aim);

/// The drops and jumps of a navmesh. They are found by looking out from points along its edges for other floor.
class LeapSet {
public:
    /// What an earlier navmesh of the same body found.
    struct Earlier {
        const LeapSet& leaps;
        NavWindow window;
        std::span<const Bounds> changes;
    };

    LeapSet(const NavSource& source, const PolygonMesh& mesh, const Earlier* earlier, const Effort& effort);

    void forEach(const auto& visit) const {
        for (const Probe& probe : m_probes)
            std::ranges::for_each(probe.leaps, visit);
    }

private:
    class Prober;

    /// One look, from a point on an edge.
    struct Probe {
        std::array<double, 5> key{}; ///< Its point and its outward direction, in cells, and its height.
        Bounds seen;                 ///< Only a change in here can change what it finds.
        std::vector<Leap> leaps;
    };

    std::vector<Probe> m_probes; ///< In order of key.
};

} // namespace sightline
