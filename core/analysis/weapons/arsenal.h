#pragma once

#include "core/analysis/weapons/time_to_kill.h"
#include "core/model/problems.h"

#include <stop_token>

namespace sightline {

/// How every weapon of a document fares against one target.
struct Arsenal {
    struct Setup {
        Document document;
        Character target;           ///< Free of errors.
        std::vector<double> ranges; ///< For each row's `kills`.
        double farthest = 100;
        std::string fitting; ///< Such as "rifle+grip". That weapon's row is of it with its attachments.

        bool operator==(const Setup&) const = default;
    };
    struct Row {
        NamedEntry<Weapon> weapon; ///< It has the bare weapon's name.
        std::string fitting;
        std::optional<Problem> stoppedBy; ///< With this there are no results.
        std::vector<Kill> kills;
        std::vector<KillStep> steps;
        double damagePerSecond = 0;
    };
    /// A stretch of range in which the same weapons are the quickest, at the same time to kill.
    struct Band {
        double from = 0;
        double to = 0;
        double time = 0;
        std::vector<std::size_t> best; ///< Rows. Several if they tie.
    };

    Setup setup;
    std::vector<Row> rows;   ///< In the document's order.
    std::vector<Band> bands; ///< There is none where nothing kills.

    /// Where a row is the quickest, as [from, to], with neighbouring bands joined.
    [[nodiscard]] std::vector<Vec2> stretchesWonBy(std::size_t row) const;

    /// `earlier` may be null. The rows of the weapons that have not changed are taken from it.
    static Arsenal of(const Setup& setup, const Arsenal* earlier = nullptr, const std::stop_token& stop = {});
};

} // namespace sightline
