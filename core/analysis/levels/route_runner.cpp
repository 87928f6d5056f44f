#include "core/analysis/levels/route_runner.h"

#include "core/edit/scene_edits.h"
#include "core/model/limits.h"
#include "core/model/things/thing_names.h"
#include "core/model/things/unique_names.h"

namespace sightline {
namespace {

/// Runners are allies, so that one that has arrived makes way for the next.
constexpr const char* runnersTeam = "runners";

/// Returns the seconds at which the walker sets out for each stop after the first.
std::vector<double> departuresOf(const MeasuredRoute& measured) {
    std::vector<double> departures(measured.stops.size() - 1);
    for (const MeasuredRoute::Leg& leg : measured.legs)
        for (double& later : std::span{departures}.subspan(leg.stop))
            later += leg.seconds;
    return departures;
}

} // namespace

std::string runnerOf(const Scene& scene, const NamedEntry<SceneRoute>& route) {
    const std::string* start = route.value.from.text();
    if (const Actor* actor = start ? scene.actors.find(*start) : nullptr;
        actor && actor->machine.empty() && actor->character == walkerNameOf(scene, route.value))
        return *start;
    std::unordered_set<std::string> taken;
    forEachSharedName({.scenes = {{"scene", scene}}}, "scene", [&](const ThingKindInfo& info, const std::string& name) {
        if (info.kind != ThingKind::Actor || scene.actors.at(name).team != runnersTeam)
            taken.insert(name);
    });
    return UniqueNames{std::move(taken)}.give(route.name + " runner");
}

Document withRouteRun(Document document, const std::string& sceneName, const NamedEntry<SceneRoute>& route,
                      const MeasuredRoute& measured) {
    constexpr double spareShare = 1.05;
    constexpr double spareSeconds = 1;
    Scene& scene = document.scenes.edit(sceneName);
    const std::string name = runnerOf(scene, route);
    if (route.value.from != Value{name}) {
        Actor& runner = scene.actors.edit(name);
        runner.character = walkerNameOf(scene, route.value);
        runner.position = snapped(measured.stops.front(), 1e-4);
        runner.team = runnersTeam;
        if (const std::vector<Vec3> points = measured.points(); points.size() > 1)
            runner.yaw = snapped(lookAlong(points[1] - points[0]).x, 1);
    }
    const double needed = std::ceil(measured.seconds() * spareShare + spareSeconds);
    scene.duration = std::max(scene.duration, std::min<double>(needed, limits::duration));
    scene.script.eraseIf([&](const Action& action) {
        return action.actor == name &&
               (action.verb == Verb::Move || (action.verb == Verb::Teleport && action.time == 0));
    });
    // A match would start it at a spawn.
    if (const Action start{.verb = Verb::Teleport, .actor = name, .to = snapped(measured.stops.front(), 1e-4)};
        scene.match)
        document = withActions(std::move(document), sceneName, {start}).document;
    for (std::size_t stop = 0; const double departure : departuresOf(measured)) {
        const Action move{.time = snapped(departure, 0.001),
                          .verb = Verb::Move,
                          .actor = name,
                          .to = snapped(measured.stops[++stop], 1e-4)};
        document = withActions(std::move(document), sceneName, {move}).document;
    }
    return document;
}

std::optional<double> arrivalTime(const SceneRun& run, const std::string& actor, const MeasuredRoute& measured) {
    constexpr double onTheSpot = 0.5;
    const Actor* runner = run.scene().actors.find(actor);
    if (!runner || glm::distance(runner->position, measured.stops.front()) > onTheSpot)
        return std::nullopt;
    const Track& track = run.recording.trackOf(run.recording.idOf(actor));
    if (track.empty() || glm::distance(track.back().position, measured.stops.back()) > onTheSpot)
        return std::nullopt;
    const auto moving = std::find_if(track.rbegin(), track.rend(), [&](const Pose& pose) {
        return glm::distance(pose.position, track.back().position) > 0.01;
    });
    return moving.base()->time;
}

} // namespace sightline
