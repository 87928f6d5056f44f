#pragma once

#include "core/model/noted.h"

#include <array>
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
    RouteLength,
    Duel,
    FirstContact,
    ExposedSpawns,
    LongestSightline,
    Wins,
    Kills,
    Deaths
};

enum class Comparison : std::uint8_t { Ratio, Difference };

struct MeasureInfo {
    /// What a check's `of` names.
    enum class Subject : std::uint8_t { Actor, WeaponOnCharacter, GridRoute, SceneRoute, Spawns, Zones, Side };
    enum class Yields : std::uint8_t { Number, StateName, Flag };

    std::string_view word;   ///< In files.
    std::string_view phrase; ///< It comes before the subject's name.
    Subject subject = Subject::Actor;
    std::string_view unit;
    bool isMoreBetter = false;
    Yields yields = Yields::Number;
};

/// They are in the order of Measure.
inline constexpr auto measureInfos = [] {
    using Of = MeasureInfo::Subject;
    return std::to_array<MeasureInfo>({
        {"health", "health of", Of::Actor, "", true},
        {"state", "state of", Of::Actor, "", false, MeasureInfo::Yields::StateName},
        {"time_of_death", "time of death of", Of::Actor, "s", true},
        {"sees", "sees", Of::Actor, "", false, MeasureInfo::Yields::Flag},
        {"time_to_kill", "time to kill of", Of::WeaponOnCharacter, "s"},
        {"shots_to_kill", "shots to kill of", Of::WeaponOnCharacter},
        {"path_cost", "path cost of", Of::GridRoute},
        {"damage_taken", "damage taken by", Of::Actor},
        {"shot_damage", "shot damage of", Of::WeaponOnCharacter, "", true},
        {"route_time", "time of", Of::SceneRoute, "s"},
        {"route_length", "length of", Of::SceneRoute, "m"},
        {"duel", "share of duels won by", Of::WeaponOnCharacter, "", true},
        {"first_contact", "first contact", Of::Spawns, "s", true},
        {"exposed_spawns", "pairs of spawns in sight of each other", Of::Spawns},
        {"longest_sightline", "longest sightline", Of::Zones, "m"},
        {"wins", "share of matches won by", Of::Side, "", true},
        {"kills", "kills of", Of::Side, "", true},
        {"deaths", "deaths of", Of::Side},
    });
}();

/// What `equals` is set to for a death or a kill that must never come, or a route that must have no path.
inline constexpr std::string_view noValue = "none";

/// The fields in which a check's second question differs from its first.
struct Versus : Noted {
    std::optional<Measure> measure;
    std::string scene;
    std::string weapon;
    std::string grid;
    std::string of;
    std::string target;
    std::optional<double> at;
    std::optional<double> distance;
    std::string part;
    Value count;

    bool operator==(const Versus&) const = default;
};

/// A design intention that should keep holding.
struct Check : Noted {
    Measure measure = Measure::Health;
    std::string scene;
    std::string weapon;
    std::string grid;
    std::string of; ///< An actor, a character, a route, a side, a spawn or a zone, by the measure.
    std::string target;
    std::optional<double> at;
    double distance = 0;
    std::string part;
    std::optional<double> min;
    std::optional<double> max;
    Value equals;
    int runs = 1;
    double share = 1;
    Value count; ///< The delays that a time to kill includes: a list of words, or a text with commas.
    std::optional<Versus> versus;
    Comparison compare = Comparison::Ratio;

    /// Each returns one of its two questions, with no bounds. The second needs `versus`.
    [[nodiscard]] Check firstQuestion() const;
    [[nodiscard]] Check secondQuestion() const;
    [[nodiscard]] std::string_view unit() const { return versus && compare == Comparison::Ratio ? "" : info().unit; }

    [[nodiscard]] const MeasureInfo& info() const { return measureInfos.at(static_cast<std::size_t>(measure)); }
    [[nodiscard]] bool isOfWeapon() const { return info().subject == MeasureInfo::Subject::WeaponOnCharacter; }
    [[nodiscard]] bool isOfRoute() const { return info().subject == MeasureInfo::Subject::GridRoute; }
    [[nodiscard]] bool isOfSceneRoute() const { return info().subject == MeasureInfo::Subject::SceneRoute; }
    /// Returns whether it is of a scene's markers. With no `of` or `target`, it is then of them all.
    [[nodiscard]] bool isOfLevel() const {
        return info().subject == MeasureInfo::Subject::Spawns || info().subject == MeasureInfo::Subject::Zones;
    }
    [[nodiscard]] bool isOfSide() const { return info().subject == MeasureInfo::Subject::Side; }
    /// Returns whether a scene is run to measure it.
    [[nodiscard]] bool isOfScene() const { return info().subject == MeasureInfo::Subject::Actor || isOfSide(); }
    [[nodiscard]] bool namesScene() const { return isOfScene() || isOfSceneRoute() || isOfLevel(); }
    /// Returns whether its bounds hold for the mean of its runs, and not for each.
    [[nodiscard]] bool isOfMean() const { return measure == Measure::Wins; }
    [[nodiscard]] bool isOfShare() const { return isOfMean() && !versus; }
    [[nodiscard]] bool needsPath() const { return isOfRoute() || isOfSceneRoute(); }
    [[nodiscard]] bool isOfNumber() const { return info().yields == MeasureInfo::Yields::Number; }
    [[nodiscard]] bool isComparing() const { return versus && isOfNumber(); }
    [[nodiscard]] bool hasBounds() const { return !equals.isNull() || (isOfNumber() && (min || max)); }
    bool operator==(const Check&) const = default;
};

} // namespace sightline
