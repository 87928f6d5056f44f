#pragma once

#include "core/base/named.h"
#include "core/model/noted.h"

#include <cstdint>

namespace sightline {

enum class Behavior : std::uint8_t { Idle, Patrol, Chase, Search, TakeCover, Melee, Shoot, Resurrect, Rise };

struct Transition : Noted {
    std::string to;
    std::string when;
    bool breakpoint = false;

    bool operator==(const Transition&) const = default;
};

struct State : Noted {
    Behavior behavior = Behavior::Idle;
    bool interruptible = true;
    std::optional<Vec2> position;
    std::vector<Transition> transitions;
    bool breakpoint = false;

    bool operator==(const State&) const = default;
};

/// Written as a guard is. It is plotted, and changes no run.
struct Watch : Noted {
    std::string expression = "health";
    bool breakpoint = false;
    bool operator==(const Watch&) const = default;
};

struct Machine : Noted {
    std::string initial; ///< The first state, if empty.
    std::vector<Transition> any;
    std::optional<Vec2> anyPosition;
    Named<State> states;
    std::vector<Watch> watches;

    [[nodiscard]] std::size_t initialIndex() const { return states.indexOf(initial).value_or(0); }
    bool operator==(const Machine&) const = default;
};

} // namespace sightline
