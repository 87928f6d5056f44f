#include "core/nav/link_router.h"

#include <algorithm>
#include <utility>

namespace sightline {

LinkRouter::Chain LinkRouter::find(Vec3 from, Vec3 to, double limit, const Measure& measure) {
    // Dijkstra's search, over the far end of each crossing and, last among them, the start.
    const std::size_t start = m_crossings.size();
    std::vector<Chain> open(start + 1);
    std::vector<bool> isClosed(start + 1);
    open[start].length = 0;
    Chain best;
    while (true) {
        const auto nearest = std::ranges::min_element(open, {}, &Chain::length);
        if (nearest->length >= best.length || nearest->length > limit)
            return best;
        const auto here = static_cast<std::size_t>(nearest - open.begin());
        const Chain chain = std::exchange(*nearest, {});
        isClosed[here] = true;
        const Vec3 point = here == start ? from : m_crossings[here].to;
        const double room = std::min(limit, best.length) - chain.length;
        if (const double last = measure(point, to, room); last <= room && chain.length + last < best.length)
            best = {chain.length + last, chain.crossings};
        for (std::size_t next = 0; next < start; ++next) {
            if (isClosed[next])
                continue;
            const Crossing& crossing = m_crossings[next];
            if (const double length = chain.length + stretchTo(next, here, point, room, measure) + crossing.length;
                length < open[next].length) {
                open[next] = {length, chain.crossings};
                open[next].crossings.push_back(crossing);
            }
        }
    }
}

double LinkRouter::stretchTo(std::size_t next, std::size_t here, Vec3 point, double room, const Measure& measure) {
    if (here == m_crossings.size())
        return measure(point, m_crossings[next].from, room);
    const auto [known, isNew] = m_stretches.try_emplace(here * m_crossings.size() + next);
    if (isNew)
        known->second = measure(point, m_crossings[next].from, infinity);
    return known->second;
}

} // namespace sightline
