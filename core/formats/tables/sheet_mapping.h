#pragma once

#include "core/formats/tables/sheet.h"

#include <optional>

namespace sightline {

/// What one column of a table says about weapons.
struct ColumnUse {
    enum class Kind : std::uint8_t {
        Ignored,
        Name, ///< Rows of one name are one weapon's.
        Field,
        ShotsPerSecond,
        DamageAt,   ///< At one distance.
        BandStart,  ///< The row's damage holds from this distance on.
        PartDamage, ///< On one body part, which gives that part's multiplier.
        PartMultiplier,
        Shot, ///< Orders the rows of a recoil pattern.
        Yaw,
        Pitch,
    };

    Kind kind = Kind::Ignored;
    std::string key; ///< A WeaponField's, or a word in the names of body parts.
    double distance = 0;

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

/// By its titles. A pattern that starts at 0, 0 is taken for positions.
SheetMapping guessedMapping(const Sheet& sheet, std::string weapon);
/// The distance in a title such as "damage_20m".
std::optional<double> distanceInTitle(std::string_view title);

} // namespace sightline
