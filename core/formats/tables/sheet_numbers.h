#pragma once

#include "core/formats/tables/sheet.h"
#include "core/model/schema/field_info.h"

#include <functional>

namespace sightline {

/// Reads a sheet's numbers, by the decimal mark that its cells show.
class SheetNumbers {
public:
    /// `isRead(column)` says which columns hold the numbers that are wanted. With none, all do.
    explicit SheetNumbers(const Sheet& sheet, const std::function<bool(std::size_t)>& isRead = {});

    /// Returns the number in `unit`. The cell may name any unit of that kind, and is otherwise multiplied by `factor`.
    [[nodiscard]] Result<double> read(std::string_view cell, Unit unit = Unit::None, double factor = 1) const;

private:
    [[nodiscard]] Result<double> readPlain(std::string text, std::string_view cell) const;
    bool m_hasSemicolons;
    bool m_hasDecimalComma = false;
    bool m_hasDecimalPoint = false;
    bool m_isCommaDecimal = false;
};

} // namespace sightline
