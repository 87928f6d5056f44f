#include "core/analysis/checks/step_search.h"

#include "core/base/random.h"

#include <algorithm>
#include <set>

namespace sightline {
namespace {

using Point = StepSearch::Point;
using Tried = std::pair<Point, StepSearch::Cost>;

/// Returns steps that are dense near the present one and near the start, and sparse over the whole field.
std::set<int> stepsToTry(int count, int present, int start) {
    constexpr int across = 12;
    std::set<int> steps{start};
    for (int piece = 0; piece <= across; ++piece)
        steps.insert(static_cast<int>(std::int64_t{count - 1} * piece / across));
    for (int offset = 1; offset < count; offset += (offset + 1) / 2)
        steps.insert({std::max(present - offset, 0), std::min(present + offset, count - 1)});
    steps.erase(present);
    return steps;
}

/// Takes the best move of any one field, until none helps. `held` is a field that does not move.
Tried descended(const StepSearch& search, Point from, std::optional<std::size_t> held = {}) {
    Tried best{from, search.costsOf({&from, 1}).front()};
    while (!search.isSpent()) {
        std::vector<Point> moves;
        for (std::size_t field = 0; field < from.size(); ++field)
            for (const int step : field == held
                                      ? std::set<int>{}
                                      : stepsToTry(search.counts[field], best.first[field], search.start[field]))
                moves.emplace_back(best.first)[field] = step;
        const std::vector<StepSearch::Cost> costs = search.costsOf(moves);
        const auto least = std::ranges::min_element(costs);
        if (least == costs.end() || *least >= best.second)
            break;
        best = {moves[static_cast<std::size_t>(least - costs.begin())], *least};
    }
    return best;
}

} // namespace

Tried StepSearch::run(bool takesAny) const {
    Tried best = descended(*this, start);
    RandomStream dice{1, "tuning", "restarts"};
    const std::size_t fields = start.size();
    const auto patience = [&] { return fields == 1 ? 4 : (best.second.miss > 0 ? 40 : 12) * fields; };
    const auto isDone = [&] { return best.second.miss == 0 && (takesAny || best.first == start); };
    for (std::size_t fruitless = 0; fruitless < patience() && !isDone() && !isSpent(); ++fruitless) {
        // One field is moved and held, so that the others make up for it. That crosses the ridges between two fields.
        Point from = best.first;
        const std::size_t held = fruitless % fields;
        const bool backsOff = best.second.miss == 0 && fruitless < 3 * fields;
        from[held] = backsOff ? start[held] + (from[held] - start[held]) * static_cast<int>(fruitless / fields) / 3
                              : dice.below(counts[held]);
        for (std::size_t field = 0; field < fields && !backsOff; ++field)
            if (field != held && dice.unit() < 0.5)
                from[field] = dice.unit() < 0.6 ? start[field] : dice.below(counts[field]);
        if (Tried tried = descended(*this, descended(*this, from, held).first); tried.second < best.second) {
            best = std::move(tried);
            fruitless = SIZE_MAX; // It counts on from 0.
        }
    }
    return best;
}

} // namespace sightline
