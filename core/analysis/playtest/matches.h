#pragma once

#include "core/analysis/playtest/tally.h"
#include "core/base/job_context.h"
#include "core/base/result.h"
#include "core/model/document.h"

#include <filesystem>

namespace sightline {

class World;

/// Runs a scene with each of some seeds, on many threads, and tallies what happens. It need have no match.
/// `world` is used if it holds the scene's objects. Once it is stopped, it returns the seeds that were finished.
Result<Tally> playMatches(const Document& document, const std::string& scene, std::span<const std::int64_t> seeds,
                          std::shared_ptr<const World> world, const JobContext& job, bool keepsDeaths = false);

/// Tallies a game's traces of a scene, each as one match. It holds one at a time on each thread.
Result<Tally> tallyTraces(const Document& document, const std::string& scene,
                          std::span<const std::filesystem::path> files, const JobContext& job,
                          bool keepsDeaths = false);

/// Returns so many seeds, from one up.
std::vector<std::int64_t> seedsFrom(std::int64_t first, int count);

/// Returns the document with a match in the scene, and with so many bots if that is given. A scene that had no match
/// gets five minutes for it, unless its duration was set. If it was imported and bots join, it loses the actors that
/// have no machine and no script, such as a map's monsters, who would only stand on the spawns.
Document withMatch(Document document, const std::string& scene, std::optional<int> bots);

} // namespace sightline
