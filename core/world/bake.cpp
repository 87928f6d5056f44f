#include "core/world/bake.h"

#include "core/model/edits/extrusion.h"
#include "core/model/edits/grid_edits.h"

namespace sightline {
namespace {

class Baker {
public:
    Baker(const Grid& grid, const Level& level, const Character& body)
        : m_grid(grid), m_level(level), m_body(body), m_radius(body.radius * 0.999), // An exact fit is a fit.
          m_floors(static_cast<std::size_t>(grid.width()) * static_cast<std::size_t>(grid.height())) {}

    /// In passes, since a step is tested only between cells that can be stood in.
    void bake(const std::stop_token& stop) {
        const auto standOn = [&](const auto& heightUnder) {
            forEachCell(stop, [&](Cell cell) {
                floorOf(cell) = heightUnder(m_grid.centerOf(cell)).value_or(-infinity);
                if (floorOf(cell) > -infinity && !hasHeadroom(cell))
                    floorOf(cell) = -infinity;
            });
        };
        standOn([&](Vec3 feet) { return floorUnder(m_level, m_body, feet); });
        if (std::ranges::max(m_floors) == -infinity)
            standOn([](Vec3 feet) { return std::optional{feet.y}; });
        const double lowest = m_grid.origin.y - m_body.stepHeight - tolerance;
        std::ranges::replace_if(
            m_floors, [&](double floor) { return floor < lowest; }, -infinity);
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{-1, 1}})
            forEachCell(stop, [&](Cell cell) { testStep(cell, step); });
    }

    [[nodiscard]] bool isFree(Cell cell) { return m_grid.contains(cell) && floorOf(cell) > -infinity; }

private:
    void forEachCell(const std::stop_token& stop, const auto& visit) const {
        for (Cell cell{0}; cell.y < m_grid.height() && !stop.stop_requested(); ++cell.y)
            for (cell.x = 0; cell.x < m_grid.width(); ++cell.x)
                visit(cell);
    }

    double& floorOf(Cell cell) {
        return m_floors[static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(m_grid.width()) +
                        static_cast<std::size_t>(cell.x)];
    }
    Vec3 above(Cell cell, double height) { return level(m_grid.centerOf(cell)) + worldUp * (floorOf(cell) + height); }

    bool hasHeadroom(Cell cell) {
        const auto [bottom, top] = ballHeightsOf(m_body);
        bool fits = !m_level.closestHit(Ray::between(above(cell, bottom), above(cell, top)));
        forEachTouch(m_level, m_body, above(cell, 0),
                     [&](const SurfacePoint& surface) { fits = fits && surface.distance > m_radius; });
        return fits;
    }

    /// Blocks the higher cell of a step that is too high, or the one nearer to a thin wall between the two.
    void testStep(Cell from, Cell step) {
        const Cell to = from + step;
        if (!isFree(from) || !isFree(to) || !isFree({from.x, to.y}) || !isFree({to.x, from.y}))
            return;
        if (std::abs(floorOf(from) - floorOf(to)) > m_body.stepHeight + tolerance) {
            floorOf(floorOf(from) > floorOf(to) ? from : to) = -infinity;
            return;
        }
        const auto [bottom, top] = ballHeightsOf(m_body);
        const double raised = std::max(floorOf(from), floorOf(to));
        for (const double height : {bottom, (bottom + top) / 2, top}) {
            const Vec3 lift = worldUp * (raised + height - m_grid.origin.y);
            const Ray way = Ray::between(m_grid.centerOf(from) + lift, m_grid.centerOf(to) + lift);
            if (const auto hit = m_level.closestHit(way, {}, m_radius)) {
                floorOf(hit->distance() + m_radius < way.length / 2 ? from : to) = -infinity;
                return;
            }
        }
    }

    const Grid& m_grid;
    const Level& m_level;
    const Character& m_body;
    double m_radius;
    std::vector<double> m_floors; ///< By cell. Minus infinity once it is blocked.
};

} // namespace

Grid gridOver(const World& world, double height) {
    constexpr double mostCells = 512;
    const Bounds bounds = world.bounds().isEmpty() ? Bounds::around(Vec3{0}, Vec3{8}) : world.bounds();
    const double side = std::max(bounds.half().x, bounds.half().z) * 2;
    const double cell = std::max(std::exp2(std::ceil(std::log2(side / mostCells))), 0.5);
    const Vec3 low = glm::floor(bounds.low / cell + tolerance);
    const Vec3 cells = glm::max(glm::ceil(bounds.high / cell - tolerance) - low, 1.0);
    return resized({.cellSize = Vec2{cell}, .origin = {low.x * cell, height, low.z * cell}},
                   Cell{Vec2{cells.x, cells.z}});
}

Grid baked(Grid grid, const Level& level, const Character& character, const std::stop_token& stop) {
    const Grid before = grid;
    Baker baker{before, level, character};
    baker.bake(stop);
    for (Cell cell{0}; cell.y < grid.height(); ++cell.y) {
        std::string row;
        for (cell.x = 0; cell.x < grid.width(); ++cell.x)
            row += !baker.isFree(cell)                 ? wallSymbol
                   : grid.symbolAt(cell) == wallSymbol ? floorSymbol
                                                       : grid.symbolAt(cell);
        if (const auto y = static_cast<std::size_t>(cell.y); row != grid.rows[y])
            grid.rows.edit(y) = std::move(row);
    }
    return grid;
}

Grid bakedInScene(const NamedEntry<Grid>& grid, const std::shared_ptr<const World>& world, const MeshFiles& meshes,
                  const Character& character, const std::stop_token& stop) {
    const auto isOwn = [group = wallGroupOf(grid.name)](const auto& object) { return object.value.group == group; };
    Named<SceneObject> others = world->objects();
    others.eraseIf(isOwn);
    Grid done = baked(grid.value, Level{World::reusing(world, others, meshes)}, character, stop);
    const Named<Terrain> terrains = grid.value.terrains();
    for (std::size_t object = 0; object < world->objects().size(); ++object) {
        const Solid* wall = isOwn(world->objects()[object]) ? world->solid(object) : nullptr;
        const CellBox box = wall ? CellBox{done.cellNearest(wall->bounds().low), done.cellNearest(wall->bounds().high)}
                                 : CellBox{Cell{0}, Cell{-1}};
        for (Cell cell = box.low; cell.y <= box.high.y; ++cell.y)
            for (cell.x = box.low.x; cell.x <= box.high.x; ++cell.x)
                if (const char old = grid.value.symbolAt(cell);
                    wall->passage({done.centerOf(cell), worldUp, character.height}))
                    done.rows.edit(static_cast<std::size_t>(cell.y))[static_cast<std::size_t>(cell.x)] =
                        terrains.findOrDefault({&old, 1}).blocked ? old : wallSymbol;
    }
    return done;
}

Grid croppedToFloor(Grid grid) {
    CellBox box{grid.size(), Cell{-1}};
    for (int y = 0; const std::string& row : grid.rows) {
        if (const std::size_t first = row.find_first_not_of(wallSymbol); first != std::string::npos)
            box = {glm::min(box.low, Cell{first, y}), glm::max(box.high, Cell{row.find_last_not_of(wallSymbol), y})};
        ++y;
    }
    if (box.high.x < 0)
        return grid;
    box = {glm::max(box.low - 1, 0), glm::min(box.high + 1, grid.size() - 1)};
    grid.rows = Cutting::of(grid, box).cells.rows;
    grid.origin += grid.centerOf(box.low) - grid.centerOf(Cell{0});
    grid.routes = {};
    return grid;
}

} // namespace sightline
