#include "core/trace/event_stream.h"

#include <cassert>

namespace sightline {

void EventStream::hold(Held event, double time) {
    // The start of a tick is worked out from its end, and may round to just before the last one's.
    assert(time > m_sentUpTo - 1e-6);
    m_times.emplace_back(std::max(time, m_sentUpTo), m_held.size());
    m_held.push_back(std::move(event));
}

void EventStream::flush(double time) {
    std::ranges::sort(m_times);
    std::vector<std::pair<Held, double>> waiting;
    for (const auto& [when, place] : m_times) {
        Held& held = m_held[place];
        if (when > time + tolerance) {
            waiting.emplace_back(std::move(held), when);
            continue;
        }
        m_sentUpTo = when;
        m_sink->take(held.id, {detailOf(held.detail), held.cause, when});
    }
    m_held.clear();
    m_times.clear();
    for (auto& [held, when] : waiting)
        hold(std::move(held), when);
    m_many = many + 2 * m_held.size();
}

} // namespace sightline
