#include "core/formats/tables/arsenal_sheet.h"

#include "core/formats/tables/weapon_cells.h"

#include <fmt/format.h>

namespace sightline {

std::string plainNumber(std::optional<double> number) {
    return number && std::isfinite(*number) ? fmt::to_string(snapped(*number, 1e-6) + 0.0) : "";
}

std::string resultTitle(std::string_view measure, double range, std::string_view target) {
    return fmt::format("{}_{}m{}{}", measure, range, target.empty() ? "" : " on ", target);
}

std::vector<SheetCells> arsenalRows(const Arsenal& shown) {
    Arsenal::Setup bare = shown.setup;
    bare.fitting.clear();
    const Arsenal arsenal = Arsenal::of(bare, &shown);
    std::vector<SheetCells> rows = weaponRows(bare.document);
    const auto addColumn = [&](const std::string& title,
                               const std::function<std::string(const Arsenal::Row&)>& cellOf) {
        rows.front().push_back(title);
        for (std::size_t row = 0; row < arsenal.rows.size(); ++row)
            rows[row + 1].push_back(arsenal.rows[row].stoppedBy ? "" : cellOf(arsenal.rows[row]));
    };
    for (const double range : bare.ranges)
        addColumn(resultTitle("damage", range),
                  [&](const Arsenal::Row& row) { return plainNumber(row.weapon.value.damage.at(range)); });
    addColumn("dps", [](const Arsenal::Row& row) { return plainNumber(row.damagePerSecond); });
    for (std::size_t target = 0; target <= bare.others.size(); ++target) {
        for (std::size_t range = 0; range < bare.ranges.size(); ++range) {
            for (const auto& figure : {std::pair{"shots_to_kill", &Kill::shots}, {"time_to_kill", &Kill::time}})
                addColumn(resultTitle(figure.first, bare.ranges[range], target == 0 ? "" : bare.others[target - 1]),
                          [&](const Arsenal::Row& row) {
                              return plainNumber((target == 0 ? row.kills : row.otherKills[target - 1])[range].*
                                                 figure.second);
                          });
        }
    }
    addColumn("best_at", [&](const Arsenal::Row& row) {
        return arsenal.bestText(static_cast<std::size_t>(&row - arsenal.rows.data()));
    });
    addColumn("shots_change_at", &Arsenal::Row::breakpointsText);
    std::erase_if(rows, [&](const SheetCells& row) {
        return &row != rows.data() && std::ranges::count(bare.hidden, row.front()) > 0;
    });
    return rows;
}

} // namespace sightline
