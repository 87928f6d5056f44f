#include "core/nav/navigator.h"

#include "core/edit/grid_edits.h"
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

NavSpace& Navigator::spaceForSound() {
    return space({.maxDrop = infinity}, Traveller::Sound);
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
    return openings;
}

void Navigator::followBodies(double time, bool haveMoved) {
    constexpr double secondsApart = 0.5;
    if (haveMoved && m_grids.empty() && !m_spaces.empty())
        m_bodiesMovedAt = m_bodiesMovedAt.value_or(time);
    if (m_bodiesMovedAt && time >= *m_bodiesMovedAt + secondsApart - tolerance)
        forgetSpaces();
}

std::optional<Error> Navigator::refusal() const {
    for (const Space& each : m_spaces)
        if (auto refusal = each.space->refusal())
            return refusal;
    return m_refusal;
}

NavSpace& Navigator::space(const Agent& agent, Traveller traveller) {
    for (const Space& each : m_spaces)
        if (each.agent == agent && each.traveller == traveller)
            return *each.space;
    std::unique_ptr<NavSpace> made;
    if (m_grids.empty())
        made =
            std::make_unique<MeshSpace>(std::make_shared<const NavSource>(m_level, m_scene, agent, traveller), m_job);
    else
        made = std::make_unique<GridSpace>(storeysFor(traveller), m_level, m_scene, agent, traveller);
    return *m_spaces.emplace_back(Space{agent, traveller, std::move(made)}).space;
}

std::shared_ptr<GridStoreys> Navigator::storeysFor(Traveller traveller) {
    const std::vector<Zone> zones = zonesOf(m_scene);
    const bool avoidsZones = traveller == Traveller::Walker && !zones.empty();
    std::shared_ptr<GridStoreys>& storeys = m_storeys[avoidsZones ? 1 : 0];
    if (!storeys)
        storeys = std::make_shared<GridStoreys>(m_grids, avoidsZones ? zones : std::span<const Zone>{});
    return storeys;
}

void Navigator::forgetSpaces() {
    m_refusal = refusal();
    m_spaces.clear();
    m_storeys = {};
    m_bodiesMovedAt.reset();
    ++m_revision;
}

} // namespace sightline
