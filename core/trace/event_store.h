#pragma once

#include "core/trace/event.h"

namespace sightline {

/// Keeps the details of events where they never move, and counts the memory that a recording of them takes.
class EventStore {
public:
    EventStore();

    /// Returns the kept copy.
    Event::Detail keep(Event::Detail detail);
    /// The details last as long as this does, or as the store.
    [[nodiscard]] std::shared_ptr<const void> owner() const { return m_lists; }
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    struct Lists;

    std::shared_ptr<Lists> m_lists;
    std::size_t m_bytes = 0;
};

} // namespace sightline
