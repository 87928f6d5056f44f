#include "core/model/schema/type_of.h"

namespace sightline::schema {

template <>
Fields fieldsOf<Transition>() {
    return {
        {"to", &Transition::to, "Goes to", "The state that it enters.", Refers::State, needed},
        {"when", &Transition::when, "When", "A guard such as: sees_target && distance < 8", Syntax::Guard,
         Unset{"always"}},
        {"set", &Transition::set, "Sets", "Assignments that run when it is taken, such as: team.alert = 1",
         Syntax::Assignment, Unset{"name = value"}},
        {"breakpoint", &Transition::breakpoint, "Breakpoint", "Next break stops where it is taken.", rare},
    };
}

template <>
Fields fieldsOf<ActionSettings>() {
    return {
        {"radius", &ActionSettings::radius, "Carries", "How far a call is heard.", Unit::Metres,
         between(0, extent.high)},
        {"marker", &ActionSettings::marker, "Marker", "The marker, pickup or actor that go walks to.", Refers::Place,
         Unset{"nearest objective"}},
        {"within", &ActionSettings::within, "Within",
         "The longest walk to a place: usually 50 m to cover, 30 to flank, 20 to flee and 3 to peek.", Unit::Metres,
         positiveUpTo(200), Unset{"usual"}},
        {"angle", &ActionSettings::angle, "Least angle", "How far round its target a flank must get.", Unit::Degrees,
         between(0, 180)},
        {"width", &ActionSettings::width, "Width", "From one side of a strafe to the other.", Unit::Metres,
         between(0.5, 50)},
        {"stay", &ActionSettings::stay, "Stays out", "How long a peek lasts.", Unit::Seconds, atLeast(0)},
    };
}

constexpr InactiveWhen<State> unlessNesting{"it holds no states",
                                            [](const State& state) { return state.states.empty(); }};
constexpr InactiveWhen<State> unlessTakingSettings{"do has no action with settings",
                                                   [](const State& state) { return !usesSetting(state.behavior); }};

template <>
Fields fieldsOf<State>() {
    constexpr Unset example{"name = value"};
    return {
        {"do", &State::behavior, "Does",
         "What the actor does while in this state: an action, or a list with one for the legs and one for the hands.",
         Syntax::Actions},
        {"with", &State::with, "Settings", "What its actions go by.", unlessTakingSettings},
        {"interruptible", &State::interruptible, "Interruptible",
         "The transitions from any state, and those of the states round it, apply here."},
        {"initial", &State::initial, "Starts in", "Which of its own states it enters.", Refers::ChildState,
         Unset{"the first"}, unlessNesting},
        {"history", &State::history, "Resumes", "Entering it goes back to the innermost state that it was left in.",
         unlessNesting},
        {"breakpoint", &State::breakpoint, "Breakpoint", "Next break stops where it is entered.", rare},
        {"position", &State::position, "Position", "Its place in the diagram, from that of the state which holds it.",
         coordinates, Unset{"auto"}, rare},
        {"folded", &State::folded, "Folded", "The diagram hides the states inside it.", rare},
        {"enter", &State::enter, "On entering", "Assignments that run when it is entered.", Syntax::Assignment,
         example},
        {"during", &State::during, "Each tick",
         "Assignments that run in each tick, such as: suspicion = suspicion + visibility * dt", Syntax::Assignment,
         example},
        {"exit", &State::exit, "On leaving", "Assignments that run when it is left.", Syntax::Assignment, example},
        {"transitions", &State::transitions, "Transitions", "Tried in order. The first whose guard is true is taken."},
        {"states", &State::states, "States", "The states inside it, each with these same fields.", elsewhere},
    };
}

template <>
Fields fieldsOf<Watch>() {
    return {
        {"expression", &Watch::expression, "Expression", "Written as a guard is, such as: distance, or health < 20",
         Syntax::Guard},
        {"breakpoint", &Watch::breakpoint, "Breakpoint", "Next break stops where it turns true."},
        {"on_change", &Watch::onChange, "On a change", "Its breakpoint stops where it starts to change instead."},
    };
}

template <>
Fields fieldsOf<Machine>() {
    return {
        {"initial", &Machine::initial, "Starts in", "The state at time 0.", Refers::ChildState, Unset{"the first"}},
        {"variables", &Machine::variables, "Variables", "Numbers that each thinker has its own of, as they start."},
        {"any", &Machine::any, "From any state", "Tried before an interruptible state's own transitions."},
        {"any_position", &Machine::anyPosition, "Any state at", "The place of \"any state\" in the diagram.",
         coordinates, Unset{"auto"}, rare},
        {"states", &Machine::states, "States", "What the actor can be doing.", elsewhere},
        {"watches", &Machine::watches, "Watches", "Expressions to plot, or to break on.", elsewhere},
    };
}

} // namespace sightline::schema
