#include "core/model/schema/field_info.h"

#include <array>

namespace sightline {

std::string_view symbolOf(Unit unit) {
    constexpr std::array symbols{"",   "m",  "s",   "kg",   "°",   "×",   "cells", "rpm",
                                 "Hz", "/m", "m/s", "m/s²", "°/s", "N·s", "lb/in²"};
    static_assert(symbols.size() == static_cast<std::size_t>(Unit::PoundsPerSquareInch) + 1);
    return symbols.at(static_cast<std::size_t>(unit));
}

} // namespace sightline
