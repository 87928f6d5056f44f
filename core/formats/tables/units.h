#pragma once

#include "core/model/schema/field_info.h"

#include <optional>

namespace sightline {

/// Returns the number that turns a figure in the unit `name`, such as "ft" or "ms", into one in `unit`. Returns nothing
/// if the name is not that of a unit of the same kind.
std::optional<double> factorToUnit(std::string_view name, Unit unit);

/// A column's title, such as "Reload time (ms)" or "from_ft".
struct ColumnTitle {
    std::string words; ///< In lower case, with nothing between them.
    std::string unit;  ///< It is empty if the title names none.

    static ColumnTitle of(std::string_view title);
    /// It is 1 for a title with no unit, and nothing for one with a unit of another kind.
    [[nodiscard]] std::optional<double> factorTo(Unit wanted) const {
        return unit.empty() ? 1 : factorToUnit(unit, wanted);
    }
};

/// Returns the metres in a title such as "damage_20m", "Damage at 50" or "100 ft".
std::optional<double> distanceInTitle(std::string_view title);

} // namespace sightline
