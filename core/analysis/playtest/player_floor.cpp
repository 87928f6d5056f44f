#include "core/analysis/playtest/player_floor.h"

#include "core/base/text.h"
#include "core/model/places.h"
#include "core/model/problems.h"
#include "core/nav/mesh/spot_flood.h"
#include "core/world/weather.h"

#include <set>

namespace sightline {

Result<PlayerFloor> PlayerFloor::of(const Document& document, const std::string& sceneName,
                                    const std::string& character, std::shared_ptr<const World> world,
                                    const JobContext& job) {
    const Scene& scene = document.scenes.findOrDefault(sceneName);
    if (const std::string& name = character.empty() ? scene.player : character; !name.empty()) {
        if (!document.characters.find(name))
            return Error{.cause =
                             "there is no character " + quote(name) + didYouMean(name, document.characters.names())};
        if (const auto problem = problemStopping(document, {"characters", name}))
            return problem->toError();
    }
    const Character& body = walkerOf(document, scene, character);
    world = World::reusing(std::move(world), scene.objects, document.meshes);
    WorldState level{world, document.materials};
    auto reach = ReachableFloor::of(level, scene, Agent::of(body, scene.gravity), job);
    if (!reach)
        return Error{.place = Path{"scenes", sceneName}.text(), .cause = reach.error().cause};
    return PlayerFloor{scene, body, std::move(world), std::move(level), *std::move(reach)};
}

Vec3 PlayerFloor::feetAt(Vec3 point) const {
    return standingPlace(m_level, mesh().source().agent, point).value_or(point);
}

bool PlayerFloor::canReach(Vec3 point) const {
    const auto end = endpointAt(point);
    return end && m_reach.islands[mesh().islandOf(end->place)];
}

bool PlayerFloor::seeEachOther(Vec3 feet, Vec3 otherFeet) const {
    if (feet == otherFeet)
        return true;
    const Ray ray = Ray::between(eyesOver(feet), eyesOver(otherFeet));
    return ray.length <= m_body.sightRange + tolerance && !m_level.firstBlocker(ray, &Material::blocksSight) &&
           std::ranges::none_of(m_scene.weather,
                                [&](const auto& each) { return lostInWeather(each.value, ray).has_value(); });
}

double PlayerFloor::spacingFor(double count) const {
    double area = 0;
    for (std::size_t island = 0; island < m_reach.islands.size(); ++island)
        area += m_reach.islands[island] ? mesh().surface().islands()[island].area : 0;
    return std::max(std::sqrt(area / count), mesh().source().cellSize);
}

std::vector<PlayerFloor::Spot> PlayerFloor::spots(double spacing, const std::vector<bool>& islands) const {
    const PolygonMesh& surface = mesh().surface();
    std::vector<Spot> all;
    for (PolygonMesh::Index polygon = 0; polygon < surface.polygons().size(); ++polygon)
        if (!surface.isKeptOutOf(polygon) &&
            (islands.empty() ? m_reach.islands : islands)[surface.polygons()[polygon].island])
            forEachSpotIn(surface, {{}, polygon}, infinity, spacing / mesh().source().cellSize, [&](Vec2 point) {
                all.push_back({{point, polygon}, mesh().positionOf({point, polygon})});
            });
    return all;
}

std::vector<PlayerFloor::Spot> PlayerFloor::spotsWithLedges(double spacing) const {
    std::vector<Spot> all;
    std::set<std::array<long, 3>> covered;
    const auto offer = [&](const Spot& spot) {
        const Vec3 cell = spot.feet / Vec3{spacing, m_body.height, spacing};
        if (covered.insert({std::lround(cell.x), std::lround(cell.y), std::lround(cell.z)}).second)
            all.push_back(spot);
    };
    std::ranges::for_each(spots(spacing), offer);
    for (const CornerGraph::Node& node : mesh().graph().nodes())
        if (m_reach.islands[mesh().islandOf(node.place)])
            offer({node.place, mesh().positionOf(node.place)});
    return all;
}

std::vector<PlayerFloor::Spot> PlayerFloor::spotsRound(const Spot& spot, double step, double degrees) const {
    constexpr int bearings = 12;
    const auto isOpen = [](const PolygonMesh::Polygon& polygon) { return !polygon.area.isKeptOutOf(); };
    std::vector<Spot> all{spot};
    for (int bearing = 0; bearing < bearings; ++bearing) {
        // Short steps go between the long ones, since a line may need one end to move far less than the other.
        const Vec3 offset =
            directionOf({degrees + 360.0 * bearing / bearings, 0}) * (bearing % 3 == 0 ? step / 4 : step);
        const auto place =
            mesh().surface().trace(spot.place, spot.place.point + mesh().source().inCells(offset), isOpen);
        if (place.point != spot.place.point)
            all.push_back({place, mesh().positionOf(place)});
    }
    return all;
}

std::pair<PlayerFloor::Pair, double> PlayerFloor::refined(Pair pair, double step, double finest,
                                                          const Goal& goal) const {
    constexpr int mostRounds = 40;
    constexpr double turn = 137.5; // Degrees, so that no round tries the bearings of another.
    double best = goal.cost(pair, {goal.weigh(0, pair[0]), goal.weigh(1, pair[1])});
    for (int round = 0; round < mostRounds && step >= finest; ++round) {
        std::array<std::vector<std::pair<Spot, double>>, 2> ends;
        for (std::size_t end = 0; end < ends.size(); ++end)
            for (const Spot& spot : spotsRound(pair[end], step, round * turn))
                ends[end].emplace_back(spot, goal.weigh(end, spot));
        std::vector<std::pair<double, Pair>> better;
        for (const auto& [one, weight] : ends[0])
            for (const auto& [other, otherWeight] : ends[1])
                if (const double cost = goal.cost({one, other}, {weight, otherWeight}); cost < best - tolerance)
                    better.emplace_back(cost, Pair{one, other});
        std::ranges::stable_sort(better, {}, &std::pair<double, Pair>::first);
        const auto found = std::ranges::find_if(
            better, [&](const auto& each) { return seeEachOther(each.second[0].feet, each.second[1].feet); });
        if (found == better.end())
            step /= 2;
        else
            std::tie(best, pair) = *found;
    }
    return {pair, best};
}

} // namespace sightline
