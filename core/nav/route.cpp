#include "core/nav/route.h"

#include "core/base/text.h"
#include "core/model/limits.h"
#include "core/model/places.h"
#include "core/model/problems.h"
#include "core/nav/mesh_space.h"
#include "core/nav/navigator.h"
#include "core/nav/route_obstacle.h"
#include "core/nav/traversal.h"

#include <numeric>
#include <ranges>

namespace sightline {

namespace {

/// Keeps the ends of some points on a straight walk, and those between at which the floor bends by more than `slack`.
void keepBends(std::span<const Vec3> points, double slack, std::vector<Vec3>& kept) {
    const double length = glm::distance(planOf(points.front()), planOf(points.back()));
    const auto strayOf = [&](Vec3 point) {
        const double share = length > 0 ? glm::distance(planOf(points.front()), planOf(point)) / length : 0;
        return std::abs(point.y - std::lerp(points.front().y, points.back().y, share));
    };
    const auto bend = std::ranges::max_element(points.begin() + 1, points.end() - 1, {}, strayOf);
    if (bend == points.end() - 1 || strayOf(*bend) <= slack)
        return kept.push_back(points.back());
    keepBends({points.begin(), bend + 1}, slack, kept);
    keepBends({bend, points.end()}, slack, kept);
}

double lengthOf(std::span<const Vec3> points) {
    double metres = 0;
    for (std::size_t index = 1; index < points.size(); ++index)
        metres += glm::distance(points[index - 1], points[index]);
    return metres;
}

class RouteMeasurer {
public:
    RouteMeasurer(const Document& document, const std::string& sceneName, const SceneRoute& route,
                  const RouteOptions& options)
        : m_scene(document.scenes.at(sceneName)),
          m_level(World::reusing(options.world, m_scene.objects, document.meshes)),
          m_agent(Agent::of(walkerOf(document, m_scene, route.character), m_scene.gravity)),
          m_navigator(document, m_scene, m_level, options.job), m_space(m_navigator.spaceFor(m_agent)),
          m_owners{m_scene, {"scenes", sceneName}}, m_logsSearch(options.logsSearch), m_findsCause(options.findsCause) {
        if (const std::string& name = walkerNameOf(m_scene, route); !name.empty())
            m_owners.character = {"characters", name};
    }

    Result<MeasuredRoute> measure(std::span<const Vec3> places) {
        m_route = {};
        m_stop = 1;
        for (const Vec3 place : places)
            m_route.stops.push_back(standingPlace(m_level, m_agent, place).value_or(place));
        const std::span<const Vec3> stops = m_scene.grids.empty() ? m_route.stops : places;
        m_at = stops.front();
        if (m_agent.speed <= 0)
            m_route.obstacle = {"this character's speed is 0", m_owners.character / "speed", m_at};
        else if (!m_space.hasFloorUnder(m_at))
            m_route.obstacle = {m_scene.grids.empty() ? "there is no floor under the start"
                                                      : "there is no grid under the start",
                                {},
                                m_at};
        else if (const auto link = triggerAt(m_at))
            takeLink(*link);
        for (std::size_t next = 1; next < stops.size() && m_route.isFound(); ++next) {
            m_stop = next;
            goTo(stops[next], next + 1 == stops.size());
        }
        if (m_route.obstacle)
            m_route.obstacle->stop = m_stop;
        if (const auto refusal = m_navigator.refusal())
            return Error{.place = m_owners.scenePath.text(), .cause = refusal->cause};
        return std::move(m_route);
    }

private:
    [[nodiscard]] std::optional<std::size_t> triggerAt(Vec3 feet) const {
        for (const Zone& zone : m_zones)
            if (zone.kind == Zone::Kind::Trigger && zone.holds(m_agent, feet))
                return zone.index;
        return std::nullopt;
    }

    void takeLink(std::size_t link) {
        const Vec3 to = m_scene.links[link].value.to;
        add(legByLink(m_scene.links, link, m_at, standingPlace(m_level, m_agent, to).value_or(to), m_agent.speed));
    }

