#pragma once

#include "core/model/machine.h"
#include "core/model/path.h"

#include <functional>
#include <memory>
#include <span>

namespace sightline {

/// A machine's states, transitions and assignments in flat lists, with how the states nest.
class StateChart {
public:
    /// It stands for the machine itself: the parent of an outermost state, and the owner of a transition from any
    /// state.
    static constexpr std::size_t root = SIZE_MAX;

    /// A stretch of `assignments`.
    struct Steps {
        std::size_t begin = 0;
        std::size_t end = 0;
    };
    struct Node {
        const std::string& name;
        const State& state;
        Path path;
        std::vector<std::size_t> chain; ///< From the outermost state to itself.
        Steps enter;
        Steps during;
        Steps exit;

        [[nodiscard]] std::size_t depth() const { return chain.size() - 1; }
        [[nodiscard]] std::size_t parent() const { return chain.size() > 1 ? chain[chain.size() - 2] : root; }
    };
    struct Edge {
        const Transition& transition;
        Path path;
        std::size_t owner = root;
        std::optional<std::size_t> target; ///< None if no state has its name.
        Steps set;
    };
    struct Step {
        const std::string& text;
        Path path;
    };
    /// The transitions of the states round an innermost one, and its own, in the order in which they are tried.
    struct Trial {
        std::vector<std::size_t> edges;
        std::size_t first = 0;     ///< Those before this are not tried.
        std::size_t shield = root; ///< The state that cannot be interrupted by those.
    };

    /// `path` is the machine's.
    explicit StateChart(Machine machine, Path path = {});

    [[nodiscard]] const Machine& machine() const { return *m_machine; }
    [[nodiscard]] const Path& path() const { return m_path; }
    /// A state comes just before those inside it.
    [[nodiscard]] std::span<const Node> states() const { return m_states; }
    /// Those from any state come first, and then each state's.
    [[nodiscard]] std::span<const Edge> transitions() const { return m_transitions; }
    [[nodiscard]] std::span<const Step> assignments() const { return m_assignments; }
    const Node& operator[](std::size_t state) const { return m_states[state]; }

    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    [[nodiscard]] std::optional<std::size_t> findTransition(const Path& path) const;
    [[nodiscard]] std::vector<std::string> names() const;
    /// Such as "combat › cover › peek".
    [[nodiscard]] std::string chainText(const Node& node) const;
    /// Returns whether `inner` is `outer`, or is inside it. The root holds all.
    [[nodiscard]] bool holds(std::size_t outer, std::size_t inner) const;
    [[nodiscard]] std::vector<std::size_t> childrenOf(std::size_t parent) const;
    /// Returns the child in which a state or the root starts, or none if it has no children.
    [[nodiscard]] std::optional<std::size_t> initialOf(std::size_t parent) const;
    /// Returns the innermost state that entering a state or the root leads to, when nothing is resumed.
    [[nodiscard]] std::size_t innermostOf(std::size_t state) const;
    [[nodiscard]] Trial trialIn(std::size_t innermost) const;
    /// Returns how many of the active states, from the outermost on, a transition does not leave.
    [[nodiscard]] std::size_t statesKeptBy(const Edge& edge) const;
    /// Calls `visit(text, path)` for each guard, assignment and watch.
    void forEachExpression(const std::function<void(const std::string&, const Path&)>& visit) const;

private:
    void addStates(const Named<State>& states, const Path& table, const std::vector<std::size_t>& outer);
    void addTransitions(const std::vector<Transition>& transitions, const Path& list, std::size_t owner);
    Steps addAssignments(const std::vector<std::string>& texts, const Path& list);

    std::shared_ptr<const Machine> m_machine; ///< The lists point into it.
    Path m_path;
    std::vector<Node> m_states;
    std::vector<Edge> m_transitions;
    std::vector<Step> m_assignments;
};

/// Returns the state of a name at any depth, or one with all the defaults.
const State& stateNamed(const Machine& machine, std::string_view name);
/// Returns the state at a path, which must lead to one, to change.
State& stateToEdit(Machine& machine, const Path& state);
/// Calls `change(name, state)` for each state at any depth.
void editEachState(Named<State>& states, const std::function<void(std::string&, State&)>& change);

} // namespace sightline
