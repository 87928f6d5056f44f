#pragma once

#include "core/base/result.h"
#include "core/path/path_result.h"
#include "core/path/walk_map.h"

#include <memory>
#include <stop_token>

namespace sightline {

class AStar;

/// An error if an end of the route is outside the grid, or its walker has no size.
Status checkRoute(const Grid& grid, const Route& route);

/// The exact A* that designers step and actors walk. It keeps its buffers between searches; use one for each thread.
class Pathfinder {
public:
    Pathfinder();
    /// A copy starts with empty buffers of its own.
    Pathfinder(const Pathfinder& /*other*/) : Pathfinder() {}
    Pathfinder(Pathfinder&&) noexcept;
    Pathfinder& operator=(const Pathfinder& other) { return *this = Pathfinder{other}; }
    Pathfinder& operator=(Pathfinder&&) noexcept;
    ~Pathfinder();

    /// By the grid's own heuristic and weight. Both ends must be on the grid.
    PathResult find(const WalkMap& map, Cell from, Cell to, const std::stop_token& stop = {});

private:
    std::unique_ptr<AStar> m_search;
};

} // namespace sightline
