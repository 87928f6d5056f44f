#pragma once

#include "core/model/check.h"

namespace sightline {

/// What a check's measure came to in one run.
struct Measurement {
    Value value; ///< A number, a state's name or a flag. Null for no death, no kill or no path, and a text for a path
                 ///< that is no good.
    double time = 0;             ///< In a scene, the moment that made it so.
    std::string refusal;         ///< Why there is no value, if the measuring itself was refused.
    bool isInsideWanted = false; ///< The value is a state inside the one that the check wants.

    bool operator==(const Measurement&) const = default;
};

/// Where a value lies against a check's bounds. A wrong state or flag counts as below.
enum class BoundSide : std::uint8_t { Below, Within, Above };

/// A death or a kill that never comes is later than any. No path is within no bounds but "none".
BoundSide sideOf(const Check& check, const Value& value);
inline BoundSide sideOfMeasured(const Check& check, const Measurement& measurement) {
    return measurement.isInsideWanted ? BoundSide::Within : sideOf(check, measurement.value);
}

} // namespace sightline
