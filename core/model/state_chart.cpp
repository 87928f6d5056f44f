#include "core/model/state_chart.h"

#include <ranges>

namespace sightline {
namespace {

const State* findAmong(const Named<State>& states, std::string_view wanted) {
    for (const auto& [name, state] : states)
        if (const State* found = name == wanted ? &state : findAmong(state.states, wanted))
            return found;
    return nullptr;
}

} // namespace

StateChart::StateChart(Machine machine, Path path)
    : m_machine(std::make_shared<const Machine>(std::move(machine))), m_path(std::move(path)) {
    addStates(m_machine->states, m_path / "states", {});
    addTransitions(m_machine->any, m_path / "any", root);
    for (std::size_t index = 0; index < m_states.size(); ++index)
        addTransitions(m_states[index].state.transitions, m_states[index].path / "transitions", index);
}

std::optional<std::size_t> StateChart::find(std::string_view name) const {
    const auto found = std::ranges::find_if(m_states, [&](const Node& node) { return node.name == name; });
    return found == m_states.end() ? std::nullopt : std::optional<std::size_t>{found - m_states.begin()};
}

std::optional<std::size_t> StateChart::findTransition(const Path& path) const {
    const auto found = std::ranges::find(m_transitions, path, &Edge::path);
    return found == m_transitions.end() ? std::nullopt : std::optional<std::size_t>{found - m_transitions.begin()};
}

std::vector<std::string> StateChart::names() const {
    std::vector<std::string> all;
    std::ranges::transform(m_states, std::back_inserter(all), [](const Node& node) { return node.name; });
    return all;
}

std::string StateChart::chainText(const Node& node) const {
    return node.parent() == root ? node.name : chainText(m_states[node.parent()]) + " › " + node.name;
}

bool StateChart::holds(std::size_t outer, std::size_t inner) const {
    return outer == root || (inner != root && std::ranges::count(m_states[inner].chain, outer) > 0);
}

std::vector<std::size_t> StateChart::childrenOf(std::size_t parent) const {
    std::vector<std::size_t> children;
    for (std::size_t index = parent == root ? 0 : parent + 1; index < m_states.size() && holds(parent, index); ++index)
        if (m_states[index].parent() == parent)
            children.push_back(index);
    return children;
}

std::optional<std::size_t> StateChart::initialOf(std::size_t parent) const {
    const std::string& initial = parent == root ? m_machine->initial : m_states[parent].state.initial;
    const std::vector<std::size_t> children = childrenOf(parent);
    const auto named =
        std::ranges::find_if(children, [&](std::size_t child) { return m_states[child].name == initial; });
    if (named != children.end())
        return *named;
    return children.empty() ? std::nullopt : std::optional{children.front()};
}

std::size_t StateChart::innermostOf(std::size_t state) const {
    while (const auto inner = initialOf(state))
        state = *inner;
    return state;
}

StateChart::Trial StateChart::trialIn(std::size_t innermost) const {
    Trial trial;
    // The lists have a state's transitions before those of the states inside it.
    for (std::size_t index = 0; index < m_transitions.size(); ++index)
        if (holds(m_transitions[index].owner, innermost))
            trial.edges.push_back(index);
    for (const std::size_t state : m_states[innermost].chain)
        trial.shield = m_states[state].state.interruptible ? trial.shield : state;
    trial.first = static_cast<std::size_t>(std::ranges::count_if(
        trial.edges, [&](std::size_t edge) { return !holds(trial.shield, m_transitions[edge].owner); }));
    return trial;
}

std::size_t StateChart::statesKeptBy(const Edge& edge) const {
    if (edge.owner == root || !edge.target)
        return 0;
    const Node& from = m_states[edge.owner];
    const Node& to = m_states[*edge.target];
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(from.chain, to.chain).in1 - from.chain.begin());
    return std::min({shared, from.depth(), to.depth()});
}

void StateChart::forEachExpression(const std::function<void(const std::string&, const Path&)>& visit) const {
    for (const Edge& edge : m_transitions)
        visit(edge.transition.when, edge.path / "when");
    for (const Step& step : m_assignments)
        visit(step.text, step.path);
    for (std::size_t index = 0; index < m_machine->watches.size(); ++index)
        visit(m_machine->watches[index].expression, m_path / "watches" / index / "expression");
}

void StateChart::addStates(const Named<State>& states, const Path& table, const std::vector<std::size_t>& outer) {
    for (const auto& [name, state] : states) {
        std::vector<std::size_t> chain = outer;
        chain.push_back(m_states.size());
        const Path path = table / name;
        m_states.push_back({name, state, path, chain, addAssignments(state.enter, path / "enter"),
                            addAssignments(state.during, path / "during"), addAssignments(state.exit, path / "exit")});
        addStates(state.states, path / "states", chain);
    }
}

void StateChart::addTransitions(const std::vector<Transition>& transitions, const Path& list, std::size_t owner) {
    for (std::size_t index = 0; const Transition& transition : transitions) {
        const Path path = list / index++;
        m_transitions.push_back(
            {transition, path, owner, find(transition.to), addAssignments(transition.set, path / "set")});
    }
}

StateChart::Steps StateChart::addAssignments(const std::vector<std::string>& texts, const Path& list) {
    const std::size_t begin = m_assignments.size();
    for (std::size_t index = 0; index < texts.size(); ++index)
        m_assignments.push_back({texts[index], list / index});
    return {begin, m_assignments.size()};
}

const State& stateNamed(const Machine& machine, std::string_view name) {
    const State* found = findAmong(machine.states, name);
    return found ? *found : machine.states.findOrDefault(name);
}

State& stateToEdit(Machine& machine, const Path& state) {
    return (state.size() == 4 ? machine.states : stateToEdit(machine, state.first(state.size() - 2)).states)
        .edit(state.name());
}

void editEachState(Named<State>& states, const std::function<void(std::string&, State&)>& change) {
    for (std::size_t index = 0; index < states.size(); ++index) {
        auto& [name, state] = states.edit(index);
        change(name, state);
        editEachState(state.states, change);
    }
}

} // namespace sightline
