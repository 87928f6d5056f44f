#pragma once

#include "core/model/noted.h"

#include <cstdint>

namespace sightline {

enum class Measure : std::uint8_t {
    Health,
    State,
    TimeOfDeath,
    Sees,
    TimeToKill,
    ShotsToKill,
    PathCost,
    DamageTaken,
    ShotDamage,
    RouteTime,
    RouteLength
};

/// What `equals` is set to for a death or a kill that must never come, or a route that must have no path.
inline constexpr std::string_view noValue = "none";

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

    [[nodiscard]] bool isOfWeapon() const {
        return measure == Measure::TimeToKill || measure == Measure::ShotsToKill || measure == Measure::ShotDamage;
    }
    [[nodiscard]] bool isOfRoute() const { return measure == Measure::PathCost; }
    [[nodiscard]] bool isOfSceneRoute() const {
        return measure == Measure::RouteTime || measure == Measure::RouteLength;
    }
    /// Returns whether a scene is run to measure it.
    [[nodiscard]] bool isOfScene() const { return !isOfWeapon() && !isOfRoute() && !isOfSceneRoute(); }
    [[nodiscard]] bool namesScene() const { return isOfScene() || isOfSceneRoute(); }
    [[nodiscard]] bool needsPath() const { return isOfRoute() || isOfSceneRoute(); }
    [[nodiscard]] bool isOfNumber() const { return measure != Measure::State && measure != Measure::Sees; }
    [[nodiscard]] bool hasBounds() const { return !equals.isNull() || (isOfNumber() && (min || max)); }
    bool operator==(const Check&) const = default;
};

} // namespace sightline
