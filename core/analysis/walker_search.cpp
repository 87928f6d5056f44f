#include "core/analysis/walker_search.h"

#include "core/model/storeys.h"

#include <algorithm>

namespace sightline {

std::optional<WalkerSearch> WalkerSearch::of(const SceneRun& run, const Event& plan) {
    const std::vector<Vec3>& points = plan.as<PlanEvent>()->points;
    const auto gridOf = [&](const std::string& name) -> const Grid& { return run.document.grids.at(name); };
    const std::string* name = storeyUnder(points.front(), run.scene().grids, gridOf);
    if (!name)
        return std::nullopt;
    // Of a way that takes links, the stretch up to the first.
    const auto isLinkEnd = [&](Vec3 point) {
        return std::ranges::any_of(
            run.scene().links, [&](const auto& link) { return link.value.from == point || link.value.to == point; });
    };
    const Vec3 end = *std::find_if(points.begin() + 1, points.end() - 1, isLinkEnd);
    WalkerSearch search{*name,
                        {.from = gridOf(*name).cellNearest(points.front()), .to = gridOf(*name).cellNearest(end)}};
    for (const EventId id : run.recording.history<OpeningEvent>(run.recording.idOf(*name)))
        if (id < run.recording.idOf(plan))
            search.opened.push_back(run.recording[id].as<OpeningEvent>()->cell);
    return search;
}

} // namespace sightline
