#include "core/nav/local_path.h"

#include <queue>

#include <set>
#include <utility>

namespace sightline {

namespace {

/// A* over a fine lattice round a body. A point of it is known by its cell, and by its storey.
class LatticeSearch {
public:
    LatticeSearch(const WorldState& level, std::span<const Zone> zones, const Agent& agent, Vec3 origin)
        : m_level(level), m_zones(zones), m_agent(agent), m_probe(agent), m_origin(origin),
          m_spacing(std::min(agent.radius / 4, agent.longestStride() / 1.5)) {}

    /// Returns the turns from the origin to within `slack` of a target, at one of some heights.
    std::vector<Vec3> turnsTo(Vec2 target, double slack, const HeightRange& heights) {
        constexpr std::size_t mostPoints = 4000;
        m_points = {{{0, 0}, m_origin}};
        for (m_open.emplace(0, 0); !m_open.empty() && m_points.size() < mostPoints;) {
            const std::size_t index = m_open.top().second;
            m_open.pop();
            if (const Vec3 base = m_points[index].base;
                glm::distance(planOf(base), target) <= slack && heights.contains(base.y))
                return turnsUpTo(index);
            for (const glm::ivec2 step :
                 {glm::ivec2{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}})
                tryStep(index, step, target);
        }
        return {};
    }

private:
    struct Point {
        glm::ivec2 cell{0};
        Vec3 base{0};
        double metres = 0;
        std::size_t parent = 0;
    };
    using Open = std::pair<double, std::size_t>;

    void tryStep(std::size_t from, glm::ivec2 step, Vec2 target) {
        const Point here = m_points[from];
        const glm::ivec2 cell = here.cell + step;
        const Vec2 place = planOf(m_origin) + Vec2{cell} * m_spacing;
        const auto keyAt = [&](double height) {
            return std::tuple{cell.x, cell.y, std::lround(height / m_agent.stepHeight)};
        };
        if (m_isReached.contains(keyAt(here.base.y)))
            return;
        const auto height = m_probe.walk(m_level, here.base, place, 3);
        const auto isEntered = [&](const Zone& zone) {
            return zone.holds(m_agent, atHeight(place, *height)) && !zone.holds(m_agent, m_origin);
        };
        if (!height || std::ranges::any_of(m_zones, isEntered) || !m_isReached.insert(keyAt(*height)).second)
            return;
        m_points.push_back({cell, atHeight(place, *height), here.metres + glm::length(Vec2{step}) * m_spacing, from});
        m_open.emplace(m_points.back().metres + glm::distance(place, target), m_points.size() - 1);
    }

    [[nodiscard]] std::vector<Vec3> turnsUpTo(std::size_t last) const {
        std::vector<Vec3> turns;
        glm::ivec2 heading{0};
        for (std::size_t index = last; index != 0; index = m_points[index].parent)
            if (const glm::ivec2 step = m_points[index].cell - m_points[m_points[index].parent].cell;
                std::exchange(heading, step) != step)
                turns.push_back(m_points[index].base);
        std::ranges::reverse(turns);
        return turns;
    }

    const WorldState& m_level;
    std::span<const Zone> m_zones;
    const Agent& m_agent;
    GroundProbe m_probe;
    Vec3 m_origin;
    double m_spacing;
    std::vector<Point> m_points;
    std::set<std::tuple<int, int, long>> m_isReached;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> m_open;
};

} // namespace

std::vector<PathLeg> localWayAlong(const WorldState& level, std::span<const Zone> zones, const Agent& agent, Vec3 base,
                                   const PathLeg& leg) {
    const Vec2 beside = nearestOnSegment(planOf(base), planOf(leg.from), planOf(leg.to));
    const double left = glm::distance(beside, planOf(leg.to));
    const bool isToEnd = left <= 8 * agent.radius;
    const Vec2 target = isToEnd ? planOf(leg.to) : glm::mix(beside, planOf(leg.to), 4 * agent.radius / left);
    const HeightRange heights =
        isToEnd ? HeightRange{leg.to.y - agent.stepHeight / 2, leg.to.y + agent.stepHeight + agent.radius}
                : HeightRange{-infinity, infinity};
    std::vector<PathLeg> legs;
    for (const Vec3 turn : LatticeSearch{level, zones, agent, base}.turnsTo(target, agent.radius / 3, heights))
        legs.push_back(walkBetween(std::exchange(base, turn), turn, agent.speed));
    if (!legs.empty())
        legs.push_back(walkBetween(base, leg.to, agent.speed));
    return legs;
}

} // namespace sightline
