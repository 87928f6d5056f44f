#pragma once

#include "core/analysis/grids/grid_analysis.h"

namespace sightline {

/// A figure for every cell of a grid, for the walker and the ends of the stepped route.
struct GridOverlay {
    enum class Kind : std::uint8_t {
        CostFromStart,
        FirstThere, ///< The cost from the goal, less that from the start.
        FlowToGoal,
        Unreachable, ///< 1 where the walker cannot get from the start.
        Clearance,   ///< The cells to the nearest that it cannot enter, counting a diagonal as one.
        Traffic      ///< How many routes pass.
    };

    struct Setup {
        std::shared_ptr<const GridAnalysis> analysis; ///< It must have a search.
        Kind kind{};
        bool operator==(const Setup&) const = default;
    };

    Setup setup;
    std::vector<double> values; ///< By the map's index.
    double most = 0;            ///< The largest finite one, whatever its sign.

    static GridOverlay of(const Setup& setup, const GridOverlay* earlier = nullptr, const std::stop_token& stop = {});

    [[nodiscard]] const WalkMap& map() const { return setup.analysis->search->map(); }
    /// None for a cell that has no figure.
    [[nodiscard]] std::optional<double> valueAt(Cell cell) const;
    /// For FlowToGoal: the first step of an optimal path from a cell, or zero.
    [[nodiscard]] Cell flowAt(Cell cell) const;
};

} // namespace sightline
