#include "core/path/a_star.h"

#include <algorithm>
#include <utility>

namespace sightline {
namespace {

constexpr std::uint64_t closedMerit = UINT64_MAX;

std::uint64_t meritOf(double g) {
    return ~OpenPriority::rounded(g);
}

} // namespace

[[gnu::flatten]] PathResult AStar::find(const WalkMap& map, Cell from, Cell to, const Estimate& estimate,
                                        SearchLog* log, const std::stop_token& stop) {
    using enum PathResult::Outcome;
    if (!map.isFree(from) || !map.isFree(to))
        return {.outcome = map.isFree(from) ? GoalBlocked : StartBlocked};

    begin(map, from, estimate(from));
    if (log)
        *log = {.cells = {from}, .arrivals = {{}}};

    PathResult result;
    while (!m_queue.present().empty() || advance(map)) {
        const Open best = m_queue.present().back();
        m_queue.present().pop_back();
        if (!isCurrent(map, best))
            continue;
        if (++result.expanded % 4096 == 0 && stop.stop_requested())
            return {.outcome = Stopped};
        m_merits[static_cast<std::size_t>(map.indexOf(best.cell()))] = closedMerit;
        if (log)
            log->closed.push_back(best.rank().order());
        if (best.cell() == to)
            return {Found, best.g, cellsBetween(map, from, to), result.expanded};
        map.isUniform() ? expand<true>(map, best, estimate, log) : expand<false>(map, best, estimate, log);
    }
    return result;
}

void AStar::begin(const WalkMap& map, Cell from, double h) {
    constexpr double bandsPerStep = 40;
    for (const std::uint32_t index : m_opened)
        m_merits[index] = 0;
    m_merits.resize(std::max(m_merits.size(), map.indexCount()));
    m_ties.resize(m_merits.size());
    m_opened = {static_cast<std::uint32_t>(map.indexOf(from))};
    m_merits[m_opened.front()] = meritOf(0);
    const Vec3 steps = tightStepsOf(map.grid()) * map.lowestCost();
    const OpenPriority rank = OpenPriority::of(0, h, 0, 0);
    m_queue.restart(std::bit_cast<double>(rank.f),
                    std::min(steps.x, steps.y) * OpenPriority::unitsPerCost / bandsPerStep);
    open(Open::of(rank, 0, from));
}

template <bool isUniform>
void AStar::expand(const WalkMap& map, const Open& here, const Estimate& estimate, SearchLog* log) {
    const int index = map.indexOf(here.cell());
    const auto costBy = [&, lowest = map.lowestCost()](const WalkMap::Move& move) {
        return here.g + move.baseCost * (isUniform ? lowest : map.costAt(index + move.stride));
    };
    // All eight are tested without a branch, since no processor can guess which of them will gain.
    const auto merits = m_merits.begin() + index;
    unsigned gains = 0;
#pragma GCC unroll 8
    for (unsigned preference = 0; preference < directionCount; ++preference) {
        const WalkMap::Move& move = map.moves()[preference];
        gains |= static_cast<unsigned>(meritOf(costBy(move)) > merits[move.stride]) << preference;
    }
    for (gains &= map.exitsAt(index); gains != 0; gains &= gains - 1) {
        const auto preference = static_cast<std::uint8_t>(std::countr_zero(gains));
        const WalkMap::Move& move = map.moves()[preference];
        const auto next = static_cast<std::uint32_t>(index + move.stride);
        const Cell cell = here.cell() + move.offset;
        const double g = costBy(move);
        auto order = static_cast<std::uint32_t>(m_opened.size());
        if (std::exchange(m_merits[next], meritOf(g)) == 0)
            m_opened.push_back(next);
        else
            order = OpenPriority{.tie = m_ties[next]}.order();
        const OpenPriority rank = OpenPriority::of(g, estimate(cell), preference, order);
        m_ties[next] = rank.tie;
        open(Open::of(rank, g, cell));
        if (log) {
            log->cells.resize(m_opened.size(), cell);
            log->arrivals.push_back(
                {order, here.rank().order(), static_cast<std::uint32_t>(log->closed.size()), preference, g});
        }
    }
}

void AStar::open(const Open& entry) {
    if (const auto f = std::bit_cast<double>(entry.f); m_queue.isAhead(f))
        return m_queue.push(f, entry);
    // What has just been opened is most often the best, or nearly.
    std::vector<Open>& band = m_queue.present();
    band.emplace_back();
    auto place = band.end() - 1;
    for (; place != band.begin() && place[-1].rank() < entry.rank(); --place)
        *place = place[-1];
    *place = entry;
}

bool AStar::advance(const WalkMap& map) {
    while (m_queue.advance()) {
        std::vector<Open>& band = m_queue.present();
        auto kept = band.begin();
        for (const Open entry : band) { // As erase_if, without its branch.
            *kept = entry;
            kept += isCurrent(map, entry) ? 1 : 0;
        }
        band.erase(kept, band.end());
        std::ranges::sort(band, [](const Open& a, const Open& b) { return b.rank() < a.rank(); });
        if (!band.empty())
            return true;
    }
    return false;
}

bool AStar::isCurrent(const WalkMap& map, const Open& entry) const {
    return m_merits[static_cast<std::size_t>(map.indexOf(entry.cell()))] == meritOf(entry.g);
}

std::vector<Cell> AStar::cellsBetween(const WalkMap& map, Cell from, Cell to) const {
    std::vector<Cell> cells{to};
    while (cells.back() != from) {
        const OpenPriority arrival{.tie = m_ties[static_cast<std::size_t>(map.indexOf(cells.back()))]};
        cells.push_back(cells.back() - map.moves()[arrival.move()].offset);
    }
    std::ranges::reverse(cells);
    return cells;
}

} // namespace sightline
