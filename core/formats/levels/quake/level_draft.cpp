#include "core/formats/levels/quake/level_draft.h"

#include <fmt/format.h>

namespace sightline::quake {
namespace {

constexpr std::size_t mostLinesListed = 8;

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
    m_faults[{std::string{what}, std::string{why}}].push_back(line);
}

ImportedLevel LevelDraft::finish() && {
    for (const auto& [fault, lines] : m_faults) {
        const std::span listed = std::span{lines}.first(std::min(lines.size(), mostLinesListed));
        level.warnings.push_back(fmt::format(
            "{} {}{}: left out {} {}, because {}", lines.size() == 1 ? "line" : "lines", fmt::join(listed, ", "),
            listed.size() < lines.size() ? " and more" : "", lines.size(), fault.first, fault.second));
    }
    for (const auto& [loss, kinds] : m_losses) {
        std::vector<std::string> counts;
        counts.reserve(kinds.size());
        for (const auto& [kind, number] : kinds)
            counts.push_back(fmt::format("{} {}", number, kind));
        level.warnings.push_back(
            fmt::format("{}: {}", lossHeadings.at(static_cast<std::size_t>(loss)), fmt::join(counts, ", ")));
    }
    return std::move(level);
}

} // namespace sightline::quake
