#pragma once

#include "core/base/random.h"
#include "core/model/character.h"
#include "core/model/guards/guard.h"
#include "core/model/state_chart.h"
#include "core/trace/event_stream.h"

namespace sightline {

/// A machine with its guards and assignments compiled, for one character's variables. Each list follows the chart's.
struct CompiledMachine {
    struct Rule {
        NameId to{};
        NameId when{};
        Guard guard;
        std::size_t kept = 0; ///< How many of the active states it does not leave.
    };
    struct Node {
        NameId name{};
        std::optional<std::size_t> initial;
        StateChart::Trial trial; ///< Only an innermost state has one.
    };

    /// The machine must be free of errors.
    CompiledMachine(const Machine& machine, const Character& character, EventStream& events);

    [[nodiscard]] bool uses(Sense sense) const { return senses[static_cast<std::size_t>(sense)]; }

    StateChart chart;
    Named<double> variables;
    std::vector<Node> states;
    std::vector<Rule> rules;
    std::vector<Assignment> assignments;
    SenseSet senses;   ///< Those that it names.
    SenseSet unsensed; ///< Those that are sensed on demand, and that it does not name.
    bool sensesOnDemand = false;
};

/// Returns the guard of one of a chart's transitions, with the dice that it has in a run.
Result<Guard> guardOf(const StateChart& chart, std::size_t transition, const Named<double>& variables);

/// Gives `random` its number in each tick.
inline RandomStream guardDiceOf(std::int64_t seed, std::string_view actor) {
    return {seed, actor, "random"};
}

} // namespace sightline
