#pragma once

#include "core/model/limits.h"
#include "core/trace/recording.h"

#include <unordered_map>

namespace sightline {

/// Collects events as a run makes them. Switched off, it keeps nothing.
class Recorder {
public:
    explicit Recorder(bool on, std::size_t byteLimit = limits::recordingBytes) : m_on(on), m_byteLimit(byteLimit) {}

    [[nodiscard]] bool isOn() const { return m_on; }
    /// Sorting at the end holds the events twice, so that is what counts against the limit.
    [[nodiscard]] bool isFull() const { return 2 * m_events.size() * sizeof(Event) >= m_byteLimit; }

    NameId name(const std::string& text) {
        const auto [entry, isNew] = m_ids.try_emplace(text, static_cast<NameId>(m_names.size()));
        if (isNew)
            m_names.push_back(text);
        return entry->second;
    }

    [[nodiscard]] const std::string& textOf(NameId id) const { return m_names[static_cast<std::size_t>(id)]; }

    /// The id serves as the cause of later events.
    EventId add(double time, EventId cause, Event::Detail detail) {
        if (!m_on || isFull())
            return EventId::None;
        m_events.push_back({time, cause, std::move(detail)});
        return static_cast<EventId>(m_events.size() - 1);
    }

    /// Null for EventId::None.
    [[nodiscard]] const Event* find(EventId id) const {
        return id == EventId::None ? nullptr : &m_events[static_cast<std::size_t>(id)];
    }

    Recording finish(RunInfo info) && { return {std::move(info), std::move(m_names), std::move(m_events)}; }

private:
    bool m_on;
    std::size_t m_byteLimit;
    std::vector<std::string> m_names{""};
    std::unordered_map<std::string, NameId> m_ids{{"", NameId::None}};
    std::vector<Event> m_events;
};

} // namespace sightline
