#pragma once

#include "core/formats/tables/sheet_numbers.h"
#include "core/model/schema/properties.h"

namespace sightline {

/// A field of a weapon that fits one cell of a table.
struct WeaponField {
    std::string key;   ///< Such as "spread.min".
    std::string label; ///< Such as "Spread › At rest".
    Property standard; ///< In a weapon with all the defaults.

    [[nodiscard]] Path in(const std::string& weapon) const {
        return standard.path.moved(standard.path.first(2), {"weapons", weapon});
    }
};

/// In the order of a file.
const std::vector<WeaponField>& weaponFields();
/// Null if there is no such key.
const WeaponField* weaponField(std::string_view key);

/// A curve is "30 @ 20 | 18 @ 60", with any mode after a key. A list or a table is JSON.
std::string cellOf(const Document& document, const std::string& weapon, const WeaponField& field);
/// The inverse, for a cell that is not empty. A number with no unit is multiplied by `factor`.
Result<Value> valueOfCell(std::string_view cell, const WeaponField& field, const SheetNumbers& numbers,
                          double factor = 1);

/// Titles, and then a row for each weapon: its name, the usual fields, every other that any weapon sets, and the
/// designer's own columns.
std::vector<SheetCells> weaponRows(const Document& document);
std::vector<std::string> ownColumnTitles(const Document& document);

/// Changes a number or a whole curve by what is typed: "*1.1", "/2", "+2", "-2" or "+10%". Returns nothing for a cell
/// that is no such change.
std::optional<Result<Document>> withCellChanged(const Document& document, const std::string& weapon,
                                                const WeaponField& field, std::string_view typed);

} // namespace sightline
