#include "core/analysis/checks/measurement.h"

namespace sightline {

BoundSide sideOf(const Check& check, const Value& value) {
    if (!check.isOfNumber())
        return check.equals.isNull() || check.equals == value ? BoundSide::Within : BoundSide::Below;
    if (check.equals.text())
        return value.isNull() ? BoundSide::Within : BoundSide::Below;
    if (!value.number())
        return check.max || !check.equals.isNull() || check.needsPath() ? BoundSide::Above : BoundSide::Within;
    const double* exact = check.equals.number();
    if (*value.number() < std::max(check.min.value_or(-infinity), exact ? *exact : -infinity) - tolerance)
        return BoundSide::Below;
    return *value.number() > std::min(check.max.value_or(infinity), exact ? *exact : infinity) + tolerance
               ? BoundSide::Above
               : BoundSide::Within;
}

} // namespace sightline
