#pragma once

#include "core/model/places.h"
#include "core/nav/route.h"
#include "tests/support/runs.h"

namespace sightline::test {

inline SceneObject boxAt(Vec3 position, Vec3 size, double yaw = 0) {
    return {{.position = position, .rotation = {yaw, 0, 0}, .size = size}};
}

/// A ramp that starts 2 m north of the origin, rises to `height` at some degrees, and is level from there.
inline SceneObject rampNorth(double degrees, double height = 3, double width = 100) {
    SceneObject ramp{{.shape = Shape::Hull}};
    for (const double x : {-width / 2, width / 2})
        for (const Vec2 side : {Vec2{0, -2}, Vec2{height, -2 - height / std::tan(glm::radians(degrees))},
                                Vec2{height, -29}, Vec2{0, -29}})
            ramp.points.emplace_back(x, side.x, side.y);
    return ramp;
}

/// The scene "s": a floor of 60 m by 60 m round the origin, with some objects on it. Its player is the character "c".
inline Document yardWith(const Named<SceneObject>& objects = {}, const Character& player = {}) {
    Scene scene{.objects = {{"floor", boxAt({0, -0.5, 0}, {60, 1, 60})}}, .player = "c"};
    for (const auto& [name, object] : objects)
        scene.objects.edit(name) = object;
    return {.characters = {{"c", player}}, .scenes = {{"s", scene}}};
}

inline Scene& sceneOf(Document& document) {
    return document.scenes.edit(0).value;
}

inline MeasuredRoute routeIn(const Document& document, Vec3 from, Vec3 to) {
    return required(measureRoute(document, document.scenes[0].name, {.from = from, .to = to}));
}

/// Returns the kinds of its legs that are not walks, as "drop jump".
inline std::string linksOf(const MeasuredRoute& route) {
    std::vector<std::string_view> names;
    for (const MeasuredRoute::Leg& leg : route.legs)
        if (leg.travel != TravelMode::Walk)
            names.push_back(nameOf(leg.travel));
    return fmt::to_string(fmt::join(names, " "));
}

/// Sends the player, alone, along a route that was found. Returns what went wrong, or nothing if it arrives unhurt
/// within the 5% and 0.3 s that a route promises.
inline std::string brokenPromiseOf(Document document, const MeasuredRoute& route, double tickRate = 60,
                                   const std::shared_ptr<const World>& world = nullptr) {
    Scene& scene = sceneOf(document);
    scene.actors = {{"walker", {.character = scene.player, .position = route.stops.front()}}};
    scene.script = {{.verb = Verb::Move, .actor = "walker", .to = route.stops.back()}};
    scene.duration = route.seconds() * 1.05 + 0.3;
    scene.tickRate = tickRate;
    Simulation run = required(Simulation::start(document, document.scenes[0].name,
                                                {.record = false, .world = world, .validated = &document}));
    while (!run.isFinished())
        run.tick();
    const ActorStatus end = run.actors().front();
    if (glm::distance(end.position, route.end()) < 0.3 &&
        end.health >= walkerOf(document, document.scenes[0].value).health)
        return {};
    const auto text = [](Vec3 point) { return fmt::format("{},{},{}", point.x, point.y, point.z); };
    return fmt::format("from {} to {} at {} Hz, it ended at {} with health {}", text(route.stops.front()),
                       text(route.stops.back()), tickRate, text(end.position), end.health);
}

} // namespace sightline::test
