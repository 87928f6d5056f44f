#pragma once

#include "core/formats/tables/sheet.h"

namespace sightline {

/// Reads a sheet's numbers, by the decimal mark that its cells show.
class SheetNumbers {
public:
    explicit SheetNumbers(const Sheet& sheet);

    /// `unit` may follow the number.
    [[nodiscard]] Result<double> read(std::string_view cell, std::string_view unit = {}) const;

private:
    bool m_hasSemicolons;
    bool m_hasDecimalComma = false;
    bool m_hasDecimalPoint = false;
};

} // namespace sightline
