#include "core/analysis/explain/explain_walk.h"

#include "core/analysis/explain/explain_search.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// With no character who walks, one with the usual speed.
std::vector<Reason> walkingTimes(const Document& document, double metres) {
    constexpr std::size_t mostLines = 6;
    const auto timeAt = [&](const std::string& who, double speed, Path field) {
        return Reason{fmt::format("{} at {} m/s", who, formatNumber(speed)), formatNumber(metres / speed) + " s",
                      Tone::Good, std::move(field)};
    };
    std::vector<Reason> times;
    for (const auto& [name, character] : document.characters)
        if (character.speed > 0 && times.size() < mostLines)
            times.push_back(timeAt(name, character.speed, {"characters", name, "speed"}));
    if (times.empty())
        times.push_back(timeAt("walking", Character{}.speed, {}));
    return times;
}

} // namespace

std::string walkText(const Document& document, const GridAnalysis& analysis) {
    const PathResult& path = analysis.paths.front();
    if (!path.found())
        return fmt::format("no path: {}", path.cause());
    const double metres = path.metres(analysis.setup.grid.value.cellSize);
    const Reason time = walkingTimes(document, metres).front();
    return fmt::format("{} m  ·  {}, {}", formatNumber(metres), time.value, time.text);
}

Explanation explainWalk(const Document& document, const GridAnalysis& analysis) {
    const Grid& grid = analysis.setup.grid.value;
    const Route& route = grid.routes[0].value;
    const PathResult& path = analysis.paths.front();
    const Path field{"grids", analysis.setup.grid.name};
    const std::string ends = fmt::format("from {} to {}", cellText(route.from), cellText(route.to));
    const double straight = glm::distance(grid.centerOf(route.from), grid.centerOf(route.to));
    Explanation why{"No walk " + ends,
                    {{"in a straight line", formatNumber(straight) + " m", Tone::Dim, field / "cell_size"}}};
    if (!path.found()) {
        why.add(path.cause(), Tone::Harm, field);
        return why;
    }
    const double metres = path.metres(grid.cellSize);
    why.title = fmt::format("{} m {}", formatNumber(metres), ends);
    why.add(fmt::format("by the path, in {}", counted(path.cells.size() - 1, "step")),
            "cost " + formatNumber(path.cost), Tone::Plain, field / "costs");
    why.addAll(walkingTimes(document, metres));
    return why;
}

} // namespace sightline
