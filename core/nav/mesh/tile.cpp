#include "core/nav/mesh/tile.h"

#include "core/nav/mesh/heightfield.h"

#include <Recast.h>
#include <RecastAlloc.h>

namespace sightline {

namespace {

/// The cells round a tile that are voxelised with it, so that its neighbours agree about its edge.
constexpr int tileBorder = Heightfield::ledgeMargin + 1;
/// How far a polygon's side may stray from the cells' outline, in cells.
constexpr float outlineError = 1.05F;
constexpr int mostCorners = 12;

template <class T>
T* allocatedByRecast(std::size_t count) {
    void* memory = rcAlloc(sizeof(T) * std::max(count, std::size_t{1}), RC_ALLOC_PERM);
    if (!memory)
        throw std::bad_alloc{};
    return static_cast<T*>(memory);
}

/// Recast needs heights only to tell storeys apart, so they can be coarse.
void fillCompactHeightfield(rcCompactHeightfield& compact, const Heightfield& field, double lowest, double bodyHeight) {
    const std::span<const Heightfield::Floor> floors = field.floors();
    const auto side = static_cast<std::size_t>(field.side());
    compact.width = compact.height = field.side();
    compact.spanCount = static_cast<int>(floors.size());
    compact.cs = compact.ch = 1;
    compact.cells = allocatedByRecast<rcCompactCell>(side * side);
    compact.spans = allocatedByRecast<rcCompactSpan>(floors.size());
    compact.areas = allocatedByRecast<unsigned char>(floors.size());
    const std::array<std::size_t, 4> columnSteps{SIZE_MAX, side, 1, 0 - side}; // They wrap round, to step back.
    const double layer = bodyHeight / 5;
    for (std::size_t column = 0; column < side * side; ++column) {
        const std::uint32_t first = field.firstFloorOf(column);
        const std::uint32_t end = field.firstFloorOf(column + 1);
        compact.cells[column] = {first, end - first};
        for (std::uint32_t index = first; index < end; ++index) {
            const Heightfield::Floor& floor = floors[index];
            unsigned connections = 0;
            for (std::size_t direction = 0; direction < 4; ++direction) {
                const std::uint32_t neighbour = floor.neighbours[direction];
                connections |=
                    (neighbour == Heightfield::none ? RC_NOT_CONNECTED
                                                    : neighbour - field.firstFloorOf(column + columnSteps[direction]))
                    << (6 * direction);
            }
            const auto height = static_cast<unsigned short>(std::min((floor.height - lowest) / layer, 65'000.0));
            compact.spans[index] = {height, 0, connections, 0};
            compact.areas[index] = floor.isNearLedge ? RC_NULL_AREA : static_cast<unsigned char>(floor.area + 1);
        }
    }
}

/// Gives each floor its region, and returns the polygons of those.
std::vector<Tile::Polygon> polygonsOf(rcCompactHeightfield& compact, std::span<const NavArea> areas) {
    rcContext context{false};
    rcContourSet contours;
    rcPolyMesh mesh;
    // Regions of any size are merged, for fewer polygons. Recast's layers would do that too, but they mix areas.
    if (!rcBuildRegionsMonotone(&context, compact, tileBorder, 0, std::numeric_limits<int>::max()) ||
        !rcBuildContours(&context, compact, outlineError, 0, contours, 0))
        throw std::bad_alloc{};
    // Recast would drop these corners so that tiles match, and lose track of regions. Any two tiles can be joined here.
    for (const rcContour& contour : std::span{contours.conts, static_cast<std::size_t>(contours.nconts)})
        for (int corner = 0; corner < contour.nverts; ++corner)
            contour.verts[4 * corner + 3] &= ~RC_BORDER_VERTEX;
    if (contours.nconts > 0 && !rcBuildPolyMesh(&context, contours, mostCorners, mesh))
        throw std::bad_alloc{};

    std::vector<Tile::Polygon> polygons;
    for (std::size_t index = 0; index < static_cast<std::size_t>(mesh.npolys); ++index) {
        const std::span vertices{mesh.polys + index * 2 * mostCorners, mostCorners};
        const std::span neighbours{vertices.data() + mostCorners, mostCorners};
        const auto count = static_cast<std::size_t>(std::ranges::find(vertices, RC_MESH_NULL_IDX) - vertices.begin());
        Tile::Polygon& polygon =
            polygons.emplace_back(Tile::Polygon{{}, mesh.regs[index], areas[mesh.areas[index] - 1]});
        for (std::size_t side = count; side-- > 0;) { // Recast's run the other way round.
            const unsigned short* vertex = mesh.verts + std::size_t{3} * vertices[(side + 1) % count];
            polygon.corners.push_back(
                {{vertex[0], vertex[2]}, neighbours[side] < mesh.npolys ? neighbours[side] : Tile::noNeighbour});
        }
    }
    return polygons;
}

} // namespace

Tile::Tile(const NavSource& source, glm::ivec2 origin) {
    const Heightfield field{source, origin - tileBorder, side + 2 * tileBorder};
    if (field.floors().empty())
        return;
    m_areas = field.areas();
    m_lowest = std::ranges::min(field.floors(), {}, &Heightfield::Floor::height).height;
    rcCompactHeightfield compact;
    fillCompactHeightfield(compact, field, m_lowest, source.agent.height);
    m_polygons = polygonsOf(compact, m_areas);

    m_firstFloors.reserve(side * side + 1);
    m_floors.reserve(field.floors().size());
    for (int row = tileBorder; row < tileBorder + side; ++row) {
        for (int along = tileBorder; along < tileBorder + side; ++along) {
            m_firstFloors.push_back(static_cast<std::uint32_t>(m_floors.size()));
            const rcCompactCell& column = compact.cells[row * field.side() + along];
            for (unsigned index = column.index; index - column.index < column.count; ++index)
                if (const Heightfield::Floor& floor = field.floors()[index]; compact.spans[index].reg != 0)
                    m_floors.push_back(
                        {static_cast<float>(floor.height - m_lowest), compact.spans[index].reg, floor.area});
        }
    }
    m_firstFloors.push_back(static_cast<std::uint32_t>(m_floors.size()));
    m_floors.shrink_to_fit();
}

Tile::Tile(int cells, double height)
    : m_lowest(height), m_floors(1), m_polygons{{.corners = {{{0, 0}}, {{cells, 0}}, {{cells, cells}}, {{0, cells}}}}} {
}

double Tile::heightAt(std::uint16_t region, Vec2 point) const {
    // A polygon strays a little from its region's cells, so the nearest of those may be a ring or two away.
    const glm::ivec2 middle = glm::clamp(glm::ivec2{glm::floor(point)}, 0, side - 1);
    for (int ring = 0; ring < side && !isFlat(); ++ring) {
        const glm::ivec2 low = glm::max(middle - ring, 0);
        const glm::ivec2 high = glm::min(middle + ring, side - 1);
        double nearest = infinity;
        double height = 0;
        for (glm::ivec2 cell = low; cell.y <= high.y; ++cell.y)
            for (cell.x = low.x; cell.x <= high.x; ++cell.x)
                for (const Floor& floor : floorsOf(cell))
                    if (const Vec2 away = Vec2{cell} + 0.5 - point;
                        floor.region == region && glm::dot(away, away) < nearest) {
                        nearest = glm::dot(away, away);
                        height = floor.height;
                    }
        if (nearest < infinity)
            return m_lowest + height;
    }
    return m_lowest;
}

} // namespace sightline
