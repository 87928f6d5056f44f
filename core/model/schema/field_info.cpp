#include "core/model/schema/field_info.h"

namespace sightline {

std::string_view symbolOf(Unit unit) {
    switch (unit) {
    case Unit::None:
        return "";
    case Unit::Metres:
        return "m";
    case Unit::Seconds:
        return "s";
    case Unit::Kilograms:
        return "kg";
    case Unit::Degrees:
        return "°";
    case Unit::Times:
        return "×";
    case Unit::Cells:
        return "cells";
    case Unit::Rpm:
        return "rpm";
    case Unit::Hertz:
        return "Hz";
    case Unit::PerMetre:
        return "/m";
    case Unit::MetresPerSecond:
        return "m/s";
    case Unit::MetresPerSecondSquared:
        return "m/s²";
    case Unit::DegreesPerSecond:
        return "°/s";
    case Unit::NewtonSeconds:
        return "N·s";
    case Unit::PoundsPerSquareInch:
        return "lb/in²";
    }
    return "";
}

} // namespace sightline
