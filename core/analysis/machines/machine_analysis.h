#pragma once

#include "core/analysis/machines/coverage.h"
#include "core/model/guards/guard.h"

#include <stop_token>

namespace sightline {

/// All that the debugger finds in a run for one machine.
struct MachineAnalysis {
    struct Setup {
        std::shared_ptr<const SceneRun> run;
        NamedEntry<Machine> machine; ///< With the breakpoints and watches, which the run's own need not have.
        std::string thinker;         ///< Whose watches are plotted.
        bool breaksForAll = true;
        bool operator==(const Setup&) const = default;
    };

    /// A breakpoint is hit.
    struct Break {
        double time = 0;
        NameId actor{};
        Path thing; ///< The state, transition or watch.
    };

    struct Series {
        std::string fault; ///< With this there are no values.
        bool isTruthValued = false;
        std::vector<double> values; ///< By tick.
    };

    Setup setup;
    Coverage coverage;
    std::vector<Break> breaks; ///< In order of time, and then of the actors.
    std::vector<Series> watches;

    static MachineAnalysis of(const Setup& setup, const MachineAnalysis* earlier = nullptr,
                              const std::stop_token& stop = {});
};

} // namespace sightline
