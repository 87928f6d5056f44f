#include "core/path/unreachable_goal.h"

#include <deque>

namespace sightline {
namespace {

constexpr std::uint8_t unreachedWay = 255;

/// Follows the moves by which cells were reached back from the goal.
std::vector<Cell> blockedOnTheWay(const WalkMap& map, const std::vector<std::uint8_t>& ways, Cell from, Cell to) {
    std::vector<Cell> blocked;
    for (Cell cell = to; cell != from; cell -= map.moves().at(ways[static_cast<std::size_t>(map.indexOf(cell))]).offset)
        if (!map.isFree(cell))
            blocked.push_back(cell);
    std::ranges::reverse(blocked);
    return blocked;
}

} // namespace

UnreachableGoal UnreachableGoal::of(const WalkMap& map, Cell from, Cell to, const std::stop_token& stop) {
    const auto metresLeft = [&](Cell cell) { return glm::length(Vec2{to - cell} * map.grid().cellSize); };
    // Under the other rules, a diagonal step has a free cell beside it, and two straight ones open no more.
    const bool needsDiagonals = map.grid().diagonals == DiagonalRule::Always;
    UnreachableGoal end{from};
    std::vector<std::uint8_t> ways(map.indexCount(), unreachedWay);
    const auto wayTo = [&](Cell cell) -> std::uint8_t& { return ways[static_cast<std::size_t>(map.indexOf(cell))]; };
    wayTo(from) = 0;
    // A blocked cell waits at the back, so cells come in the order of how many must be opened to reach them.
    bool hasOpened = false;
    for (std::deque<Cell> front{from}; !front.empty() && (!hasOpened || wayTo(to) == unreachedWay);) {
        if (stop.stop_requested())
            return end;
        const Cell here = front.front();
        front.pop_front();
        hasOpened = hasOpened || !map.isFree(here);
        if (!hasOpened && metresLeft(here) < metresLeft(end.nearest))
            end.nearest = here;
        for (std::uint8_t way = 0; const WalkMap::Move& move : map.moves()) {
            if (const Cell next = here + move.offset; map.contains(next) && wayTo(next) == unreachedWay &&
                                                      (needsDiagonals || move.offset.x * move.offset.y == 0)) {
                wayTo(next) = way;
                map.isFree(next) ? front.push_front(next) : front.push_back(next);
            }
            ++way;
        }
    }
    if (map.walkerSize() == 1)
        end.toOpen = blockedOnTheWay(map, ways, from, to);
    return end;
}

} // namespace sightline
