#pragma once

#include "core/analysis/playtest/level_survey.h"

namespace sightline {

/// What some matches came to. Each count is the mean of one match, and each list is in order of name.
struct Scores {
    struct Side {
        double wins = 0; ///< As a share of the matches.
        Vec2 band{0};    ///< Where the true share lies, 19 times in 20.
        int players = 0;
        double kills = 0;
        double deaths = 0;
    };
    struct Player {
        std::string side;
        double kills = 0;
        double deaths = 0;
        double shots = 0;
        double hits = 0;
    };

    int runs = 0;
    double draws = 0; ///< As a share of the matches.
    double stuck = 0; ///< As a share of the time that players were alive.
    Named<Side> sides;
    Named<Player> players;
    Named<double> weapons; ///< Kills.
    Named<double> pickups; ///< Times taken.

    static Scores of(const Tally& tally, const LevelSurvey& survey);
};

/// Such as "37%".
std::string shareText(double share);

} // namespace sightline
