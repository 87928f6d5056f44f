#include "core/analysis/playtest/arrival_map.h"

#include "core/analysis/levels/reachable_floor.h"
#include "core/base/text.h"
#include "core/model/sides.h"
#include "core/nav/mesh/arrival_times.h"

#include <fmt/ranges.h>

#include <set>

namespace sightline {
namespace {

using Square = std::array<std::size_t, 4>;

/// Returns each four spots that are neighbours on one floor, in order round the square.
std::vector<Square> squaresOf(const HeatMap& map) {
    const auto cellOf = [&](std::size_t spot) {
        const glm::ivec2 cell{glm::floor(planOf(map.spots[spot].position) / map.cellSize)};
        return std::pair{cell.x, cell.y};
    };
    std::multimap<std::pair<int, int>, std::size_t> byCell;
    for (std::size_t spot = 0; spot < map.spots.size(); ++spot)
        byCell.emplace(cellOf(spot), spot);
    std::vector<Square> squares;
    for (const auto& [cell, spot] : byCell) {
        Square square{spot};
        std::size_t corners = 1;
        for (const glm::ivec2 step : {glm::ivec2{1, 0}, {1, 1}, {0, 1}}) {
            const auto [first, end] = byCell.equal_range({cell.first + step.x, cell.second + step.y});
            const auto near = std::find_if(first, end, [&](const auto& other) {
                return std::abs(map.spots[other.second].position.y - map.spots[square[0]].position.y) <=
                       0.5 + map.cellSize / 2;
            });
            if (near != end)
                square[corners++] = near->second;
        }
        if (corners == square.size())
            squares.push_back(square);
    }
    return squares;
}

/// These are marching squares. Values that leap by more than `steepest` lie on two sides of a wall, and have no
/// contour.
void addContour(const HeatMap& map, const Square& square, std::span<const double> values, double height,
                double steepest, std::vector<std::array<Vec3, 2>>& lines) {
    std::optional<Vec3> open;
    for (std::size_t corner = 0; corner < square.size(); ++corner) {
        const std::size_t from = square[corner];
        const std::size_t to = square[(corner + 1) % square.size()];
        if ((values[from] < height) == (values[to] < height) || !(std::abs(values[to] - values[from]) <= steepest))
            continue;
        const Vec3 point = glm::mix(map.spots[from].position, map.spots[to].position,
                                    (height - values[from]) / (values[to] - values[from]));
        if (open)
            lines.push_back({*std::exchange(open, std::nullopt), point});
        else
            open = point;
    }
}

Result<Named<Marker>> spawnsChosenBy(const HeatMap::Setup& setup) {
    const Named<Marker> all = spawnsOf(setup.run->scene());
    std::vector<std::string> known = spawnTeamsOf(setup.run->scene());
    std::ranges::move(all.names(), std::back_inserter(known));
    for (const std::string& name : setup.sides)
        if (std::ranges::count(known, name) == 0)
            return Error{.cause = "there is no spawn or team " + quote(name) + didYouMean(name, known)};
    if (all.empty())
        return Error{.cause = "arrival needs a spawn to start from"};
    Named<Marker> chosen;
    for (const auto& spawn : all)
        if (setup.sides.empty() || std::ranges::any_of(setup.sides, std::bind_front(isNamedBy, spawn)))
            chosen.push_back(spawn);
    return chosen;
}

/// Returns the two teams of some spawns, or the two spawns if there are only those and they have no team.
std::vector<std::string> twoSidesOf(const Named<Marker>& spawns) {
    std::set<std::string> sides;
    for (const auto& [name, spawn] : spawns)
        sides.insert(spawn.team.empty() ? name : spawn.team);
    return sides.size() == 2 ? std::vector<std::string>{sides.begin(), sides.end()} : std::vector<std::string>{};
}

} // namespace

Status mapArrival(HeatMap& map, const ReachableFloor& reach, const JobContext& job) {
    const auto spawns = spawnsChosenBy(map.setup);
    if (!spawns)
        return spawns.error();
    const NavMesh& mesh = *reach.mesh;
    std::vector<std::optional<Endpoint>> starts;
    for (const auto& [name, spawn] : *spawns)
        starts.push_back(mesh.endpointAt(
            standingPlace(mesh.source().level, mesh.source().agent, spawn.position).value_or(spawn.position)));
    const ArrivalTimes times{mesh, starts, job.part(0, 0.2)};
    map.teams = twoSidesOf(*spawns);
    std::vector<Vec2> bySide(map.spots.size(), Vec2{infinity});
    forEachInParallel(map.spots.size(), job.part(0.2, 1), [&](std::size_t spot) {
        const std::vector<double> seconds = times.to(mesh.endpointAt(map.spots[spot].position)->place);
        for (std::size_t spawn = 0; spawn < seconds.size(); ++spawn) {
            double& least = bySide[spot][!map.teams.empty() && isNamedBy((*spawns)[spawn], map.teams[1]) ? 1 : 0];
            least = std::min(least, seconds[spawn]);
        }
    });

    std::vector<double> seconds;
    std::vector<double> leads;
    for (std::size_t index = 0; FloorSpot spot : std::exchange(map.spots, {})) {
        const Vec2 both = bySide[index++];
        if (spot.value = std::min(both.x, both.y); spot.value == infinity)
            continue;
        map.spots.push_back(spot);
        map.top = std::max(map.top, seconds.emplace_back(spot.value));
        leads.push_back(both.x - both.y);
        if (!map.teams.empty())
            map.firstTeams.push_back(both.y < both.x ? 1 : 0);
    }
    if (map.spots.empty() && !job.stop_requested())
        return Error{.cause = "no floor can be reached from those spawns"};

    constexpr double contours = 8;
    const double steepest = 4 * map.cellSize / mesh.source().agent.speed;
    map.contourStep = roundStep(map.top / contours);
    for (const Square& square : squaresOf(map)) {
        const double highest = seconds[std::ranges::max(square, {}, [&](std::size_t spot) { return seconds[spot]; })];
        addContour(map, square, seconds, std::floor(highest / map.contourStep) * map.contourStep, steepest,
                   map.contours);
        addContour(map, square, leads, 0, 2 * steepest, map.meeting);
    }
    map.title = map.teams.empty()
                    ? "Seconds from " + (spawns->size() == 1 ? (*spawns)[0].name : counted(spawns->size(), "spawn"))
                    : fmt::format("Who is first, {}", fmt::join(map.teams, " or "));
    return success;
}

} // namespace sightline
