#include "core/path/cost_field.h"

#include <queue>

#include <bit>

namespace sightline {

std::vector<double> costField(const WalkMap& map, int index, CostDirection direction, const std::stop_token& stop) {
    using Reached = std::pair<double, int>;
    std::vector<double> costs(map.indexCount(), infinity);
    const auto costAt = [&](int at) -> double& { return costs[static_cast<std::size_t>(at)]; };
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> queue;
    queue.emplace(costAt(index) = 0, index);
    while (!queue.empty() && !stop.stop_requested()) {
        const auto [cost, here] = queue.top();
        queue.pop();
        if (cost > costAt(here))
            continue;
        // Between free cells a step is allowed both ways or neither, so exits serve as entrances too.
        for (unsigned exits = map.exitsAt(here); exits != 0; exits &= exits - 1) {
            const WalkMap::Move& move = map.moves()[static_cast<std::size_t>(std::countr_zero(exits))];
            const int next = here + move.stride;
            const double total = cost + move.baseCost * map.costAt(direction == CostDirection::FromCell ? next : here);
            if (total < costAt(next))
                queue.emplace(costAt(next) = total, next);
        }
    }
    return costs;
}

} // namespace sightline
