#include "core/nav/mesh/polygon_mesh.h"

namespace sightline {

/// The stretch of a polygon's side that a polygon of another tile shares.
struct PolygonMesh::Seam {
    Index polygon = 0;
    Index corner = 0; ///< Where the side starts, among the polygon's.
    int offset = 0;   ///< Of the stretch, from that corner.
    Vec2 from{0};
    Vec2 to{0};
    Index neighbour = 0;
};

namespace {

/// A side that lies along the edge of its tile.
struct BorderSide {
    int axis = 0; ///< That it runs along.
    int line = 0;
    int low = 0;
    int high = 0;
    bool runsBack = false;
    PolygonMesh::Index polygon = 0;
    PolygonMesh::Index corner = 0;

    [[nodiscard]] Vec2 pointAt(double along) const { return axis == 0 ? Vec2{along, line} : Vec2{line, along}; }
    auto operator<=>(const BorderSide&) const = default;
};

void addBorderSides(std::vector<BorderSide>& sides, const TileSet::Leaf& leaf, const Tile::Polygon& outline,
                    PolygonMesh::Index polygon) {
    for (PolygonMesh::Index corner = 0; corner < outline.corners.size(); ++corner) {
        const glm::ivec2 from = outline.corners[corner].position;
        const glm::ivec2 to = outline.corners[(corner + 1) % outline.corners.size()].position;
        for (const int axis : {0, 1})
            if (const int line = from[1 - axis]; line == to[1 - axis] && (line == 0 || line == leaf.side) &&
                                                 outline.corners[corner].neighbour == Tile::noNeighbour)
                sides.push_back({axis, leaf.origin[1 - axis] + line, leaf.origin[axis] + std::min(from[axis], to[axis]),
                                 leaf.origin[axis] + std::max(from[axis], to[axis]), to[axis] < from[axis], polygon,
                                 corner});
    }
}

} // namespace

PolygonMesh::PolygonMesh(const NavSource& source, TileSet tiles, const NavWindow& window)
    : m_tiles(std::move(tiles)), m_window(window) {
    for (const TileSet::Leaf& leaf : m_tiles.leaves()) {
        const auto leafIndex = static_cast<Index>(m_firstPolygons.size());
        m_firstPolygons.push_back(static_cast<Index>(m_polygons.size()));
        for (const Tile::Polygon& outline : leaf.tile->polygons()) {
            const bool isTolled = outline.area.kind == NavArea::Kind::Door && source.traveller == Traveller::Walker;
            m_polygons.push_back({.leaf = leafIndex,
                                  .doorCost = isTolled ? source.doorOf(outline.area).seconds / 2 : 0,
                                  .area = outline.area,
                                  .region = outline.region});
        }
    }
    m_firstPolygons.push_back(static_cast<Index>(m_polygons.size()));

    const std::vector<Seam> seams = seamsBetweenTiles(std::max(source.agent.height / 2, source.agent.stepHeight));
    for (Index polygon = 0; polygon < m_polygons.size(); ++polygon)
        addSides(polygon, std::ranges::equal_range(seams, polygon, {}, &Seam::polygon));
    pairSides();
    listPortals();
    findIslands(source.cellSize);
}

/// Floor beside a ledge is not in the mesh, so two that meet at about one height can be stepped between.
std::vector<PolygonMesh::Seam> PolygonMesh::seamsBetweenTiles(double slack) const {
    std::vector<BorderSide> borders;
    for (Index polygon = 0; polygon < m_polygons.size(); ++polygon)
        addBorderSides(borders, m_tiles.leaves()[m_polygons[polygon].leaf], outlineOf(polygon), polygon);
    std::ranges::sort(borders);

    std::vector<Seam> seams;
    const auto addSeam = [&](const BorderSide& side, int low, int high, Index neighbour) {
        seams.push_back({side.polygon, side.corner, side.runsBack ? side.high - high : low - side.low,
                         side.pointAt(side.runsBack ? high : low), side.pointAt(side.runsBack ? low : high),
                         neighbour});
    };
    for (auto side = borders.begin(); side != borders.end(); ++side) {
        for (auto other = std::next(side); other != borders.end() && other->axis == side->axis &&
                                           other->line == side->line && other->low < side->high;
             ++other) {
            const int high = std::min(side->high, other->high);
            const Vec2 middle = side->pointAt(std::floor((other->low + high) / 2.0) + 0.5);
            if (side->runsBack != other->runsBack && other->low < high &&
                std::abs(heightAt({middle, side->polygon}) - heightAt({middle, other->polygon})) <= slack) {
                addSeam(*side, other->low, high, other->polygon);
                addSeam(*other, other->low, high, side->polygon);
            }
        }
    }
    std::ranges::sort(seams, {}, [](const Seam& seam) { return std::tuple{seam.polygon, seam.corner, seam.offset}; });
    return seams;
}

void PolygonMesh::addSides(Index polygon, std::span<const Seam> seams) {
    const auto& corners = outlineOf(polygon).corners;
    const Index leaf = m_polygons[polygon].leaf;
    const glm::ivec2 origin = m_tiles.leaves()[leaf].origin;
    m_polygons[polygon].firstSide = static_cast<Index>(m_sides.size());
    for (Index corner = 0; corner < corners.size(); ++corner) {
        Vec2 from{origin + corners[corner].position};
        const Vec2 to{origin + corners[(corner + 1) % corners.size()].position};
        for (const Seam& seam : std::ranges::equal_range(seams, corner, {}, &Seam::corner)) {
            if (glm::dot(seam.from - from, seam.to - seam.from) > 0)
                m_sides.push_back({from, seam.from});
            m_sides.push_back({seam.from, seam.to, seam.neighbour});
            from = seam.to;
        }
        const std::uint16_t neighbour = corners[corner].neighbour;
        if (from != to)
            m_sides.push_back({from, to, neighbour == Tile::noNeighbour ? none : m_firstPolygons[leaf] + neighbour});
    }
    m_polygons[polygon].endSide = static_cast<Index>(m_sides.size());
}

void PolygonMesh::pairSides() {
    for (Side& side : m_sides) {
        if (side.neighbour == none)
            continue;
        const std::span<const Side> others = sidesOf(side.neighbour);
        const auto twin = std::ranges::find_if(
            others, [&](const Side& other) { return other.from == side.to && other.to == side.from; });
        if (twin == others.end())
            side.neighbour = none;
        else
            side.twin = static_cast<Index>(&*twin - m_sides.data());
    }
}

void PolygonMesh::listPortals() {
    for (Index polygon = 0; polygon < m_polygons.size(); ++polygon) {
        m_firstPortals.push_back(static_cast<Index>(m_portals.size()));
        for (const Side& side : sidesOf(polygon))
            if (isPortal(side))
                m_portals.push_back({side.from, side.to, doorCostBetween(polygon, side.neighbour), side.neighbour});
    }
    m_firstPortals.push_back(static_cast<Index>(m_portals.size()));
}

void PolygonMesh::findIslands(double cellSize) {
    std::vector<bool> isFound(m_polygons.size());
    std::vector<Index> pending;
    for (Index first = 0; first < m_polygons.size(); ++first) {
        if (isFound[first])
            continue;
        Island& island = m_islands.emplace_back();
        isFound[first] = true;
        for (pending = {first}; !pending.empty();) {
            const Index polygon = pending.back();
            pending.pop_back();
            m_polygons[polygon].island = static_cast<Index>(m_islands.size() - 1);
            for (const Side& side : sidesOf(polygon)) {
                const Vec2 corner = sidesOf(polygon).front().from;
                island.area += turnOf(side.from - corner, side.to - corner) * cellSize * cellSize / 2;
                island.reachesWindow = island.reachesWindow || isOnWindow(side);
                if (side.neighbour != none && !isFound[side.neighbour] &&
                    isKeptOutOf(side.neighbour) == isKeptOutOf(first)) {
                    isFound[side.neighbour] = true;
                    pending.push_back(side.neighbour);
                }
            }
        }
    }
}

const Tile::Polygon& PolygonMesh::outlineOf(Index polygon) const {
    const Index leaf = m_polygons[polygon].leaf;
    return m_tiles.leaves()[leaf].tile->polygons()[polygon - m_firstPolygons[leaf]];
}

bool PolygonMesh::isOnWindow(const Side& side) const {
    const Vec2 middle = (side.from + side.to) / 2.0;
    return side.neighbour == none && !m_window.contains({middle - 0.25, middle + 0.25});
}

double PolygonMesh::heightAt(const Place& place) const {
    const Polygon& polygon = m_polygons[place.polygon];
    const TileSet::Leaf& leaf = m_tiles.leaves()[polygon.leaf];
    return leaf.tile->heightAt(polygon.region, place.point - Vec2{leaf.origin});
}

Vec2 PolygonMesh::nearestIn(Index polygon, Vec2 point) const {
    Vec2 nearest = point;
    double least = infinity;
    for (const Side& side : sidesOf(polygon)) {
        if (turnOf(side.to - side.from, point - side.from) > 0)
            continue;
        const Vec2 onSide = nearestOnSegment(point, side.from, side.to);
        if (const double squared = glm::dot(onSide - point, onSide - point); squared < least) {
            least = squared;
            nearest = onSide;
        }
    }
    return nearest;
}

std::vector<PolygonMesh::Place> PolygonMesh::placesNear(Vec2 point, double reach, const HeightRange& heights) const {
    std::vector<Place> places;
    m_tiles.forEachLeafIn(point, reach, [&](std::size_t leaf) {
        for (Index polygon = m_firstPolygons[leaf]; polygon < m_firstPolygons[leaf + 1]; ++polygon)
            if (const Place place{nearestIn(polygon, point), polygon};
                glm::distance(place.point, point) <= reach && heights.contains(heightAt(place)))
                places.push_back(place);
    });
    std::ranges::stable_sort(places, {}, [&](const Place& place) { return glm::distance(place.point, point); });
    return places;
}

std::optional<PolygonMesh::Place> PolygonMesh::placeAt(Vec2 point, const HeightRange& heights) const {
    const TileSet::Leaf* leaf = m_tiles.leafAt(glm::ivec2{glm::floor(point)});
    if (!leaf)
        return std::nullopt;
    const auto isPast = [&](const Side& side) { return turnOf(side.to - side.from, point - side.from) < -1e-7; };
    const auto leafIndex = static_cast<std::size_t>(leaf - m_tiles.leaves().data());
    for (Index polygon = m_firstPolygons[leafIndex]; polygon < m_firstPolygons[leafIndex + 1]; ++polygon)
        if (std::ranges::none_of(sidesOf(polygon), isPast) && heights.contains(heightAt({point, polygon})))
            return Place{point, polygon};
    return std::nullopt;
}

PolygonMesh::Place PolygonMesh::clearOfWalls(Place place) const {
    constexpr double hair = 1e-6;
    const std::span<const Side> sides = sidesOf(place.polygon);
    const auto mayBeBehind = [&](const Side& side) {
        const Vec2 along = side.to - side.from;
        const double inside = turnOf(along, place.point - side.from);
        const bool isExact = inside == 0 && along.x * along.y == 0;
        return !isPortal(side) && inside < hair && !isExact;
    };
    if (std::ranges::none_of(sides, mayBeBehind))
        return place;
    Vec2 middle{0};
    for (const Side& side : sides)
        middle += side.from / static_cast<double>(sides.size());
    place.point = glm::mix(place.point, middle, hair);
    return place;
}

PolygonMesh::Place PolygonMesh::trace(const Place& from, Vec2 to,
                                      const std::function<bool(const Polygon&)>& canEnter) const {
    constexpr double slack = 1e-7;
    const Vec2 way = to - from.point;
    const double margin = slack * glm::length(way);
    Place reached = from;
    for (std::size_t crossed = 0; crossed < m_polygons.size(); ++crossed) {
        // Through a corner the line leaves by either of two sides, and one that leads on is the better.
        const Side* exit = nullptr;
        const auto leadsOn = [&](const Side& side) {
            return side.neighbour != none && canEnter(m_polygons[side.neighbour]);
        };
        for (const Side& side : sidesOf(reached.polygon))
            if (turnOf(way, side.to - side.from) > margin && turnOf(way, side.from - from.point) <= margin &&
                turnOf(way, side.to - from.point) >= -margin && (!exit || !leadsOn(*exit)))
                exit = &side;
        if (!exit)
            break;
        const Vec2 along = exit->to - exit->from;
        const double share = turnOf(exit->from - from.point, along) / turnOf(way, along);
        if (share >= 1 - slack)
            return {to, reached.polygon};
        reached.point = from.point + way * std::max(share, 0.0);
        if (!leadsOn(*exit))
            break;
        reached.polygon = exit->neighbour;
    }
    return reached;
}

} // namespace sightline