    /// Cuts a way short where the body first touches the trigger that it ends in.
    void endAtTrigger(NavPath& way, std::size_t trigger) const {
        while (!way.legs.empty() && way.legs.back().travel == TravelMode::Walk &&
               triggerAt(way.legs.back().from) == trigger)
            way.legs.pop_back();
        if (way.legs.empty() || way.legs.back().travel != TravelMode::Walk)
            return;
        Vec3 outside = way.legs.back().from;
        Vec3 inside = way.legs.back().to;
        for (int halving = 0; halving < 30; ++halving) {
            const Vec3 middle = (outside + inside) / 2.0;
            (triggerAt(middle) == trigger ? inside : outside) = middle;
        }
        way.legs.back() = walkBetween(way.legs.back().from, outside, m_agent.speed);
    }

    void goTo(Vec3 stop, bool isLast) {
        const Vec3 from = m_at;
        NavPath way = m_space.route(from, stop, m_logsSearch ? &m_route.search : nullptr);
        auto* meshSpace = dynamic_cast<MeshSpace*>(&m_space);
        if (!meshSpace)
            addDoorWaits(way, m_level, doorsOf(m_level), m_agent);
        // A start that is too near a wall stands for the nearest place with room.
        if (m_route.legs.empty() && !way.legs.empty() && meshSpace)
            m_route.stops.front() = m_at = way.legs.front().from;
        // A walker is taken as it enters a trigger, so the way to a stop in one ends at its edge, unless a link puts it
        // there.
        const auto lastLink = std::ranges::find_if(way.legs | std::views::reverse, isSceneLink, &PathLeg::travel);
        const auto trigger = way.reachesGoal ? triggerAt(stop) : std::nullopt;
        const bool isTaken = trigger && (lastLink.base() == way.legs.begin() || triggerAt(lastLink->to) != trigger);
        if (isTaken)
            endAtTrigger(way, *trigger);
        std::ranges::for_each(way.legs, [&](const PathLeg& leg) { add(leg); });
        if (isTaken && !isLast) // A via place on a pad or a teleporter asks for that link.
            takeLink(*trigger);
        if (isTaken || (way.reachesGoal && m_space.isSameStorey(m_at, stop)))
            return;
        if (!m_space.hasFloorUnder(stop) && meshSpace)
            m_route.obstacle = {"there is no floor under the goal", {}, stop};
        else if (!m_findsCause)
            m_route.obstacle = {"there is no path", {}, stop};
        else if (meshSpace && meshSpace->mesh())
            m_route.obstacle = obstacleBetween(*meshSpace->mesh(), from, stop, m_owners);
        else
            m_route.obstacle = {"no open cells or links of the scene's grids lead there", m_owners.scenePath / "grids",
                                stop};
    }

    void add(const PathLeg& leg) {
        const bool continuesWalk = leg.travel == TravelMode::Walk && !m_route.legs.empty() &&
                                   m_route.legs.back().travel == TravelMode::Walk && m_route.legs.back().stop == m_stop;
        MeasuredRoute::Leg& measured =
            continuesWalk ? m_route.legs.back()
                          : m_route.legs.emplace_back(MeasuredRoute::Leg{.travel = leg.travel, .stop = m_stop});
        if (!continuesWalk)
            measured.points = {m_at};
        if (leg.travel == TravelMode::Walk) {
            std::vector<Vec3> strides;
            followFloor(m_level, m_agent, m_at, leg.to, [&](Vec3 feet) { strides.push_back(feet); });
            // The body that is tried here does not slide, and so may have missed a ledge that a walker gets onto.
            if (m_scene.grids.empty() && std::abs(strides.back().y - leg.to.y) > m_agent.stepHeight) {
                CharacterController body{m_agent};
                body.placeOnFloor(m_level, leg.to);
                strides.back() = body.feet();
            }
            keepBends(strides, 0.6 * m_agent.stepHeight, measured.points);
        } else if (leg.travel != TravelMode::Door) {
            const std::vector<TimedPoint> path = pathOf(leg, m_level, m_agent);
            for (const TimedPoint& point :
                 path | std::views::drop(leg.travel == TravelMode::Teleporter ? path.size() - 1 : 1))
                measured.points.push_back(point.position);
        }
        if (leg.travel == TravelMode::Door || isSceneLink(leg.travel))
            measured.name = leg.travel == TravelMode::Door ? m_level.nameOf(leg.index) : m_scene.links[leg.index].name;
        measured.metres = leg.travel == TravelMode::Teleporter ? 0 : lengthOf(measured.points);
        measured.seconds += leg.seconds;
        m_at = measured.points.back();
    }

