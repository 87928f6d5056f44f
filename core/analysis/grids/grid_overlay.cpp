#include "core/analysis/grids/grid_overlay.h"

#include "core/path/cost_field.h"

#include <bit>

namespace sightline {
namespace {

std::vector<double> costsAround(const WalkMap& map, Cell cell, CostDirection direction, const std::stop_token& stop) {
    return map.isFree(cell) ? costField(map, map.indexOf(cell), direction, stop)
                            : std::vector(map.indexCount(), infinity);
}

/// One sweep from the north-west and one back. The blocked border keeps every neighbour in range.
std::vector<double> clearanceOf(const WalkMap& map) {
    std::vector<double> cells(map.indexCount());
    const auto at = [&](int index) -> double& { return cells[static_cast<std::size_t>(index)]; };
    const auto count = static_cast<int>(cells.size());
    for (int index = 0; index < count; ++index)
        at(index) = map.costAt(index) < infinity ? infinity : 0;
    for (const int way : {1, -1})
        for (int index = way > 0 ? 0 : count - 1; index >= 0 && index < count; index += way)
            for (const Cell behind : {Cell{-1, 0}, Cell{-1, -1}, Cell{0, -1}, Cell{1, -1}})
                if (at(index) > 0)
                    at(index) = std::min(at(index), at(index + way * map.strideOf(behind)) + 1);
    return cells;
}

std::vector<double> trafficOf(const GridAnalysis& analysis, const WalkMap& map) {
    std::vector<double> routes(map.indexCount());
    for (std::size_t route = 0; route < analysis.paths.size(); ++route) {
        const int size = analysis.setup.grid.value.routes[route].value.size;
        std::vector<int> covered;
        for (const Cell cell : analysis.paths[route].cells)
            for (int part = 0; part < size * size; ++part)
                covered.push_back(map.indexOf(cell + Cell{part % size, part / size}));
        std::ranges::sort(covered);
        covered.erase(std::ranges::unique(covered).begin(), covered.end());
        for (const int index : covered)
            ++routes[static_cast<std::size_t>(index)];
    }
    return routes;
}

std::vector<double> overlayValues(const GridAnalysis& analysis, GridOverlay::Kind kind, const std::stop_token& stop) {
    using enum GridOverlay::Kind;
    const WalkMap& map = analysis.search->map();
    const Route& route = analysis.setup.grid.value.routes.at(analysis.setup.steppedRoute);
    if (kind == Clearance)
        return clearanceOf(map);
    if (kind == Traffic)
        return trafficOf(analysis, map);
    if (kind == FlowToGoal)
        return costsAround(map, route.to, CostDirection::ToCell, stop);
    std::vector<double> values = costsAround(map, route.from, CostDirection::FromCell, stop);
    if (kind == FirstThere)
        std::ranges::transform(costsAround(map, route.to, CostDirection::FromCell, stop), values, values.begin(),
                               std::minus{});
    else if (kind == Unreachable)
        std::ranges::transform(values, values.begin(), [](double cost) { return cost < infinity ? 0 : 1; });
    return values;
}

} // namespace

GridOverlay GridOverlay::of(const Setup& setup, const GridOverlay* /*earlier*/, const std::stop_token& stop) {
    GridOverlay overlay{setup, overlayValues(*setup.analysis, setup.kind, stop)};
    for (const double value : overlay.values)
        overlay.most = std::isfinite(value) ? std::max(overlay.most, std::abs(value)) : overlay.most;
    return overlay;
}

std::optional<double> GridOverlay::valueAt(Cell cell) const {
    if (!map().contains(cell))
        return std::nullopt;
    const double value = values[static_cast<std::size_t>(map().indexOf(cell))];
    if (setup.kind == Kind::Traffic)
        return value > 0 ? std::optional{value} : std::nullopt;
    const bool isKnown = setup.kind == Kind::FirstThere ? !std::isnan(value) : value < infinity;
    return isKnown && map().isFree(cell) ? std::optional{value} : std::nullopt;
}

Cell GridOverlay::flowAt(Cell cell) const {
    Cell best{0};
    double least = infinity;
    if (valueAt(cell).value_or(0) == 0)
        return best;
    for (unsigned exits = map().exitsAt(map().indexOf(cell)); exits != 0; exits &= exits - 1) {
        const WalkMap::Move& move = map().moves().at(static_cast<std::size_t>(std::countr_zero(exits)));
        const int next = map().indexOf(cell + move.offset);
        if (const double cost = move.baseCost * map().costAt(next) + values[static_cast<std::size_t>(next)];
            cost < least - tolerance) {
            least = cost;
            best = move.offset;
        }
    }
    return best;
}

} // namespace sightline
