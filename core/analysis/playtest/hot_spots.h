#pragma once

#include "core/analysis/playtest/tally.h"

namespace sightline {

/// Counts by the cell that they are in.
using CellSums = std::map<Tally::Cell, Tally::Sum>;

/// A spot reaches this many cells each way from its middle, which makes it 5 m wide.
inline constexpr int spotReach = 2;
inline constexpr double spotArea = (2 * spotReach + 1) * (2 * spotReach + 1);

/// Calls `visit` with each cell of the spot round one, itself included.
void forEachCellRound(Tally::Cell middle, const auto& visit) {
    for (int x = -spotReach; x <= spotReach; ++x)
        for (int y = -1; y <= 1; ++y)
            for (int z = -spotReach; z <= spotReach; ++z)
                visit(Tally::Cell{middle[0] + x, middle[1] + y, middle[2] + z});
}

/// Returns the sum of the spot round a cell.
inline double totalRound(const CellSums& cells, Tally::Cell middle) {
    double total = 0;
    forEachCellRound(middle, [&](Tally::Cell cell) {
        if (const auto found = cells.find(cell); found != cells.end())
            total += static_cast<double>(found->second.total);
    });
    return total;
}

/// Returns up to `count` spots that share no cell, the fullest first. Each has the moment of its fullest cell.
inline std::vector<Tally::Sum> hotSpots(CellSums cells, std::size_t count) {
    std::vector<Tally::Sum> spots;
    while (spots.size() < count && !cells.empty()) {
        std::pair<double, Tally::Cell> fullest{};
        for (const auto& entry : cells)
            fullest = std::max(fullest, {totalRound(cells, entry.first), entry.first});
        Tally::Sum spot;
        forEachCellRound(fullest.second, [&](Tally::Cell cell) {
            if (const auto taken = cells.extract(cell); taken && taken.mapped().total > spot.total)
                spot = taken.mapped();
        });
        spot.total = static_cast<std::int64_t>(fullest.first);
        spots.push_back(spot);
    }
    return spots;
}

} // namespace sightline
