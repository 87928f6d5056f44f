#pragma once

#include "core/base/result.h"
#include "core/model/weapon.h"

namespace sightline {

/// What a time to kill counts beside the firing itself.
struct Delays {
    bool flight = false;
    bool sights = false;
    bool sprint = false;

    /// From a list of their words, or a text in which commas part them. Null and "none" count nothing.
    static Result<Delays> from(const Value& words);
    [[nodiscard]] double seconds(const Weapon& weapon, double flightTime) const {
        return (flight ? flightTime : 0) + (sights ? weapon.aimTime : 0) + (sprint ? weapon.sprintOut : 0);
    }
    /// Such as "flight and sights". It is empty if none counts.
    [[nodiscard]] std::string text() const;
};

} // namespace sightline
