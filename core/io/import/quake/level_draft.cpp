#include "core/io/import/quake/level_draft.h"

#include <fmt/format.h>

namespace sightline::quake {
namespace {

constexpr std::size_t mostFaultsListed = 20;

constexpr std::array lossHeadings{
    "left out the brushes that are not solid",          "left out the entities that have no counterpart",
    "left out the layers that are omitted from export", "left out what belongs to another skill or game mode",
    "kept these moving parts, but they stand still",    "replaced these items with the nearest of Quake's",
};

} // namespace

std::string LevelDraft::numbered(const std::string& stem) {
    return fmt::format("{} {}", stem, ++m_lastNumbers[stem]);
}

void LevelDraft::count(Loss loss, const std::string& kind, std::size_t number) {
    if (number > 0)
        m_losses[loss][kind.empty() ? "without a classname" : kind] += number;
}

void LevelDraft::leaveOut(std::size_t line, std::string_view what, std::string_view why) {
    if (++m_faults <= mostFaultsListed)
        level.warnings.push_back(fmt::format("line {}: left out {}, because {}", line, what, why));
}

ImportedLevel LevelDraft::finish() && {
    if (m_faults > mostFaultsListed)
        level.warnings.push_back(fmt::format("left out {} more for such reasons", m_faults - mostFaultsListed));
    for (const auto& [loss, kinds] : m_losses) {
        std::vector<std::string> counts;
        for (const auto& [kind, number] : kinds)
            counts.push_back(fmt::format("{} {}", number, kind));
        level.warnings.push_back(
            fmt::format("{}: {}", lossHeadings.at(static_cast<std::size_t>(loss)), fmt::join(counts, ", ")));
    }
    return std::move(level);
}

} // namespace sightline::quake
