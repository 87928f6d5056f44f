#pragma once

#include "core/analysis/playtest/scores.h"

#include <filesystem>

namespace sightline {

/// A scene's match played with many seeds, or else a game's traces of it, and what is to be learnt from them.
struct Playtest {
    struct Setup {
        Document document;
        std::string scene;
        std::vector<std::int64_t> seeds;
        std::vector<std::filesystem::path> traces; ///< With these, nothing is played.
        std::shared_ptr<const World> world;        ///< It is reused if it holds the scene's objects.
        bool keepsDeaths = false;
        bool operator==(const Setup&) const = default;
    };

    Setup setup;
    std::optional<Error> fault; ///< With this, there are no results.
    std::shared_ptr<const LevelSurvey> survey = std::make_shared<LevelSurvey>();
    std::shared_ptr<const Tally> tally = std::make_shared<Tally>();
    Scores scores;
    std::vector<Finding> findings;

    /// If `earlier` is of the same scene and of the first of the seeds, only the rest are played.
    static Playtest of(const Setup& setup, const Playtest* earlier = nullptr, const JobContext& job = {});
    /// It has no setup.
    static Playtest from(LevelSurvey survey, Tally tally);
};

} // namespace sightline
