#include "core/path/pathfinder.h"

#include "core/path/a_star.h"

#include <fmt/format.h>

namespace sightline {

Status checkRoute(const Grid& grid, const Route& route) {
    for (const Cell end : {route.from, route.to})
        if (!grid.contains(end))
            return Error{.cause = grid.outsideMessage(end)};
    if (route.size < 1)
        return Error{.cause = fmt::format("a walker's size must be at least 1, but is {}", route.size)};
    return success;
}

Pathfinder::Pathfinder() : m_search(std::make_unique<AStar>()) {}
Pathfinder::Pathfinder(Pathfinder&&) noexcept = default;
Pathfinder& Pathfinder::operator=(Pathfinder&&) noexcept = default;
Pathfinder::~Pathfinder() = default;

PathResult Pathfinder::find(const WalkMap& map, Cell from, Cell to, const std::stop_token& stop) {
    return m_search->find(map, from, to, Estimate{map, to}, nullptr, stop);
}

} // namespace sightline
