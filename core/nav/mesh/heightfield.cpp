#include "core/nav/mesh/heightfield.h"

#include <utility>

namespace sightline {

namespace {

/// These are Recast's limits.
constexpr std::size_t mostAreas = 62;
constexpr std::size_t mostFloorsInColumn = 62;

/// Routes keep this many cells from a zone, so that no simplified outline leads into it.
constexpr int zoneMargin = 2;

} // namespace

void Heightfield::Span::include(const Span& other) {
    heights.include(other.heights);
    if (other.floor > floor) {
        floor = other.floor;
        gradient = other.gradient;
    }
}

Heightfield::Heightfield(const NavSource& source, glm::ivec2 origin, int side)
    : m_source(source), m_probe(source.agent), m_origin(origin), m_side(side), m_radius(samplingRadius(source)),
      m_bounds(Bounds{source.inMetres(origin, -infinity), source.inMetres(origin + side, infinity)}.grown(m_radius)),
      m_lowestSpans(static_cast<std::size_t>(side) * static_cast<std::size_t>(side), none) {
    m_spans.reserve(2 * m_lowestSpans.size());
    for (const std::size_t object : source.level.near(m_bounds))
        if (!source.level.fieldsOf(object).door)
            addSolid(*source.level.solid(object), object);
    findFloors();
    joinNeighbours();
    markDoors();
    markZones();
}

/// Calls `visit(column, center)` for each column whose disc may touch the bounds.
void Heightfield::forEachColumnIn(const Bounds& bounds, const auto& visit) const {
    const auto cellAt = [&](Vec3 point) { return m_source.inCells(point) - Vec2{m_origin} - 0.5; };
    const glm::ivec2 first{glm::clamp(glm::ceil(cellAt(bounds.low - m_radius)), 0.0, 1.0 * m_side)};
    const glm::ivec2 last{glm::clamp(glm::floor(cellAt(bounds.high + m_radius)), -1.0, m_side - 1.0)};
    for (glm::ivec2 cell = first; cell.y <= last.y; ++cell.y)
        for (cell.x = first.x; cell.x <= last.x; ++cell.x)
            visit(static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(m_side) +
                      static_cast<std::size_t>(cell.x),
                  (Vec2{m_origin + cell} + 0.5) * m_source.cellSize);
}

void Heightfield::addSolid(const Solid& solid, std::size_t object) {
    // A convex solid is filled from its underside to its top, so its upright faces add nothing.
    const bool isConvex = solid.shape != Shape::Mesh;
    if (isConvex)
        m_solidSpans.resize(m_lowestSpans.size());
    m_facets.clear();
    addFacets(m_facets, solid, object, m_bounds, m_source.agent);
    for (const Facet& facet : m_facets) {
        if (isConvex && facet.isUpright())
            continue;
        forEachColumnIn(facet.bounds(), [&](std::size_t column, Vec2 center) {
            const HeightRange heights = facet.heightsWithin(center, m_radius);
            if (heights.isEmpty())
                return;
            const Span span{heights, facet.isFloor() ? heights.high : -infinity, facet.gradient()};
            isConvex ? m_solidSpans[column].include(span) : addSpan(column, span);
        });
    }
    if (isConvex)
        forEachColumnIn(solid.bounds().grown(heightTolerance), [&](std::size_t column, Vec2 /*center*/) {
            if (!m_solidSpans[column].heights.isEmpty())
                addSpan(column, std::exchange(m_solidSpans[column], {}));
        });
}

void Heightfield::addSpan(std::size_t column, Span span) {
    std::uint32_t below = none;
    std::uint32_t at = m_lowestSpans[column];
    for (; at != none && m_spans[at].heights.high < span.heights.low - heightTolerance; at = m_spans[at].above)
        below = at;
    const auto isMet = [&](std::uint32_t other) {
        return other != none && m_spans[other].heights.low <= span.heights.high + heightTolerance;
    };
    if (isMet(at)) {
        Span& merged = m_spans[at];
        for (merged.include(span); isMet(merged.above); merged.above = m_spans[merged.above].above)
            merged.include(m_spans[merged.above]);
        return;
    }
    span.above = at;
    (below == none ? m_lowestSpans[column] : m_spans[below].above) = static_cast<std::uint32_t>(m_spans.size());
    m_spans.push_back(span);
}

void Heightfield::findFloors() {
    // A door bars no route, but its top is floor wherever there is no other, as when it serves as a bridge.
    for (const Door& door : m_source.doors) {
        if (!door.bounds.overlaps(m_bounds))
            continue;
        const DoorShape shape{m_source.level, door, m_source.agent};
        forEachColumnIn(door.bounds, [&](std::size_t column, Vec2 center) {
            const double top = shape.heightsWithin(center, m_radius).second;
            const Agent& agent = m_source.agent;
            const bool isInTheClear = !isSolidAt(column, {top - agent.height, top - agent.stepHeight});
            if (top > -infinity && isInTheClear)
                addSpan(column, {{top, top}, top});
        });
    }
    m_floors.reserve(2 * m_lowestSpans.size());
    for (std::size_t column = 0; column < m_lowestSpans.size(); ++column) {
        m_firstFloors.push_back(static_cast<std::uint32_t>(m_floors.size()));
        addFloorsOf(column);
    }
    m_firstFloors.push_back(static_cast<std::uint32_t>(m_floors.size()));
}

void Heightfield::addFloorsOf(std::size_t column) {
    const Agent& agent = m_source.agent;
    for (std::uint32_t at = m_lowestSpans[column]; at != none; at = m_spans[at].above) {
        const Span& span = m_spans[at];
        const double knee = span.floor + agent.stepHeight + heightTolerance;
        double clutter = span.heights.high;
        std::uint32_t above = span.above;
        for (; above != none && m_spans[above].floor == -infinity && m_spans[above].heights.high <= knee;
             above = m_spans[above].above)
            clutter = m_spans[above].heights.high;
        const double ceiling = above == none ? infinity : m_spans[above].heights.low;
        if (clutter <= knee && ceiling - span.floor >= agent.height - heightTolerance &&
            m_floors.size() - m_firstFloors.back() < mostFloorsInColumn)
            m_floors.push_back({span.floor, ceiling, clutter, span.gradient});
    }
}

bool Heightfield::canStep(const Floor& from, const Floor& to, std::size_t column, std::size_t direction) {
    const Agent& agent = m_source.agent;
    const double slope = m_source.cellSize * std::max(from.gradient, to.gradient);
    const double rise = std::max(from.clutter - to.height, to.clutter - from.height);
    if (rise > std::max(agent.stepHeight, slope) + heightTolerance ||
        std::min(from.ceiling, to.ceiling) - std::max(from.height, to.height) < agent.height - heightTolerance)
        return false;
    const bool isBare = from.clutter == from.height && to.clutter == to.height;
    if (isBare ? rise + slope <= agent.stepHeight + heightTolerance || rise <= slope + heightTolerance
               : rise <= agent.stepHeight / 2)
        return true;
    // Beside a slope, a step may be higher than the cells on its two sides show. There the body itself is tried.
    const auto side = static_cast<std::size_t>(m_side);
    const Vec2 end = (Vec2{m_origin} + Vec2{column % side, column / side} + 0.5) * m_source.cellSize;
    const Vec2 start = end - Vec2{directions[direction]} * m_source.cellSize;
    constexpr int strides = 6;
    const WorldState& level = m_source.level;
    return from.height < to.height ? m_probe.walk(level, atHeight(start, from.height), end, strides).has_value()
                                   : m_probe.walk(level, atHeight(end, to.height), start, strides).has_value();
}

void Heightfield::joinNeighbours() {
    std::vector<std::uint32_t> ledges;
    const auto side = static_cast<std::size_t>(m_side);
    for (std::size_t row = 0, column = 0; row < side; ++row) {
        for (std::size_t along = 0; along < side; ++along, ++column) {
            for (std::uint32_t index = m_firstFloors[column]; index < m_firstFloors[column + 1]; ++index) {
                const bool west = along > 0 && joinOrFindLedge(index, 0, column - 1);
                const bool south = row + 1 < side && joinOrFindLedge(index, 1, column + side);
                const bool east = along + 1 < side && joinOrFindLedge(index, 2, column + 1);
                const bool north = row > 0 && joinOrFindLedge(index, 3, column - side);
                m_floors[index].isNearLedge = west || south || east || north;
                if (m_floors[index].isNearLedge)
                    ledges.push_back(index);
            }
        }
    }
    spread(std::move(ledges), ledgeMargin - 1, [](Floor& floor) { return !std::exchange(floor.isNearLedge, true); });
}

inline bool Heightfield::joinOrFindLedge(std::uint32_t index, std::size_t direction, std::size_t column) {
    Floor& floor = m_floors[index];
    // The columns to the west and the north have been joined already.
    const bool isSettled = direction == 0 || direction == 3;
    for (std::uint32_t other = m_firstFloors[column]; other < m_firstFloors[column + 1]; ++other)
        if (isSettled ? m_floors[other].neighbours[(direction + 2) % 4] == index
                      : canStep(floor, m_floors[other], column, direction)) {
            floor.neighbours[direction] = other;
            return false;
        }
    return !isSolidAt(column, {floor.height + m_source.agent.stepHeight, floor.height + m_source.agent.height});
}

bool Heightfield::isSolidAt(std::size_t column, const HeightRange& heights) const {
    for (std::uint32_t at = m_lowestSpans[column]; at != none; at = m_spans[at].above)
        if (m_spans[at].heights.overlaps(heights))
            return true;
    return false;
}

void Heightfield::markDoors() {
    for (std::size_t index = 0; index < m_source.doors.size(); ++index) {
        const Door& door = m_source.doors[index];
        if (!door.bounds.overlaps(m_bounds))
            continue;
        const DoorShape shape{m_source.level, door, m_source.agent};
        forEachColumnIn(door.bounds, [&](std::size_t column, Vec2 center) {
            for (std::uint32_t at = m_firstFloors[column]; at < m_firstFloors[column + 1]; ++at)
                if (shape.bars(atHeight(center, m_floors[at].height), m_radius))
                    m_floors[at].area = placeOf(m_source.doorAreas[index]);
        });
    }
}

/// Triggers come after hazards, so a teleporter at the edge of lava can still be entered.
void Heightfield::markZones() {
    for (std::size_t index = 0; index < m_source.zones.size(); ++index) {
        const Zone& zone = m_source.zones[index];
        const Bounds bounds = zone.box.bounds().grown(m_source.cellSize);
        if (!bounds.overlaps(m_bounds))
            continue;
        const auto mark = [&](Floor& floor) {
            const std::uint8_t area = placeOf(m_source.zoneAreas[index]);
            return std::exchange(floor.area, area) != area;
        };
        std::vector<std::uint32_t> inside;
        forEachColumnIn(bounds, [&](std::size_t column, Vec2 center) {
            for (std::uint32_t at = m_firstFloors[column]; at < m_firstFloors[column + 1]; ++at)
                if (zone.holds(m_source.agent, atHeight(center, m_floors[at].height), m_source.cellSize / 2)) {
                    mark(m_floors[at]);
                    inside.push_back(at);
                }
        });
        spread(std::move(inside), zoneMargin, mark);
    }
}

/// One hazard is as good as another to a route, so they share an area. Past the limit, so do areas of another kind.
std::uint8_t Heightfield::placeOf(const NavArea& area) {
    constexpr std::size_t kinds = 4;
    const bool isShared = area.kind == NavArea::Kind::Hazard || m_areas.size() + kinds > mostAreas;
    auto found = std::ranges::find(m_areas, area);
    if (found == m_areas.end() && isShared)
        found = std::ranges::find(m_areas, area.kind, &NavArea::kind);
    if (found == m_areas.end())
        found = m_areas.insert(found, area);
    return static_cast<std::uint8_t>(found - m_areas.begin());
}

/// `mark` returns false for a floor that had the mark already.
void Heightfield::spread(std::vector<std::uint32_t> front, int cells, const auto& mark) {
    for (int ring = 0; ring < cells; ++ring)
        for (const std::uint32_t index : std::exchange(front, {}))
            for (const std::uint32_t neighbour : m_floors[index].neighbours)
                if (neighbour != none && mark(m_floors[neighbour]))
                    front.push_back(neighbour);
}

} // namespace sightline
