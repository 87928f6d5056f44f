#pragma once

#include "core/analysis/checks/measures/measure.h"

namespace sightline {

class StateFold final : public MeasureFold {
public:
    StateFold(const Check& /*check*/, const ActorStatus& start) : m_state(start.state) {}

    void take(const Event& event) override {
        if (const auto* change = event.as<StateEvent>())
            m_state = change->to;
    }
    [[nodiscard]] Measurement result(const NameTable& names, double at) const override { return {names[m_state], at}; }

private:
    NameId m_state;
};

} // namespace sightline
