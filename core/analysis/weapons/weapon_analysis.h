#pragma once

#include "core/analysis/weapons/practical_kill.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/model/problems.h"

namespace sightline {

/// One weapon, bare and with attachments, against one target.
struct WeaponAnalysis {
    struct Setup {
        Document document;
        std::string weapon;
        std::vector<std::string> attachments;
        std::string target; ///< A character, or any other name for one with the defaults.
        SprayOptions spray;
        double range = 20;
        double farthest = 100;
        std::string shooter; ///< The character who aims. With none, its aim is perfect.

        bool operator==(const Setup&) const = default;
    };
    struct Fit {
        std::string name; ///< Such as "rifle+grip".
        Weapon weapon;
        std::vector<KillStep> steps;
    };

    Setup setup;
    std::optional<Problem> stoppedBy; ///< With this there are no results.
    /// The bare weapon, then with each attachment alone, and last with all of them. The rest is about the last.
    std::vector<Fit> fits;
    std::vector<SprayShot> shots;         ///< With no recoil control, as the pattern is drawn.
    SprayCloud cloud;                     ///< The same.
    std::optional<SprayCloud> steadied;   ///< With the recoil control, if that changes anything.
    std::vector<PracticalKill> practical; ///< By rising range. One is at the setup's.
    std::vector<double> bands;            ///< The least value of the damage curve that kills in one shot, in two, …

    [[nodiscard]] const std::vector<double>& hitChance() const { return (steadied ? *steadied : cloud).hitChance; }
    [[nodiscard]] const Fit& fitted() const { return fits.back(); }
    [[nodiscard]] const PracticalKill& practicalAtRange() const {
        return *std::ranges::find(practical, setup.range, &PracticalKill::range);
    }
    [[nodiscard]] NamedEntry<Character> target() const {
        return {setup.target, setup.document.characters.findOrDefault(setup.target)};
    }

    static WeaponAnalysis of(const Setup& setup, const WeaponAnalysis* earlier = nullptr,
                             const std::stop_token& stop = {});
};

} // namespace sightline
