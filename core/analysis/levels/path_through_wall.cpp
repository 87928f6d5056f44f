#include "core/analysis/levels/path_through_wall.h"

#include "core/analysis/replay/level_history.h"
#include "core/model/places.h"
#include "core/model/storeys.h"
#include "core/nav/footprint.h"

#include <set>

namespace sightline {
namespace {

/// Seen from above. A link may lead over or through anything.
bool isOnLink(const Scene& scene, Vec3 point) {
    constexpr double slack = 1e-6;
    return std::ranges::any_of(scene.links, [&](const auto& named) {
        const Link& link = named.value;
        return glm::length(level(point - link.from)) + glm::length(level(link.to - point)) <
               glm::length(level(link.to - link.from)) + slack;
    });
}

/// What a walker cannot step onto, on one leg of its way. A leg that climbs is a link or a ramp, and meets no wall.
std::optional<ObjectHit> wallAcross(const Scene& scene, const WorldState& level, const std::set<std::size_t>& ignored,
                                    const Character& body, Vec3 from, Vec3 to) {
    constexpr double overStep = 0.05;
    constexpr double mostLean = 0.3;
    if (from == to || std::abs(to.y - from.y) > body.stepHeight)
        return std::nullopt;
    const Vec3 lift = worldUp * (body.stepHeight + overStep);
    const Ray leg = Ray::between(from + lift, to + lift);
    return level.closestHit(leg, [&](const ObjectHit& hit) {
        return hit.passage.enter > 0 && std::abs(hit.passage.normal.y) < mostLean && !ignored.contains(hit.object) &&
               !level.fieldsOf(hit.object).door && !isOnLink(scene, leg.at(hit.passage.enter));
    });
}

/// Everyone's, in order of time.
std::vector<EventId> plansIn(const Recording& recording) {
    std::vector<EventId> plans;
    for (const ActorStatus& actor : recording.info().actors)
        std::ranges::copy(recording.history<PlanEvent>(actor.name), std::back_inserter(plans));
    std::ranges::sort(plans);
    return plans;
}

std::string walkGridUnder(const SceneRun& run, Vec3 point) {
    const std::string* name = storeyUnder(point, run.scene().grids, [&](const std::string& each) -> const Grid& {
        return run.document.grids.findOrDefault(each);
    });
    return name ? *name : std::string{};
}

} // namespace

std::optional<PathThroughWall> PathThroughWall::in(const SceneRun& run, const std::stop_token& stop) {
    const Recording& recording = run.recording;
    const std::vector<EventId> plans = plansIn(recording);
    if (plans.empty() || run.scene().grids.empty())
        return std::nullopt;
    const WorldState level{run.world};
    std::set<std::size_t> changed;
    for (const WorldState::Change& change : changesBy(run, {recording.info().duration}))
        changed.insert(change.object);
    for (const EventId id : plans) {
        const auto& [walker, points] = *recording[id].as<PlanEvent>();
        for (std::size_t next = 1; next < points.size() && !stop.stop_requested(); ++next)
            if (const Vec3 from = points[next - 1];
                const auto hit = wallAcross(run.scene(), level, changed, run.character(walker), from, points[next]))
                return PathThroughWall{recording.name(walker), run.actor(walker).character, level.nameOf(hit->object),
                                       walkGridUnder(run, from), snapped(from.y, 1e-6)};
    }
    return std::nullopt;
}

std::optional<std::string> objectAcross(const Document& document, const std::string& grid, const WalkMap& map,
                                        std::span<const Cell> cells) {
    for (const auto& [name, scene] : document.scenes) {
        if (std::ranges::count(scene.grids, grid) == 0)
            continue;
        const WorldState level{std::make_shared<const World>(scene.objects, document.meshes)};
        for (std::size_t next = 1; next < cells.size(); ++next)
            if (const auto hit = wallAcross(scene, level, {}, walkerOf(document, scene),
                                            middleOfWalker(map, cells[next - 1]), middleOfWalker(map, cells[next])))
                return level.nameOf(hit->object);
    }
    return std::nullopt;
}

} // namespace sightline
