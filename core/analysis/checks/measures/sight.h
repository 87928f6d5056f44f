#pragma once

#include "core/analysis/checks/measures/measure.h"
#include "core/sim/simulation.h"

namespace sightline {

/// It asks the run itself, since events tell only of the looks of thinkers.
class SightFold final : public MeasureFold {
public:
    SightFold(const Check& check, const ActorStatus& /*start*/) : m_check(check) {}

    void observe(const Simulation& simulation, const Scene& scene) override {
        m_sees = simulation.sees(*scene.actors.indexOf(m_check.of), *scene.actors.indexOf(m_check.target));
    }
    [[nodiscard]] Measurement result(const NameTable& /*names*/, double at) const override { return {m_sees, at}; }

private:
    const Check& m_check;
    bool m_sees = false;
};

} // namespace sightline
