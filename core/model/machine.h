#pragma once

#include "core/base/named.h"
#include "core/model/noted.h"

#include <cstdint>

namespace sightline {

enum class Behavior : std::uint8_t { Idle, Patrol, Chase, Search, TakeCover, Melee, Shoot, Resurrect, Rise };

struct Transition : Noted {
    std::string to;
    std::string when;

    bool operator==(const Transition&) const = default;
};

struct State : Noted {
    Behavior behavior = Behavior::Idle;
    bool interruptible = true;
    std::optional<Vec2> position;
    std::vector<Transition> transitions;

    bool operator==(const State&) const = default;
};

struct Machine : Noted {
    std::string initial; ///< The first state, if empty.
    std::vector<Transition> any;
    Named<State> states;

    [[nodiscard]] std::size_t initialIndex() const { return states.indexOf(initial).value_or(0); }
    bool operator==(const Machine&) const = default;
};

} // namespace sightline
