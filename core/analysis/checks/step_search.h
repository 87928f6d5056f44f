#pragma once

#include "core/base/math.h"

#include <functional>
#include <span>
#include <vector>

namespace sightline {

/// A search among whole steps, for measures that move in jumps and so have no slope to follow.
///
/// It scans along one field at a time, and when that gets no further, starts again from a point nearby. The same
/// costs always give the same result.
struct StepSearch {
    using Point = std::vector<int>; ///< A step of each field, counted from 0.

    struct Cost {
        double miss = 0; ///< It is 0 where every check passes.
        int edges = 0;   ///< The changed fields that are on the edge of a breakpoint.
        double change = 0;

        auto operator<=>(const Cost&) const = default;
    };

    Point counts; ///< Of each field's steps.
    Point start;
    /// It is given many points at once, so that it can use every core.
    std::function<std::vector<Cost>(std::span<const Point>)> costsOf;
    std::function<bool()> isSpent;

    /// Returns the point of least cost that it finds. With `takesAny`, the first with no miss will do.
    [[nodiscard]] std::pair<Point, Cost> run(bool takesAny = false) const;
};

} // namespace sightline
