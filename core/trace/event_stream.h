#pragma once

#include "core/trace/event_sink.h"

namespace sightline {

/// Takes events from the parts of a simulation, in any order within a tick, and gives them to a sink in order of time.
class EventStream {
public:
    /// The sink must outlive it. With none, no event is wanted.
    explicit EventStream(EventSink* sink = nullptr) : m_sink(sink), m_filter(sink ? sink->filter() : EventFilter{}) {}

    [[nodiscard]] const EventFilter& filter() const { return m_filter; }
    template <class Kind>
    [[nodiscard]] bool wants() const {
        return m_filter.kinds[Event::kindOf<Kind>];
    }

    NameId name(const std::string& text) { return m_names.add(text); }
    [[nodiscard]] const NameTable& names() const { return m_names; }

    /// The id serves as the cause of later events. It is EventId::None if the sink does not want the kind.
    template <class Kind>
    EventId add(double time, EventId cause, Kind detail) {
        if (!wants<Kind>())
            return EventId::None;
        hold({EventId{m_count}, cause, std::move(detail)}, time);
        return EventId{m_count++};
    }
    /// Adds a leg of a projectile's flight.
    void addLeg(double time, EventId cause, RayEvent leg) { hold({EventId::None, cause, std::move(leg)}, time); }
    /// Sends the events up to `time`. Those that have been added ahead of their time wait.
    void flush(double time);
    /// Does the same if very many are waiting, so that one heavy tick cannot fill the memory.
    void flushIfMany(double time) {
        if (m_held.size() > m_many)
            flush(time);
    }
    [[nodiscard]] bool isFull() const { return m_sink && m_sink->isFull(); }

private:
    struct Held {
        EventId id;
        EventId cause;
        AnyEvent detail;
    };

    void hold(Held event, double time);

    EventSink* m_sink;
    EventFilter m_filter;
    NameTable m_names;
    std::vector<Held> m_held;
    std::vector<std::pair<double, std::size_t>> m_times; ///< Each has a place in m_held.
    static constexpr std::size_t many = 40'000;
    std::size_t m_many = many;
    double m_sentUpTo = 0;
    std::uint32_t m_count = 0;
};

} // namespace sightline
