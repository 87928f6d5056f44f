#pragma once

#include "core/formats/tables/sheet.h"
#include "core/model/schema/field_info.h"

#include <optional>

namespace sightline {

/// What one column of a table says about weapons.
struct ColumnUse {
    enum class Kind : std::uint8_t {
        Ignored,
        Derived, ///< What an export has worked out from the fields. It is passed over with no word.
        Own,     ///< It is kept with each weapon, as one of the designer's own columns.
        Name,    ///< Rows of one name are one weapon's.
        Field,
        ShotsPerSecond,
        SecondsBetweenShots,
        DamageAt,   ///< At one distance.
        BandStart,  ///< The row's damage holds from this distance on.
        PartDamage, ///< On one body part, which gives that part's multiplier.
        PartMultiplier,
        Shot, ///< Orders the rows of a recoil pattern.
        Yaw,
        Pitch,
    };

    Kind kind = Kind::Ignored;
    std::string key; ///< A WeaponField's, a word in the names of body parts, or an own column's title.
    double distance = 0;

    /// Returns the unit in which its figures are used.
    [[nodiscard]] Unit unit() const;
    [[nodiscard]] bool isLeftOut() const { return kind <= Kind::Derived; }
    bool operator==(const ColumnUse&) const = default;
};

struct SheetMapping {
    std::vector<ColumnUse> columns;
    std::string weapon;       ///< For a table that names none.
    bool isPositions = false; ///< Yaw and pitch are where the holes are, and not the kicks between them.
    bool isPitchDown = false;
    double degreesPerUnit = 1;

    [[nodiscard]] std::optional<std::size_t> columnOf(const ColumnUse& use) const;
    [[nodiscard]] bool hasRecoil() const {
        return columnOf({ColumnUse::Kind::Yaw}) || columnOf({ColumnUse::Kind::Pitch});
    }
};

/// Matches a column only if its whole title, its unit and its figures leave no doubt. A pattern that starts at 0, 0 is
/// taken for positions.
SheetMapping guessedMapping(const Sheet& sheet, std::string weapon);

/// Has the column of a title stand for `use`, which is "none", "own" or any title that leaves no doubt, such as "rpm".
Status assignColumn(SheetMapping& mapping, const Sheet& sheet, std::string_view title, std::string_view use);

/// Returns what a title could mean, if it is known to have several meanings, and otherwise an empty text.
std::string doubtAbout(std::string_view title);

} // namespace sightline
