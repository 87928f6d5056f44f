#pragma once

#include "core/base/random.h"
#include "core/sim/simulation.h"
#include "tests/support/helpers.h"

namespace sightline::test {

inline double healthOf(const Recording& recording, std::string_view actor, double time = infinity) {
    return recording.statusAt(recording.idOf(actor), time).value().health;
}

template <class T>
std::vector<const Event*> eventsOf(const Recording& recording) {
    std::vector<const Event*> found;
    for (const Event& event : recording.events())
        if (event.as<T>())
            found.push_back(&event);
    return found;
}

/// Even in a cube about the origin.
inline Vec3 pointWithin(RandomStream& dice, double reach) {
    return {dice.between(-reach, reach), dice.between(-reach, reach), dice.between(-reach, reach)};
}

} // namespace sightline::test
