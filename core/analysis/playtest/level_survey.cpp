#include "core/analysis/playtest/level_survey.h"

#include "core/analysis/playtest/first_contact.h"
#include "core/base/text.h"
#include "core/model/sides.h"

#include <fmt/ranges.h>

#include <set>

namespace sightline {
namespace {

using Islands = std::vector<bool>;

/// Such as "a, b and 3 more".
std::string listText(std::vector<std::string> names) {
    constexpr std::size_t most = 3;
    if (names.size() > most) {
        names[most - 1] = fmt::format("{} more", names.size() - most + 1);
        names.resize(most);
    }
    const std::string last = std::move(names.back());
    names.pop_back();
    return names.empty() ? last : fmt::format("{} and {}", fmt::join(names, ", "), last);
}

/// Returns the spot that is nearest to the middle of them all.
Vec3 middleSpotOf(std::span<const PlayerFloor::Spot> spots) {
    Vec3 middle{0};
    for (const PlayerFloor::Spot& spot : spots)
        middle += spot.feet / static_cast<double>(spots.size());
    return std::ranges::min(spots, {}, [&](const PlayerFloor::Spot& spot) { return glm::distance(spot.feet, middle); })
        .feet;
}

class Surveyor {
public:
    Surveyor(const PlayerFloor& floor, LevelSurvey& survey)
        : m_floor(floor), m_mesh(floor.mesh()), m_scene(floor.scene()), m_spawns(spawnsOf(m_scene)), m_survey(survey) {}

    void findExposedSpawns() {
        std::vector<SpawnPair> pairs = exposedAmong(m_floor, m_spawns, rivalsAmong(m_spawns));
        // Each pair is told once, under the spawn whose mending would clear the most.
        while (!pairs.empty()) {
            std::vector<std::vector<std::string>> seenFrom(m_spawns.size());
            for (const auto& [one, other] : pairs) {
                seenFrom[one].push_back(m_spawns[other].name);
                seenFrom[other].push_back(m_spawns[one].name);
            }
            const auto worst = std::ranges::max_element(seenFrom, {}, &std::vector<std::string>::size);
            const auto index = static_cast<std::size_t>(worst - seenFrom.begin());
            const auto& [name, spawn] = m_spawns[index];
            add({Finding::Kind::ExposedSpawn, fmt::format("{} is in sight of {}", name, listText(*worst)),
                 static_cast<double>(worst->size()), spawn.position, name});
            std::erase_if(pairs, [&](const SpawnPair& pair) { return std::ranges::count(pair, index) > 0; });
        }
    }

    /// Two spawns are together if there is any floor that both can get to.
    void findSpawnsApart() {
        std::vector<Islands> groups;
        std::vector<std::vector<std::size_t>> members;
        for (std::size_t spawn = 0; spawn < m_spawns.size(); ++spawn) {
            const Islands reached = reachedFrom(m_spawns[spawn].value.position);
            const auto group = static_cast<std::size_t>(
                std::ranges::find_if(groups, [&](const Islands& other) { return areaOf(both(reached, other)) > 0; }) -
                groups.begin());
            if (group == groups.size())
                groups.push_back(reached);
            members.resize(groups.size());
            members[group].push_back(spawn);
        }
        std::ranges::stable_sort(members, std::greater{}, &std::vector<std::size_t>::size);
        for (const std::vector<std::size_t>& apart : members | std::views::drop(1))
            add({Finding::Kind::SpawnsApart,
                 fmt::format("No way joins {} to {}", namesText(apart), namesText(members.front())),
                 static_cast<double>(apart.size()), m_spawns[apart.front()].value.position,
                 m_spawns[apart.front()].name});
    }

    void findUnreachablePlaces() {
        const auto check = [&](const std::string& name, Vec3 position, bool isReached) {
            if (!isReached)
                add({Finding::Kind::UnreachablePlace, "Nobody can get to " + name, 0, position, name});
        };
        for (const auto& [name, pickup] : m_scene.pickups)
            check(name, pickup.position, canTake(pickup.position));
        for (const auto& [name, marker] : m_scene.markers)
            if (marker.kind == MarkerKind::Objective)
                check(name, marker.position,
                      m_floor.canReach(marker.position) ||
                          std::ranges::any_of(m_survey.floor, std::bind_front(&Marker::holds, &marker)));
    }

