#pragma once

#include "core/trace/recording.h"

namespace sightline {

/// As Recording::between, but with the events of the instant `from` too.
inline std::span<const Event> eventsDuring(const Recording& recording, double from, double to) {
    return recording.between(from - 2 * tolerance, to);
}

/// Those whose times count as equal to `time`.
inline std::span<const Event> eventsAt(const Recording& recording, double time) {
    return eventsDuring(recording, time, time);
}

} // namespace sightline
