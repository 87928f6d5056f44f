#include "core/world/bake.h"

#include "core/edit/extrusion.h"
#include "core/edit/grid_edits.h"
#include "core/model/problems.h"
#include "core/world/ground_probe.h"

namespace sightline {
namespace {

class Baker {
public:
    Baker(const Grid& grid, const WorldState& level, const Character& character)
        : m_grid(grid), m_level(level), m_agent(Agent::of(character, 0)), m_probe(m_agent),
          m_floors(static_cast<std::size_t>(grid.width()) * static_cast<std::size_t>(grid.height())) {}

    /// In passes, since a step is tested only between cells that can be stood in.
    void bake(const std::stop_token& stop) {
        forEachCell(stop, [&](Cell cell) { floorOf(cell) = baseIn(cell); });
        m_isOnGrid = std::ranges::max(m_floors) == -infinity;
        if (m_isOnGrid)
            forEachCell(stop, [&](Cell cell) { floorOf(cell) = baseIn(cell); });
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
    /// Returns where the base is after a step from the height `from`, or minus infinity if it cannot stand there.
    double stepTo(Vec2 place, double from) {
        m_probe.moveTo(m_level, atHeight(place, from));
        const double ground = m_grid.origin.y;
        if (m_isOnGrid && m_probe.highestFloor(from + m_agent.stepHeight) < ground)
            return m_probe.touches({from + m_agent.stepHeight, from + m_agent.height}) ? -infinity : ground;
        return m_probe.stepFrom(from).value_or(-infinity);
    }

    /// A cell is floor only if its middle is over some, and not if the body could merely hang on by its rim.
    double baseIn(Cell cell) {
        const Vec3 middle = m_grid.centerOf(cell);
        m_probe.moveTo(m_level, middle);
        const double feet = m_probe.floorUnderMiddle(middle.y + m_agent.stepHeight);
        if (feet < middle.y - m_agent.stepHeight - heightTolerance)
            return m_isOnGrid ? stepTo(planOf(middle), middle.y) : -infinity;
        const Vec3 knee = atHeight(planOf(middle), feet + m_agent.stepHeight);
        return solidAround(m_level, knee) ? -infinity : stepTo(planOf(middle), m_probe.baseOver(feet));
    }

    /// Returns the share of the straight way between two cells that the body gets along.
    double shareWalked(Cell from, Cell to) {
        const Vec2 start = planOf(m_grid.centerOf(from));
        const Vec2 end = planOf(m_grid.centerOf(to));
        const double strides = std::min(std::ceil(glm::distance(start, end) / m_agent.longestStride()), 1000.0);
        double base = floorOf(from);
        for (int stride = 1; stride <= strides; ++stride)
            if (base = stepTo(glm::mix(start, end, stride / strides), base); base == -infinity)
                return (stride - 1) / strides;
        return 1;
    }

    /// Blocks the higher cell of a step that is too high, or the one nearer to a thin wall between the two.
    void testStep(Cell from, Cell step) {
        const Cell to = from + step;
        if (!isFree(from) || !isFree(to) || !isFree({from.x, to.y}) || !isFree({to.x, from.y}))
            return;
        const double share = shareWalked(from, to);
        if (share == 1)
            return;
        const bool isLedge = std::abs(floorOf(from) - floorOf(to)) > m_agent.stepHeight + heightTolerance;
        floorOf((isLedge ? floorOf(from) > floorOf(to) : share < shareWalked(to, from)) ? from : to) = -infinity;
    }

    const Grid& m_grid;
    const WorldState& m_level;
    Agent m_agent;
    GroundProbe m_probe;
    bool m_isOnGrid = false;      ///< No cell has a floor, so the grid itself is the ground.
    std::vector<double> m_floors; ///< By cell, the height of the base. It is minus infinity once the cell is blocked.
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

Grid baked(Grid grid, const WorldState& level, const Character& character, const std::stop_token& stop) {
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
    // Routes lead through doors.
    others.eraseIf([&](const auto& object) { return isOwn(object) || object.value.door; });
    Grid done = baked(grid.value, WorldState{World::reusing(world, others, meshes)}, character, stop);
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

const NamedEntry<Scene>* sceneWalking(const Document& document, const std::string& grid) {
    const auto scene = std::ranges::find_if(
        document.scenes, [&](const auto& each) { return std::ranges::count(each.value.grids, grid) > 0; });
    return scene == document.scenes.end() ? nullptr : &*scene;
}

Document withGridsBakedAgain(const Document& before, Document after, const std::stop_token& stop) {
    for (const NamedEntry<Grid>& grid : Named<Grid>{after.grids}) {
        const NamedEntry<Scene>* scene = grid.value.baked ? sceneWalking(after, grid.name) : nullptr;
        if (!scene)
            continue;
        const Character& character = after.characters.findOrDefault(grid.value.baked->character);
        const NamedEntry<Scene>* was = sceneWalking(before, grid.name);
        const bool isSame = was && was->value.objects == scene->value.objects && before.meshes == after.meshes &&
                            before.grids.findOrDefault(grid.name) == grid.value &&
                            before.characters.findOrDefault(grid.value.baked->character) == character;
        if (isSame || problemStopping(after, {"scenes", scene->name}))
            continue;
        const auto world = std::make_shared<const World>(scene->value.objects, after.meshes);
        after.grids.edit(grid.name) = bakedInScene(grid, world, after.meshes, character, stop);
    }
    return after;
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
    grid.rows = GridSelection::of(grid, box).cells.rows;
    grid.origin += grid.centerOf(box.low) - grid.centerOf(Cell{0});
    grid.routes = {};
    return grid;
}

} // namespace sightline
