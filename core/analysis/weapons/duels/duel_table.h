#pragma once

#include "core/analysis/weapons/duels/duel.h"
#include "core/base/job_context.h"

namespace sightline {

/// How duels end, over many seeds.
struct DuelTable {
    static constexpr int usualRuns = 500;

    struct Setup {
        Document document;
        std::vector<Duel> duels;
        int runs = usualRuns; ///< Their seeds count from 1.

        bool operator==(const Setup&) const = default;
    };
    struct Row {
        Duel duel;
        std::vector<Duel::Outcome> outcomes; ///< By seed.

        [[nodiscard]] double shareOf(Duel::Outcome outcome) const;
        /// Returns by how much that share may be off by chance, at 95%.
        [[nodiscard]] double marginOf(Duel::Outcome outcome) const;
        /// Returns it with its two sides exchanged.
        [[nodiscard]] Row reversed() const;
        /// Returns a document with a scene of one fight that ends in that way, if any does.
        [[nodiscard]] std::optional<AddedThings> exampleIn(const Document& document, Duel::Outcome outcome) const;
    };

    Setup setup;
    std::optional<Error> fault; ///< With this there are no rows.
    std::vector<Row> rows;      ///< They are in the order of the setup's duels.

    /// Returns the duel of two weapons with `weapon` as the first, whichever way round it was fought.
    [[nodiscard]] std::optional<Row> find(const std::string& weapon, const std::string& rival, double distance) const;

    /// `earlier` may be null. If only the runs have grown since, its seeds are not fought again.
    static DuelTable of(const Setup& setup, const DuelTable* earlier = nullptr, const JobContext& job = {});
};

/// Returns a duel for each pair of the weapons at each distance.
std::vector<Duel> duelsAmong(std::span<const std::string> weapons, const std::string& character,
                             std::span<const double> distances);

} // namespace sightline
