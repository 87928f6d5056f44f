#pragma once

#include "core/trace/recording.h"

namespace sightline {

/// Names an event so that its like can be found in the next run: "the defender's second damage".
struct EventKey {
    std::size_t kind = 0;
    std::string subject;
    std::size_t ordinal = 0;

    /// `event` must be notable.
    static EventKey of(const Recording& recording, const Event& event);
    /// Null if that run has no such event.
    [[nodiscard]] const Event* in(const Recording& recording) const;
};

/// The same for a blast's ray: "the third from that explosion to the defender".
struct BlastRayKey {
    EventKey explosion;
    std::string target;
    std::size_t ordinal = 0;

    static BlastRayKey of(const Recording& recording, const Event& ray);
    [[nodiscard]] const Event* in(const Recording& recording) const;
};

/// The last damage or impact that a projectile's ray led to, or else what cast it.
const Event& outcomeOf(const Recording& recording, const Event& ray);

} // namespace sightline
