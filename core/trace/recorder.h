#pragma once

#include "core/model/limits.h"
#include "core/trace/event_sink.h"
#include "core/trace/event_store.h"

namespace sightline {

/// The sink that keeps a run, for the debugger.
class Recorder final : public EventSink {
public:
    explicit Recorder(std::size_t byteLimit = limits::recordingBytes) : m_byteLimit(byteLimit) {}

    [[nodiscard]] EventFilter filter() const override {
        return EventFilter::allKinds(true, EventFilter::FlightLegs::Unpredictable);
    }
    void begin(const RunInfo& info, const NameTable& names) override;
    void take(EventId id, const Event& event) override;
    void takePose(std::size_t actor, const Pose& pose) override;
    [[nodiscard]] bool isFull() const override { return m_store.bytes() + m_poseBytes >= m_byteLimit; }

    /// Returns the run up to `time`, which is that of its last tick. The run's names must still be there.
    [[nodiscard]] Recording recordingAt(double time);

private:
    std::size_t m_byteLimit;
    std::size_t m_poseBytes = 0;
    const NameTable* m_names = nullptr;
    EventStore m_store;
    EventNumbers m_places;
    Recording m_recording;
};

} // namespace sightline
