#pragma once

#include "core/analysis/levels/floor_spots.h"
#include "core/analysis/replay/level_history.h"
#include "core/base/job_context.h"
#include "core/base/result.h"
#include "core/model/schema/enum_words.h"

namespace sightline {

struct Tally;

enum class HeatKind : std::uint8_t {
    Exposure,   ///< How many of the actors could see someone there, were they to turn.
    Cover,      ///< The share of level directions in which something that meets shots is close, at half height.
    Sightlines, ///< The longest level line of sight within the level, at eye height.
    Wallbang,   ///< What one straight projectile from the firing position does to the middle of someone there.
    Deaths,     ///< How many die near there in a run, on average over many seeds.
    Arrival,    ///< The seconds from the nearest of some spawns.
    Traffic,    ///< The seconds that players spend on a square metre there in a run, on average.
    Kills,      ///< How many kills are made from near there in a run, on average.
};

inline bool isOfManyRuns(HeatKind heat) {
    return heat == HeatKind::Deaths || heat == HeatKind::Traffic || heat == HeatKind::Kills;
}

template <>
inline constexpr auto wordsOf<HeatKind> =
    words("exposure", "cover", "sightlines", "wallbang", "deaths", "arrival", "traffic", "kills");

/// One figure for each place in a level where someone can stand.
struct HeatMap {
    struct Setup {
        std::shared_ptr<const SceneRun> run;
        HeatKind heat{};
        double time = 0; ///< At which the level and its actors are taken. It is not for maps of whole runs.
        /// Who look or die; or first of them, who shoots. With none, all do.
        std::vector<std::string> actors;
        std::string character;    ///< Who stands on each spot. With none, one with the defaults.
        std::string weapon;       ///< For wallbang, in place of the shooter's first. Maps of runs are cut down to it.
        std::optional<Vec3> from; ///< With none, the shooter's fire point.
        std::optional<double> cellSize; ///< With none, a round size that gives about `usualCells`.
        int runs = 100;
        std::shared_ptr<const Tally> tally; ///< With this, a map of many runs plays none itself.
        std::vector<std::string> sides; ///< Maps of runs are cut down to these, and arrival to these teams or spawns.
        bool isCrouched = false;        ///< Of the one who stands on each spot.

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

    /// These are for arrival. With two teams, each spot has the one that is there first, and they meet along a line.
    std::vector<std::array<Vec3, 2>> contours;
    double contourStep = 0;
    std::vector<std::string> teams;
    std::vector<std::uint8_t> firstTeams;
    std::vector<std::array<Vec3, 2>> meeting;

    /// With its unit.
    [[nodiscard]] std::string text(double value) const;
    /// The spot whose cell holds a point on a floor, or null.
    [[nodiscard]] const FloorSpot* spotAt(Vec3 point) const;

    static HeatMap of(const Setup& setup, const HeatMap* earlier = nullptr, const JobContext& job = {});
};

} // namespace sightline
