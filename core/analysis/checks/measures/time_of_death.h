#pragma once

#include "core/analysis/checks/measures/measure.h"

namespace sightline {

/// It gives the first death.
class TimeOfDeathFold final : public MeasureFold {
public:
    TimeOfDeathFold(const Check& /*check*/, const ActorStatus& /*start*/) {}

    void take(const Event& event) override {
        if (event.as<DeathEvent>() && !m_time)
            m_time = event.time;
    }
    [[nodiscard]] Measurement result(const NameTable& /*names*/, double at) const override {
        return {m_time, m_time.value_or(at)};
    }

private:
    std::optional<double> m_time;
};

} // namespace sightline
