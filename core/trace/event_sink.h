#pragma once

#include "core/trace/recording.h"

#include <bitset>

namespace sightline {

/// What a sink wants of a run. The rest is never built.
struct EventFilter {
    /// The straight legs of a projectile's flight, which are RayEvents.
    enum class FlightLegs : std::uint8_t {
        None,
        Unpredictable, ///< Only those that do not follow from a shot and its impacts.
        All
    };

    std::bitset<std::variant_size_v<AnyEvent>> kinds; ///< By Event::kind.
    bool poses = false;
    FlightLegs flightLegs = FlightLegs::None;

    template <class... Kinds>
    static EventFilter only() {
        EventFilter filter;
        (filter.kinds.set(Event::kindOf<Kinds>), ...);
        return filter;
    }
    static EventFilter allKinds(bool poses, FlightLegs legs) { return {~decltype(kinds){}, poses, legs}; }
};

/// Takes the events of a run as they happen: to record them, to write them out, or to fold them into a figure.
class EventSink {
public:
    virtual ~EventSink() = default;

    [[nodiscard]] virtual EventFilter filter() const = 0;
    /// It is called first. The duration is the scene's. The names grow during the run, and last as long as that.
    virtual void begin(const RunInfo& /*info*/, const NameTable& /*names*/) {}
    /// Events come in order of time, and their details last only for the call. `id` is what later events give as their
    /// cause, and ids come in no order. A leg of flight has none.
    virtual void take(EventId id, const Event& event) = 0;
    /// `actor` is a place among the info's. A pose comes after the events of its tick, and only if it has changed.
    virtual void takePose(std::size_t /*actor*/, const Pose& /*pose*/) {}
    /// Returns true to end the run early.
    [[nodiscard]] virtual bool isFull() const { return false; }
};

/// Remembers the number that a sink gave each event, so that it can give causes by the same numbers.
class EventNumbers {
public:
    void set(EventId id, EventId number) {
        if (id == EventId::None)
            return;
        m_numbers.resize(std::max(m_numbers.size(), static_cast<std::size_t>(id) + 1), EventId::None);
        m_numbers[static_cast<std::size_t>(id)] = number;
    }
    /// Numbers events from 0, in the order of the calls.
    EventId next(EventId id) {
        set(id, EventId{m_count});
        return EventId{m_count++};
    }
    EventId operator[](EventId id) const {
        return static_cast<std::size_t>(id) < m_numbers.size() ? m_numbers[static_cast<std::size_t>(id)]
                                                               : EventId::None;
    }

private:
    std::vector<EventId> m_numbers;
    std::uint32_t m_count = 0;
};

} // namespace sightline