    const Scene& m_scene;
    WorldState m_level;
    Agent m_agent;
    Navigator m_navigator;
    NavSpace& m_space;
    ObstacleOwners m_owners;
    bool m_logsSearch;
    bool m_findsCause;
    std::vector<Zone> m_zones = zonesOf(m_scene);
    MeasuredRoute m_route;
    Vec3 m_at{0};
    std::size_t m_stop = 1; ///< The stop that is being made for.
};

} // namespace

double MeasuredRoute::metres() const {
    return std::transform_reduce(legs.begin(), legs.end(), 0.0, std::plus{}, std::mem_fn(&Leg::metres));
}

double MeasuredRoute::seconds() const {
    return std::transform_reduce(legs.begin(), legs.end(), 0.0, std::plus{}, std::mem_fn(&Leg::seconds));
}

std::vector<Vec3> MeasuredRoute::points() const {
    std::vector<Vec3> all{stops.front()};
    for (const Leg& leg : legs)
        all.insert(all.end(), leg.points.begin() + 1, leg.points.end());
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

Vec3 MeasuredRoute::end() const {
    return legs.empty() ? stops.front() : legs.back().points.back();
}

Result<MeasuredRoute> measureRoute(const Document& document, const std::string& scene, const SceneRoute& route,
                                   const RouteOptions& options) {
    auto measured = measureRoutes(document, scene, {&route, 1}, options);
    return measured ? Result<MeasuredRoute>{std::move(measured->front())} : measured.error();
}

Result<std::vector<MeasuredRoute>> measureRoutes(const Document& document, const std::string& sceneName,
                                                 std::span<const SceneRoute> routes, const RouteOptions& options) {
    if (routes.empty())
        return std::vector<MeasuredRoute>{};
    const Scene* scene = document.scenes.find(sceneName);
    if (!scene)
        return Error{.cause = "there is no scene " + quote(sceneName) + didYouMean(sceneName, document.scenes.names())};
    const std::string& character = walkerNameOf(*scene, routes.front());
    if (!character.empty() && !document.characters.find(character))
        return Error{.cause = "there is no character " + quote(character) +
                              didYouMean(character, document.characters.names())};
    const Path walker{"characters", character};
    if (const auto problem = character.empty() ? std::nullopt : problemStopping(document, walker))
        return problem->toError();
    for (const std::string& grid : scene->grids) {
        if (!document.grids.find(grid))
            return Error{.cause = "there is no grid " + quote(grid) + didYouMean(grid, document.grids.names())};
        if (const auto problem = problemStopping(document, {"grids", grid}))
            return problem->toError();
    }
    RouteMeasurer measurer{document, sceneName, routes.front(), options};
    std::vector<MeasuredRoute> all;
    for (const SceneRoute& route : routes) {
        std::vector<Vec3> places;
        for (const Value& place : placesOf(route)) {
            const auto point = pointOfPlace(*scene, place);
            if (!point)
                return point.error();
            places.push_back(glm::clamp(*point, -limits::coordinate, limits::coordinate));
        }
        auto measured = measurer.measure(places);
        if (!measured)
            return measured.error();
        all.push_back(*std::move(measured));
    }
    return all;
}

} // namespace sightline