    /// A pit is floor that can be reached from the main floor, and from which that cannot be reached again.
    void findPits() {
        const auto main = mainIsland();
        if (!main)
            return;
        Islands pits = joined(*main, CornerGraph::Direction::From);
        pits = both(pits, inverse(joined(*main, CornerGraph::Direction::To)));
        for (PolygonMesh::Index island = 0; island < pits.size(); ++island) {
            const Islands pit = pits[island] ? both(pits, joined(island, CornerGraph::Direction::From)) : Islands{};
            const auto spots =
                pits[island] ? m_floor.spots(m_mesh.source().agent.radius, pit) : std::vector<PlayerFloor::Spot>{};
            if (spots.empty())
                continue;
            const Vec3 place = middleSpotOf(spots);
            std::vector<std::size_t> spawns;
            for (std::size_t spawn = 0; spawn < m_spawns.size(); ++spawn)
                if (const auto end = m_floor.endpointAt(m_spawns[spawn].value.position);
                    end && pit[m_mesh.islandOf(end->place)])
                    spawns.push_back(spawn);
            add({Finding::Kind::Pit,
                 fmt::format("No way leads back from the {} m² at {}{}", formatNumber(areaOf(pit), 1), placeText(place),
                             spawns.empty() ? "" : ", which has " + namesText(spawns)),
                 areaOf(pit), place});
            pits = both(pits, inverse(pit));
        }
    }

    /// Roofs, the tops of walls and the ground outside are not meant for play. What counts is a room's worth of floor,
    /// beside floor that is reached at about its height, and either indoors or in the midst of the level.
    void findUnreachableFloor() {
        constexpr double leastArea = 12;
        const auto& islands = m_mesh.surface().islands();
        Islands large(islands.size());
        for (std::size_t island = 0; island < islands.size(); ++island)
            large[island] = !m_floor.reach().islands[island] && islands[island].area >= leastArea;
        std::map<PolygonMesh::Index, std::vector<PlayerFloor::Spot>> spots;
        for (const PlayerFloor::Spot& spot : m_floor.spots(m_survey.spacing, large))
            spots[m_mesh.islandOf(spot.place)].push_back(spot);
        for (const auto& [island, own] : spots)
            if (const Vec3 place = middleSpotOf(own); isMeantForPlay(own, place))
                add({Finding::Kind::UnreachableFloor,
                     fmt::format("Nobody can get to the {} m² of floor at {}", formatNumber(islands[island].area, 0),
                                 placeText(place)),
                     islands[island].area, place});
    }

private:
    void add(Finding finding) { m_survey.findings.push_back(std::move(finding)); }

    static Islands both(Islands one, const Islands& other) {
        std::transform(one.begin(), one.end(), other.begin(), one.begin(), std::logical_and{});
        return one;
    }
    static Islands inverse(Islands islands) {
        islands.flip();
        return islands;
    }
    [[nodiscard]] Islands joined(PolygonMesh::Index island, CornerGraph::Direction direction) const {
        return m_mesh.graph().islandsJoined({island}, direction);
    }
    [[nodiscard]] Islands reachedFrom(Vec3 point) const {
        const auto start = m_floor.endpointAt(point);
        return start ? joined(m_mesh.islandOf(start->place), CornerGraph::Direction::From)
                     : Islands(m_mesh.surface().islands().size());
    }
    [[nodiscard]] double areaOf(const Islands& islands) const {
        double area = 0;
        for (std::size_t island = 0; island < islands.size(); ++island)
            area += islands[island] ? m_mesh.surface().islands()[island].area : 0;
        return area;
    }
    [[nodiscard]] std::optional<PolygonMesh::Index> mainIsland() const {
        std::optional<PolygonMesh::Index> main;
        const auto& islands = m_mesh.surface().islands();
        for (PolygonMesh::Index island = 0; island < islands.size(); ++island)
            if (m_floor.reach().islands[island] && (!main || islands[island].area > islands[*main].area))
                main = island;
        return main;
    }
    [[nodiscard]] std::string namesText(std::span<const std::size_t> spawns) const {
        std::vector<std::string> names;
        for (const std::size_t spawn : spawns)
            names.push_back(m_spawns[spawn].name);
        return listText(std::move(names));
    }
    [[nodiscard]] bool canTake(Vec3 pickup) const {
        return m_floor.canReach(pickup) && std::abs(pickup.y - m_floor.feetAt(pickup).y) <= m_floor.body().height;
    }

