#pragma once

#include "core/analysis/checks/measures/measure.h"
#include "core/combat/scoreboard.h"
#include "core/sim/simulation.h"

namespace sightline {

/// It reads a side's wins, kills or deaths off the scoreboard.
class ScoreFold final : public MeasureFold {
public:
    ScoreFold(const Check& check, const ActorStatus& /*start*/) : m_check(check) {}

    void observe(const Simulation& simulation, const Scene& /*scene*/) override {
        const Scoreboard& scoreboard = simulation.scoreboard();
        const Scoreboard::Entry* entry = scoreboard.find(m_check.of);
        const int count = m_check.measure == Measure::Kills ? entry->kills : entry->deaths;
        m_result = {m_check.measure == Measure::Wins ? static_cast<int>(scoreboard.leader() == entry) : count,
                    simulation.time()};
    }
    [[nodiscard]] Measurement result(const NameTable& /*names*/, double /*at*/) const override { return m_result; }

private:
    const Check& m_check;
    Measurement m_result;
};

} // namespace sightline
