#pragma once

#include "core/analysis/levels/floor_spots.h"
#include "core/analysis/replay/level_history.h"
#include "core/base/job_context.h"
#include "core/base/result.h"
#include "core/model/schema/enum_words.h"

namespace sightline {

enum class HeatKind : std::uint8_t {
    Exposure,   ///< How many of the actors could see someone there, were they to turn.
    Cover,      ///< The share of level directions in which something that meets shots is close, at half height.
    Sightlines, ///< The longest level line of sight within the level, at eye height.
    Wallbang,   ///< What one straight projectile from the firing position does to the middle of someone there.
    Deaths,     ///< How many die near there in a run, on average over many seeds.
};

template <>
inline constexpr auto wordsOf<HeatKind> = words("exposure", "cover", "sightlines", "wallbang", "deaths");

/// One figure for each place in a level where someone can stand.
struct HeatMap {
    struct Setup {
        std::shared_ptr<const SceneRun> run;
        HeatKind heat{};
        double time = 0; ///< At which the level and its actors are taken. Deaths are of whole runs.
        /// Who look or die; or first of them, who shoots. With none, all do.
        std::vector<std::string> actors;
        std::string character;          ///< Who stands on each spot. With none, one with the defaults.
        std::string weapon;             ///< With none, the shooter's first.
        std::optional<Vec3> from;       ///< With none, the shooter's fire point.
        std::optional<double> cellSize; ///< With none, a round size that gives about `usualCells`.
        int runs = 100;

        bool operator==(const Setup&) const = default;
    };

    static constexpr double usualCells = 10'000;
    static constexpr int directions = 64;
    static constexpr double coverReach = 2;
    static constexpr double deathReach = 1;

    Setup setup;
    std::optional<Error> fault; ///< With this there are no spots.
    double cellSize = 0;
    std::vector<FloorSpot> spots;
    double bottom = 0;
    double top = 1;         ///< With `bottom`, the ends of its scale of colours.
    std::vector<Ray> lines; ///< The longest few sightlines, which are well apart.
    std::string title;      ///< Such as "Seen by guard".

    /// With its unit.
    [[nodiscard]] std::string text(double value) const;
    /// The spot whose cell holds a point on a floor, or null.
    [[nodiscard]] const FloorSpot* spotAt(Vec3 point) const;

    static HeatMap of(const Setup& setup, const HeatMap* earlier = nullptr, const JobContext& job = {});
};

} // namespace sightline
