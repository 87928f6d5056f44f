#pragma once

#include "core/model/grid.h"
#include "core/model/problems.h"
#include "core/path/estimate.h"
#include "core/path/search.h"
#include "core/path/unreachable_goal.h"

namespace sightline {

/// Every route of a grid, and the steps of one of them.
struct GridAnalysis {
    struct Setup {
        NamedEntry<Grid> grid;
        std::string steppedRoute;

        bool operator==(const Setup&) const = default;
    };

    Setup setup;
    std::optional<Problem> stoppedBy;               ///< With this there are no results.
    std::shared_ptr<const Search> search;           ///< Null if the grid has no such route.
    std::optional<PathResult> optimum;              ///< Of the stepped route, if its settings can overestimate.
    std::optional<UnreachableGoal> unreachableGoal; ///< If that has a free start and no path.
    std::vector<PathResult> paths;                  ///< By route.
    std::vector<std::shared_ptr<const WalkMap>> maps;

    /// With more routes than this, all but the stepped one get any optimal path, which is far quicker to find.
    /// That is not done if the grid's own search might find a dearer one.
    static constexpr std::size_t mostSearched = 100;
    [[nodiscard]] bool isBatched() const {
        return setup.grid.value.routes.size() > mostSearched && !canOverestimate(setup.grid.value);
    }

    /// `earlier` may be null. Its maps are reused where they still serve.
    static GridAnalysis of(const Setup& setup, const GridAnalysis* earlier = nullptr, const std::stop_token& stop = {});
};

} // namespace sightline
