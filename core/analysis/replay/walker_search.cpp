#include "core/analysis/replay/walker_search.h"

#include "core/model/storeys.h"
#include "core/nav/footprint.h"

namespace sightline {

std::optional<WalkerSearch> WalkerSearch::of(const SceneRun& run, const Event& plan) {
    auto search = along(run.document, run.scene(), plan.as<PlanEvent>()->points);
    if (!search)
        return std::nullopt;
    const Grid& grid = run.document.grids.at(search->grid);
    const Agent body = Agent::of(run.character(plan.as<PlanEvent>()->actor), run.scene().gravity);
    Route& route = search->route;
    route.size = walkerSizeOn(grid, WorldState{run.world}, body);
    if (route.size > 1) {
        const WalkMap map{grid, route.size};
        route.from = cellOfWalker(map, plan.as<PlanEvent>()->points.front());
        route.to = cellOfWalker(map, search->end);
    }
    for (const EventId id : run.recording.history<OpeningEvent>(run.recording.idOf(search->grid)))
        if (id < run.recording.idOf(plan))
            search->opened.push_back(run.recording[id].as<OpeningEvent>()->cell);
    return search;
}

std::optional<WalkerSearch> WalkerSearch::along(const Document& document, const Scene& scene,
                                                std::span<const Vec3> points) {
    const auto gridOf = [&](const std::string& name) -> const Grid& { return document.grids.findOrDefault(name); };
    const std::string* name = storeyUnder(points.front(), scene.grids, gridOf);
    if (!name || !document.grids.find(*name))
        return std::nullopt;
    // Of a way that takes links, the stretch up to the first.
    const auto isLinkEnd = [&](Vec3 point) {
        return std::ranges::any_of(
            scene.links, [&](const auto& link) { return link.value.from == point || link.value.to == point; });
    };
    const Vec3 end = *std::find_if(points.begin() + 1, points.end() - 1, isLinkEnd);
    return WalkerSearch{
        *name, {.from = gridOf(*name).cellNearest(points.front()), .to = gridOf(*name).cellNearest(end)}, end};
}

} // namespace sightline