    [[nodiscard]] bool isMeantForPlay(std::span<const PlayerFloor::Spot> spots, Vec3 middle) const {
        const Agent& agent = m_mesh.source().agent;
        const Bounds own = Bounds::of(spots | std::views::transform(&PlayerFloor::Spot::feet));
        const double reach = 2 + m_survey.spacing;
        const Bounds around{own.low - Vec3{reach, agent.height + agent.stepHeight, reach},
                            own.high + Vec3{reach, agent.stepHeight, reach}};
        Bounds beside;
        for (const Vec3 spot : m_survey.floor)
            if (around.contains(spot))
                beside.include({spot, spot});
        const Bounds all = Bounds::of(m_survey.floor).grown(reach);
        const auto isWithin = [&](Vec3 corner) { return all.contains(atHeight(planOf(corner), all.low.y)); };
        const Vec3 knee = middle + worldUp * agent.stepHeight;
        const bool isIndoors = m_floor.level().closestHit({knee, worldUp, 2.5 * agent.height}).has_value();
        const bool isOverFloor = std::ranges::any_of(m_survey.floor, [&](Vec3 spot) {
            return spot.y < middle.y - agent.height && glm::distance(planOf(spot), planOf(middle)) <= m_survey.spacing;
        });
        return !beside.isEmpty() && (isIndoors || (!isOverFloor && isWithin(own.low) && isWithin(own.high))) &&
               !solidAround(m_floor.level(), knee);
    }

    const PlayerFloor& m_floor;
    const NavMesh& m_mesh;
    const Scene& m_scene;
    Named<Marker> m_spawns;
    LevelSurvey& m_survey;
};

} // namespace

LevelSurvey LevelSurvey::of(const PlayerFloor& floor) {
    constexpr double mostSpots = 20'000;
    const Scene& scene = floor.scene();
    LevelSurvey survey{.spacing = std::ceil(floor.spacingFor(mostSpots))};
    for (const PlayerFloor::Spot& spot : floor.spots(survey.spacing))
        survey.floor.push_back(snapped(spot.feet, 0.01));
    std::set<std::string> weapons;
    for (const auto& [name, actor] : scene.actors)
        weapons.insert(actor.weapons.begin(), actor.weapons.end());
    for (const auto& [name, pickup] : scene.pickups) {
        survey.pickups.push_back({name, pickup.position});
        weapons.insert(pickup.weapon);
    }
    weapons.erase("");
    survey.weapons = {weapons.begin(), weapons.end()};
    for (const auto& [name, marker] : scene.markers) {
        if (marker.kind == MarkerKind::Spawn)
            survey.spawns.push_back({name, marker.position});
        if (marker.isObjectiveZone() && scene.isControlMatch())
            survey.objectives.push_back(Bounds::around(marker.position, Vec3{glm::length(*marker.size) / 2}));
    }

    Surveyor surveyor{floor, survey};
    surveyor.findExposedSpawns();
    // Actors who walk on grids do not go by the navmesh.
    if (scene.grids.empty()) {
        surveyor.findSpawnsApart();
        surveyor.findUnreachablePlaces();
        surveyor.findPits();
        surveyor.findUnreachableFloor();
    }
    return survey;
}

std::string placeText(Vec3 place) {
    return fmt::format("{}, {}, {}", formatNumber(place.x, 0), formatNumber(place.y, 0), formatNumber(place.z, 0));
}

} // namespace sightline
