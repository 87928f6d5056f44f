#pragma once

#include "core/analysis/weapons/weapon_analysis.h"
#include "core/base/job_context.h"

namespace sightline {

/// Every way to fit attachments to a weapon, ranked by one measure.
struct Builds {
    enum class Ranking : std::uint8_t { TimeToKill, TimeFromSprint, TimeInPractice, Reach, Recoil, KillsAMagazine };
    static constexpr std::size_t most = 2000;

    struct Setup {
        WeaponAnalysis::Setup weapon; ///< Its attachments do not count.
        Ranking ranking = Ranking::TimeToKill;

        bool operator==(const Setup&) const = default;
    };
    struct Build {
        std::vector<std::string> attachments;
        double value = infinity; ///< It is infinite where there is no kill.
    };

    Setup setup;
    std::vector<Build> all; ///< The best come first, and of equal ones those with fewer attachments.
    bool areTooMany = false;

    static Builds of(const Setup& setup, const Builds* earlier = nullptr, const JobContext& job = {});
};

} // namespace sightline
