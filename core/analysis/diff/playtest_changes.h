#pragma once

#include "core/analysis/playtest/playtest.h"
#include "core/analysis/playtest/timings.h"

namespace sightline {

/// A figure of a level that differs between two documents.
struct PlaytestChange {
    enum class Certainty : std::uint8_t { Exact, MoreThanChance, WithinChance };

    std::string scene;
    std::string what;
    std::optional<double> before; ///< There is none for no path, or for no contact.
    std::optional<double> after;
    std::string_view unit; ///< A share has "%".
    Certainty certainty = Certainty::Exact;

    [[nodiscard]] std::string textOf(std::optional<double> figure) const;
    /// It is empty for an exact figure.
    [[nodiscard]] std::string_view certaintyText() const;
};

/// Returns the first contacts, the exposed spawns, the longest sightline and the most changed of the ways.
std::vector<PlaytestChange> timingChanges(const Timings& before, const Timings& after);
/// Returns each side's wins, and the spots whose share of the deaths or of the traffic has moved by more than chance.
std::vector<PlaytestChange> matchChanges(const Playtest& before, const Playtest& after);

} // namespace sightline
