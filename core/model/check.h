#pragma once

#include "core/model/noted.h"

#include <cstdint>

namespace sightline {

enum class Measure : std::uint8_t { Health, State, TimeOfDeath, Sees, TimeToKill, ShotsToKill, PathCost };

/// A design intention that should keep holding.
struct Check : Noted {
    Measure measure = Measure::Health;
    std::string scene;
    std::string weapon;
    std::string grid;
    std::string of; ///< An actor, a character or a route, by the measure.
    std::string target;
    std::optional<double> at;
    double distance = 0;
    std::string part;
    std::optional<double> min;
    std::optional<double> max;
    Value equals;
    int runs = 1;
    double share = 1;

    [[nodiscard]] bool measuresKill() const {
        return measure == Measure::TimeToKill || measure == Measure::ShotsToKill;
    }
    bool operator==(const Check&) const = default;
};

} // namespace sightline
