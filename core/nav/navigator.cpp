#include "core/nav/navigator.h"

#include "core/edit/grid_edits.h"
#include "core/nav/footprint.h"
#include "core/nav/grid_space.h"
#include "core/nav/mesh_space.h"

namespace sightline {
namespace {

/// Whether a way across the cell, east or south, was barred by `was` and is now clear from knee to head. A baked
/// grid also blocks the cells that are within `elbowRoom` of a wall, so the way reaches that far.
bool hasOpened(const WorldState& level, const Solid& was, const Grid& grid, Cell cell, double elbowRoom) {
    const Vec2 reach = glm::max(grid.cellSize * 0.51, elbowRoom);
    return std::ranges::any_of(std::array{Vec3{reach.x, 0, 0}, Vec3{0, 0, reach.y}}, [&](Vec3 across) {
        bool wasBarred = false;
        for (const double height : {0.5, 1.1, 1.7}) {
            const Vec3 middle = grid.centerOf(cell) + worldUp * height;
            const Ray ray = Ray::between(middle - across, middle + across);
            if (level.closestHit(ray))
                return false;
            wasBarred = wasBarred || was.passage(ray);
        }
        return wasBarred;
    });
}

} // namespace

Navigator::Navigator(const Document& document, const Scene& scene, const WorldState& level, JobContext job)
    : m_scene(scene), m_level(level), m_job(std::move(job)) {
    for (const std::string& name : scene.grids)
        m_grids.push_back(document.grids.at(name));
    for (const auto& [name, actor] : scene.actors)
        m_widestRadius = std::max(m_widestRadius, document.characters.findOrDefault(actor.character).radius);
}

NavSpace& Navigator::spaceFor(const Agent& agent) {
    if (const auto known = std::ranges::find(m_spaces, agent, &Space::agent); known != m_spaces.end())
        return *known->space;
    auto made = usesMesh() ? meshSpace(agent, Traveller::Walker)
                           : std::make_unique<GridSpace>(storeysFor(agent, Traveller::Walker), m_level, m_scene, agent,
                                                         Traveller::Walker);
    return *m_spaces.emplace_back(Space{agent, std::move(made)}).space;
}

/// Grids answer where they can. They do not know every wall, storey and ledge, and there the navmesh has its say.
std::optional<double> Navigator::metresForSound(Vec3 from, Vec3 to, const Ray& straight, double distance,
                                                double limit) {
    constexpr Agent sound{.maxDrop = infinity};
    std::optional<double> byGrids;
    bool isOnOneGrid = false;
    if (!usesMesh() && !m_soundGrids)
        m_soundGrids =
            std::make_shared<GridSpace>(storeysFor(sound, Traveller::Sound), m_level, m_scene, sound, Traveller::Sound);
    if (m_soundGrids && m_soundGrids->hasFloorUnder(from) && m_soundGrids->hasFloorUnder(to)) {
        byGrids = m_soundGrids->metresBetween(from, to, limit);
        isOnOneGrid = m_soundGrids->areOnOneGrid(from, to);
        if (isOnOneGrid && (*byGrids == infinity || m_soundGrids->hasWallAt(from, straight, distance)))
            return byGrids;
    }
    if (!m_soundMesh)
        m_soundMesh = meshSpace(sound, Traveller::Sound);
    if (!m_soundMesh->hasFloorUnder(from) || !m_soundMesh->hasFloorUnder(to))
        return byGrids;
    return std::max(m_soundMesh->metresBetween(from, to, limit), isOnOneGrid ? *byGrids : 0);
}

std::vector<Navigator::Opening> Navigator::learnOfBreach(std::size_t object) {
    std::vector<Opening> openings;
    const Solid& was = *m_level.world().solid(object);
    for (std::size_t index = 0; index < m_grids.size(); ++index) {
        Grid& grid = m_grids[index];
        const Named<Terrain> terrains = grid.terrains();
        const Cell first = grid.cellNearest(was.bounds().grown(m_widestRadius).low);
        const Cell last = grid.cellNearest(was.bounds().grown(m_widestRadius).high);
        for (Cell cell = first; cell.y <= last.y; ++cell.y)
            for (cell.x = first.x; cell.x <= last.x; ++cell.x)
                if (const char symbol = grid.symbolAt(cell); terrains.findOrDefault({&symbol, 1}).blocked &&
                                                             hasOpened(m_level, was, grid, cell, m_widestRadius)) {
                    grid = withLine(std::move(grid), cell, cell, {floorSymbol});
                    openings.push_back({index, cell});
                }
    }
    if (m_grids.empty() || !openings.empty())
        forgetSpaces();
    m_refusal = refusal();
    m_soundMesh.reset();
    return openings;
}

void Navigator::followBodies(double time, bool haveMoved) {
    constexpr double secondsApart = 0.5;
    if (haveMoved && m_grids.empty() && (!m_spaces.empty() || m_soundMesh))
        m_bodiesMovedAt = m_bodiesMovedAt.value_or(time);
    if (m_bodiesMovedAt && time >= *m_bodiesMovedAt + secondsApart - tolerance)
        forgetSpaces();
}

std::optional<Error> Navigator::refusal() const {
    for (const Space& each : m_spaces)
        if (auto refusal = each.space->refusal())
            return refusal;
    return m_soundMesh && m_soundMesh->refusal() ? m_soundMesh->refusal() : m_refusal;
}

std::unique_ptr<NavSpace> Navigator::meshSpace(const Agent& agent, Traveller traveller) const {
    return std::make_unique<MeshSpace>(std::make_shared<const NavSource>(m_level, m_scene, agent, traveller), m_job);
}

std::shared_ptr<GridStoreys> Navigator::storeysFor(const Agent& agent, Traveller traveller) {
    const bool isWalker = traveller == Traveller::Walker;
    const std::vector<Zone> zones = isWalker ? zonesOf(m_scene) : std::vector<Zone>{};
    std::vector<int> sizes;
    sizes.reserve(m_grids.size());
    for (const Grid& grid : m_grids)
        sizes.push_back(isWalker ? walkerSizeOn(grid, m_level, agent) : 1);
    std::shared_ptr<GridStoreys>& storeys = m_storeys[{!zones.empty(), sizes}];
    if (!storeys)
        storeys = std::make_shared<GridStoreys>(m_grids, sizes, zones);
    return storeys;
}

void Navigator::forgetSpaces() {
    m_refusal = refusal();
    m_spaces.clear();
    m_soundGrids.reset();
    m_soundMesh.reset();
    m_storeys.clear();
    m_bodiesMovedAt.reset();
    ++m_revision;
}

} // namespace sightline
