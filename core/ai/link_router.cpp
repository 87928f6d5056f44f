#include "core/ai/link_router.h"

#include <utility>

namespace sightline {

LinkRouter::LinkRouter(const Named<Link>& links, OneWay oneWay) {
    for (const auto& [name, link] : links) {
        m_crossings.push_back({.from = link.from, .to = link.to});
        if (!link.oneWay || oneWay == OneWay::Ignored)
            m_crossings.push_back({.from = link.to, .to = link.from});
    }
}

LinkRouter::Way LinkRouter::find(Vec3 from, Vec3 to, double limit, const Measure& measure, std::size_t revision) {
    if (std::exchange(m_revision, revision) != revision)
        m_stretches.clear();
    // Dijkstra's search, over the far end of each crossing and, last among them, the start.
    const std::size_t start = m_crossings.size();
    std::vector<Way> open(start + 1);
    std::vector<bool> isClosed(start + 1);
    open[start].length = 0;
    Way best;
    while (true) {
        const auto nearest = std::ranges::min_element(open, {}, &Way::length);
        if (nearest->length >= best.length || nearest->length > limit)
            return best;
        const auto here = static_cast<std::size_t>(nearest - open.begin());
        const Way way = std::exchange(*nearest, {});
        isClosed[here] = true;
        const Vec3 point = here == start ? from : m_crossings[here].to;
        const double room = std::min(limit, best.length) - way.length;
        if (const double last = measure(point, to, room); last <= room && way.length + last < best.length)
            best = {way.length + last, way.links};
        for (std::size_t next = 0; next < start; ++next) {
            if (isClosed[next])
                continue;
            const Link& link = m_crossings[next];
            if (const double length =
                    way.length + stretchTo(next, here, point, room, measure) + glm::distance(link.from, link.to);
                length < open[next].length) {
                open[next] = {length, way.links};
                open[next].links.push_back(link);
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

bool isLinkBetween(const Named<Link>& links, Vec3 from, Vec3 to) {
    return std::ranges::any_of(links, [&](const NamedEntry<Link>& entry) {
        const Link& link = entry.value;
        return (link.from == from && link.to == to) || (!link.oneWay && link.from == to && link.to == from);
    });
}

} // namespace sightline
