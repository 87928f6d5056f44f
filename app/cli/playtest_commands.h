#pragma once

#include "app/cli/commands.h"

namespace sightline::cli {

/// The commands that tell what a level will play like.

struct TimingsRequest {
    std::string scene;
    std::string character;
    int threads = 0;
};

struct LineupRequest {
    std::string scene;
    std::string weapon;
    std::vector<double> at;
    std::vector<double> from;
    double within = 0.5;
    int threads = 0;
};

/// Which matches to take: those that are played, or else a game's traces.
struct MatchesRequest {
    std::string scene;
    int runs = 100;
    std::optional<int> bots;
    std::optional<double> duration;
    std::vector<std::string> traces;
    int threads = 0;
};

struct PlaytestRequest : MatchesRequest {
    std::string shard;
};

Result<CommandOutput> answer(const Document& document, const TimingsRequest& request);
Result<CommandOutput> answer(const Document& document, const LineupRequest& request);
Result<CommandOutput> answer(const Document& document, const PlaytestRequest& request);

/// Joins the files that `playtest --shard I/N --json` printed.
Result<CommandOutput> mergePlaytests(std::span<const std::string> files);

std::vector<std::filesystem::path> tracesOf(const MatchesRequest& request);

/// Returns the document with the scene's match as the request asks for it.
Document withMatchOf(Document document, const std::string& scene, const MatchesRequest& request);

} // namespace sightline::cli
