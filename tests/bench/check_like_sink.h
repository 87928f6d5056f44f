#pragma once

#include "core/analysis/checks/measures/measure.h"

namespace sightline::bench {

/// Wants of a run what a check of an actor's health wants, so that a run can be timed by the tick as a check runs it.
class CheckLikeSink final : public EventSink {
public:
    [[nodiscard]] EventFilter filter() const override { return MeasureMethod::of(Measure::Health).events; }
    void take(EventId /*id*/, const Event& /*event*/) override {}
};

} // namespace sightline::bench
