#pragma once

#include "core/trace/event_sink.h"

#include <iosfwd>

namespace sightline {

/// The sink that writes a run as a trace, line by line.
class TraceWriter final : public EventSink {
public:
    /// The stream must outlive it.
    explicit TraceWriter(std::ostream& out) : m_out(out) {}

    [[nodiscard]] EventFilter filter() const override {
        return EventFilter::allKinds(true, EventFilter::FlightLegs::All);
    }
    void begin(const RunInfo& info, const NameTable& names) override;
    void take(EventId id, const Event& event) override;
    void takePose(std::size_t actor, const Pose& pose) override;
    /// A run whose trace cannot be written need not go on.
    [[nodiscard]] bool isFull() const override;
    /// Returns the ids that the events have been written with.
    [[nodiscard]] const EventNumbers& numbers() const { return m_numbers; }

private:
    std::ostream& m_out;
    const NameTable* m_names = nullptr;
    std::vector<ActorStatus> m_actors;
    EventNumbers m_numbers;
    /// Poses and legs of flight are numbered apart, so that other events have the same ids with a trace and without.
    std::uint64_t m_nextSampleId = std::uint64_t{1} << 32U;
};

} // namespace sightline
