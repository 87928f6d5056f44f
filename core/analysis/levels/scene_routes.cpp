#include "core/analysis/levels/scene_routes.h"

#include "core/model/places.h"
#include "core/model/problems.h"
#include "core/model/validate/validated_objects.h"
#include "core/world/world.h"

namespace sightline {
namespace {

std::vector<Marker> hazardsOf(const Scene& scene) {
    std::vector<Marker> hazards;
    for (const auto& [name, marker] : scene.markers)
        if (marker.kind == MarkerKind::Hazard)
            hazards.push_back(marker);
    return hazards;
}

/// Returns whether a walker would find the same ways in both.
bool walksAlike(const RouteAnalysis::Setup& one, const RouteAnalysis::Setup& other) {
    const auto groundOf = [](const RouteAnalysis::Setup& setup) {
        const Document& document = setup.document;
        const Scene& scene = document.scenes.findOrDefault(setup.scene);
        return std::tuple_cat(std::tie(setup.scene, scene.objects, scene.links, scene.grids, scene.gravity,
                                       scene.player, document.characters, document.grids, document.meshes),
                              std::tuple{hazardsOf(scene)});
    };
    return groundOf(one) == groundOf(other);
}

/// Returns the route with a point in place of each name that the scene has.
SceneRoute withPlacesResolved(const RouteAnalysis::Setup& setup, SceneRoute route) {
    const auto resolve = [&](Value& place) {
        if (const auto point = pointOfPlace(setup.document.scenes.findOrDefault(setup.scene), place))
            place = *point;
    };
    resolve(route.from);
    std::ranges::for_each(route.via, resolve);
    resolve(route.to);
    return route;
}

std::optional<Problem> problemStoppingRoutes(const RouteAnalysis::Setup& setup, const RouteAnalysis* earlier) {
    const bool wasValid =
        earlier && std::ranges::any_of(earlier->routes, [](const auto& each) { return each.measured != nullptr; });
    return problemStopping(wasValid && earlier->setup.scene == setup.scene
                               ? withoutValidatedObjects(setup.document, earlier->setup.document)
                               : setup.document,
                           {"scenes", setup.scene});
}

} // namespace

const RouteAnalysis::Entry* RouteAnalysis::find(std::string_view name) const {
    const auto found = std::ranges::find(routes, name, &Entry::name);
    return found == routes.end() ? nullptr : &*found;
}

const MeasuredRoute* RouteAnalysis::findWay(std::string_view name) const {
    const Entry* entry = find(name);
    return entry && entry->measured && entry->measured->isFound() ? entry->measured.get() : nullptr;
}

RouteAnalysis RouteAnalysis::of(const Setup& setup, const RouteAnalysis* earlier, const JobContext& job) {
    RouteAnalysis analysis{setup};
    const Scene& scene = setup.document.scenes.findOrDefault(setup.scene);
    if (scene.routes.empty())
        return analysis;
    const auto problem = problemStoppingRoutes(setup, earlier);
    const auto world = problem ? nullptr : World::reusing(setup.world, scene.objects, setup.document.meshes);
    const bool isSameGround = earlier && walksAlike(setup, earlier->setup);
    for (const auto& [name, route] : scene.routes) {
        Entry& entry = analysis.routes.emplace_back(Entry{name, route});
        const Entry* old = isSameGround ? earlier->find(name) : nullptr;
        const bool logsSearch = name == setup.searched;
        if (problem)
            entry.refusal = problem->cause;
        else if (old && old->measured && (!logsSearch || earlier->setup.searched == name) &&
                 withPlacesResolved(earlier->setup, old->route) == withPlacesResolved(setup, route))
            entry.measured = old->measured;
        else if (auto measured = measureRoute(setup.document, setup.scene, route, {world, logsSearch, job}))
            entry.measured = std::make_shared<MeasuredRoute>(*std::move(measured));
        else
            entry.refusal = measured.error().cause;
        if (job.stop_requested())
            break;
    }
    return analysis;
}

} // namespace sightline
