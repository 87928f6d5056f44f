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
        std::string fitting;             ///< Such as "rifle+grip". That weapon's row is of it with its attachments.
        std::vector<std::string> others; ///< More characters to stand beside the target, each free of errors.
        std::vector<std::string> hidden; ///< The weapons that are out of scope, which are best nowhere.

        bool operator==(const Setup&) const = default;
    };
    struct Row {
        NamedEntry<Weapon> weapon; ///< It has the bare weapon's name.
        std::string fitting;
        std::optional<Problem> stoppedBy; ///< With this there are no results.
        std::vector<Kill> kills;
        std::vector<KillStep> steps;
        double damagePerSecond = 0;
        std::vector<std::vector<Kill>> otherKills; ///< For each of the setup's others.
        bool isShown = true;

        /// "36.7, 53.3 m".
        [[nodiscard]] std::string breakpointsText() const;
    };
    /// A stretch of range in which the same weapons are the quickest of their class, at the same time to kill.
    struct Band {
        double from = 0;
        double to = 0;
        double time = 0;
        std::vector<std::size_t> best; ///< Rows. Several if they tie.
        std::string weaponClass;
    };

    Setup setup;
    std::vector<Row> rows;   ///< In the document's order.
    std::vector<Band> bands; ///< Class by class. There is none where nothing kills.

    /// Where a row is the quickest, as [from, to], with neighbouring bands joined.
    [[nodiscard]] std::vector<Vec2> stretchesWonBy(std::size_t row) const;

    /// "0–12 m, 40–100 m", or "nowhere".
    [[nodiscard]] std::string bestText(std::size_t row) const;
    /// Returns whether two rows are in scope and of one class.
    [[nodiscard]] static bool areRivals(const Row& one, const Row& other);

    /// `earlier` may be null. The rows of the weapons that have not changed are taken from it.
    static Arsenal of(const Setup& setup, const Arsenal* earlier = nullptr, const std::stop_token& stop = {});
};

} // namespace sightline
