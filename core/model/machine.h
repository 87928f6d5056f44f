#pragma once

#include "core/base/named.h"
#include "core/model/noted.h"

#include <algorithm>
#include <cstdint>

namespace sightline {

enum class Behavior : std::uint8_t {
    Idle,
    Patrol,
    Chase,
    Search,
    TakeCover,
    Melee,
    Shoot,
    Resurrect,
    Rise,
    Fight,
    Call,
    Reload,
    Throw,
    Go,
    Roam,
    Flee,
    Strafe,
    Flank,
    Peek
};

/// What a state does: one action, or several together.
struct Behaviors {
    std::vector<Behavior> list;

    Behaviors(Behavior only = Behavior::Idle) : list{only} {}
    Behaviors(std::initializer_list<Behavior> several) : list(several) {}

    [[nodiscard]] bool has(Behavior behavior) const { return std::ranges::count(list, behavior) > 0; }
    bool operator==(const Behaviors&) const = default;
};

/// A state's `with`. Each of its actions takes the settings that it knows.
struct ActionSettings : Noted {
    double radius = 30;
    std::string marker;
    std::optional<double> within;
    double angle = 60;
    double width = 3;
    double stay = 1.5;

    bool operator==(const ActionSettings&) const = default;
};

struct Transition : Noted {
    std::string to;
    std::string when;
    bool breakpoint = false;
    std::vector<std::string> set;

    bool operator==(const Transition&) const = default;
};

struct State : Noted {
    Behaviors behavior;
    bool interruptible = true;
    std::optional<Vec2> position; ///< In the diagram, from that of the state which holds it.
    std::vector<Transition> transitions;
    bool breakpoint = false;
    ActionSettings with;
    std::vector<std::string> enter;
    std::vector<std::string> during;
    std::vector<std::string> exit;
    Named<State> states;
    std::string initial; ///< The first of its own states, if empty.
    bool history = false;
    bool folded = false;

    bool operator==(const State&) const = default;
};

/// Written as a guard is. It is plotted, and changes no run.
struct Watch : Noted {
    std::string expression = "health";
    bool breakpoint = false;
    bool onChange = false; ///< It breaks where it starts to change, and not where it turns true.

    bool operator==(const Watch&) const = default;
};

struct Machine : Noted {
    std::string initial; ///< The first state, if empty.
    std::vector<Transition> any;
    std::optional<Vec2> anyPosition;
    Named<State> states;
    std::vector<Watch> watches;
    Named<double> variables;

    [[nodiscard]] std::size_t initialIndex() const { return states.indexOf(initial).value_or(0); }
    bool operator==(const Machine&) const = default;
};

} // namespace sightline
