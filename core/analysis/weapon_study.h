#pragma once

#include "core/analysis/spray.h"
#include "core/analysis/time_to_kill.h"
#include "core/model/problems.h"

#include <stop_token>

namespace sightline {

/// One weapon's spray, and how every weapon fares against one target.
struct WeaponStudy {
    static constexpr std::array<double, 3> arsenalRanges{10, 40, 80};

    struct Setup {
        Document document;
        std::string weapon;
        std::string target; ///< A character, or any other name for one with the defaults.
        std::vector<std::string> compared;
        SprayOptions spray;
        double farthest = 100;

        bool operator==(const Setup&) const = default;
    };

    struct ArsenalRow {
        NamedEntry<Weapon> weapon;
        std::array<Kill, arsenalRanges.size()> kills;
    };

    Setup setup;
    std::optional<Problem> stoppedBy; ///< With this there are no results.
    std::vector<SprayShot> shots;
    std::vector<Vec2> cloud;            ///< Where the shots of other seeds went.
    std::vector<double> bands;          ///< The least value of the damage curve that kills in one shot, in two, …
    Named<std::vector<KillStep>> steps; ///< Of the weapon, and then of those compared with it.
    std::vector<ArsenalRow> arsenal;    ///< Without the weapons that have errors.

    [[nodiscard]] NamedEntry<Weapon> weapon() const { return {setup.weapon, setup.document.weapons.at(setup.weapon)}; }
    [[nodiscard]] NamedEntry<Character> target() const {
        return {setup.target, setup.document.characters.findOrDefault(setup.target)};
    }

    static WeaponStudy of(const Setup& setup, const std::stop_token& stop = {});
};

} // namespace sightline
