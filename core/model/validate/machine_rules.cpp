#include "core/base/text.h"
#include "core/model/behavior_info.h"
#include "core/model/guards/guard.h"
#include "core/model/guards/variables.h"
#include "core/model/places.h"
#include "core/model/schema/properties.h"
#include "core/model/validate/thing_rules.h"

#include <fmt/format.h>

#include <set>

namespace sightline {
namespace {

/// Returns the fault of a guard, an assignment or a watch.
std::optional<Error> faultOfExpression(const std::string& text, const Path& path, const Named<double>& variables) {
    const auto errorOf = [](const auto& parsed) { return parsed ? std::nullopt : std::optional{parsed.error()}; };
    return path.position() ? errorOf(parseAssignment(text, variables)) : errorOf(parseGuard(text, variables));
}

class MachineValidator {
public:
    MachineValidator(const Document& document, const Path& path, ProblemCollector& problems)
        : m_document(document), m_chart(document.machines.at(path.name()), path),
          m_variables(variablesOf(m_chart, document.allVariables())), m_problems(problems) {}

    void validate() {
        addVariableProblems(m_chart.machine().variables, m_chart.path() / "variables", m_problems);
        m_chart.forEachExpression(std::bind_front(&MachineValidator::validateExpression, this));
        if (m_chart.states().empty())
            return m_problems.error(m_chart.path() / "states", "a machine needs at least one state");
        for (std::size_t index = 0; index < m_chart.states().size(); ++index)
            validateState(index);
        warnOfDeadEnds();
    }

private:
    void validateExpression(const std::string& text, const Path& path) {
        if (const auto fault = faultOfExpression(text, path, m_variables))
            return path.key(2) == "watches" ? m_problems.warn(path, fault->cause)
                                            : m_problems.error(path, fault->cause);
        for (const std::string_view name : namesInExpression(text))
            if (name.starts_with(teamPrefix) && std::ranges::count(assignedNames(), name) == 0)
                m_problems.warn(path, fmt::format("no machine sets {}, so it stays 0{}", quote(name),
                                                  didYouMean(name, assignedNames())));
    }

    const std::vector<std::string>& assignedNames() {
        if (!m_assigned) {
            m_assigned.emplace();
            for (const auto& machine : m_document.machines)
                for (const StateChart chart{machine.value}; const StateChart::Step& step : chart.assignments())
                    if (const auto names = namesInExpression(step.text); !names.empty())
                        m_assigned->emplace_back(names.front());
        }
        return *m_assigned;
    }

    void validateState(std::size_t index) {
        const StateChart::Node& node = m_chart[index];
        if (const std::size_t first = *m_chart.find(node.name); first != index)
            m_problems.error(node.path, fmt::format("the name {} is used twice; the other is {}", quote(node.name),
                                                    m_chart[first].path.text()));
        const std::vector<Behavior>& actions = node.state.behavior.list;
        for (auto action = actions.begin(); action != actions.end(); ++action) {
            const Limbs limbs = infoOf(*action).limbs;
            const auto rival = std::find_if(actions.begin(), action,
                                            [&](Behavior other) { return overlap(infoOf(other).limbs, limbs); });
            if (rival != action)
                m_problems.error(node.path / "do",
                                 fmt::format("{} and {} both take the {}", infoOf(*rival).word, infoOf(*action).word,
                                             overlap(limbs, Limbs::Legs) && overlap(infoOf(*rival).limbs, Limbs::Legs)
                                                 ? "legs"
                                                 : "hands"));
        }
        if (!usesSetting(node.state.behavior) || node.state.with == ActionSettings{})
            return;
        for (const Property& setting : propertiesIn(m_document, node.path / "with"))
            if (const std::string& key = setting.path.name();
                !setting.isDefault && key != "notes" && key != "extra" && !usesSetting(node.state.behavior, key))
                m_problems.warn(setting.path, key + " has no effect, because do has no action that uses it");
    }

    [[nodiscard]] bool isAlwaysTrue(const Transition& transition) const {
        const auto guard = parseGuard(transition.when, m_variables);
        std::vector<double> values;
        return guard && (guard->terms.empty() || guard->constancy().back()) && guard->holds({}, values);
    }

    /// Warns of the states that nothing reaches, and of the transitions that an earlier one always beats.
    void warnOfDeadEnds() {
        const std::span<const StateChart::Edge> edges = m_chart.transitions();
        std::vector<bool> isAlways;
        for (const StateChart::Edge& edge : edges)
            isAlways.push_back(isAlwaysTrue(edge.transition));
        std::vector<bool> isReached(m_chart.states().size());
        std::vector<bool> isOpen(edges.size());
        std::vector<const Transition*> winners(edges.size());
        for (std::vector waiting{m_chart.innermostOf(StateChart::root)}; !waiting.empty();) {
            const std::size_t innermost = waiting.back();
            waiting.pop_back();
            if (isReached[innermost])
                continue;
            for (const std::size_t state : m_chart[innermost].chain)
                isReached[state] = true;
            const StateChart::Trial trial = m_chart.trialIn(innermost);
            for (const Transition* winner = nullptr;
                 const std::size_t edge : std::span{trial.edges}.subspan(trial.first)) {
                isOpen[edge] = isOpen[edge] || !winner;
                winners[edge] = winner;
                if (!winner && edges[edge].target)
                    waiting.push_back(m_chart.innermostOf(*edges[edge].target));
                winner = !winner && isAlways[edge] ? &edges[edge].transition : winner;
            }
        }
        for (std::size_t edge = 0; edge < edges.size(); ++edge)
            if (!isOpen[edge] && winners[edge])
                m_problems.warn(
                    edges[edge].path,
                    fmt::format("it is never taken, because the transition to {} comes first and is always true",
                                quote(winners[edge]->to)));
        warnOfUnreached(isReached);
    }

    void warnOfUnreached(const std::vector<bool>& isReached) {
        for (std::size_t state = 0; state < isReached.size(); ++state)
            if (const std::size_t parent = m_chart[state].parent();
                !isReached[state] && (parent == StateChart::root || isReached[parent]))
                m_problems.warn(m_chart[state].path,
                                "no transition that can be taken leads to " + quote(m_chart[state].name));
    }

    const Document& m_document;
    StateChart m_chart;
    Named<double> m_variables;
    ProblemCollector& m_problems;
    std::optional<std::vector<std::string>> m_assigned; ///< The names that any machine sets.
};

} // namespace

void addMachineProblems(const Document& document, const Path& path, ProblemCollector& problems) {
    MachineValidator{document, path, problems}.validate();
}

void addVariableProblems(const Named<double>& variables, const Path& path, ProblemCollector& problems) {
    for (const auto& [name, value] : variables) {
        const auto* sense = std::ranges::find(senseInfos, name, &SenseInfo::name);
        if (sense != senseInfos.end() && !yieldsToVariable(static_cast<Sense>(sense - senseInfos.begin())))
            problems.error(path / name, "guards already have a name " + quote(name));
        else if (name.starts_with(teamPrefix) && value != 0)
            problems.warn(path / name, "a team's variable starts at 0, whatever this says");
        else if (namesInExpression(name) != std::vector<std::string_view>{name})
            problems.warn(path / name,
                          "no guard can say this name; use letters, digits and _, and start with a letter");
    }
}

void addThinkerProblems(const Document& document, const Scene& scene, const Actor& actor, const Path& path,
                        ProblemCollector& problems) {
    const StateChart chart{document.machines.findOrDefault(actor.machine), {"machines", actor.machine}};
    const Named<double> own = variablesOf(chart, document.characters.findOrDefault(actor.character).variables);
    const Named<double> anyones = variablesOf(chart, document.allVariables());
    chart.forEachExpression([&](const std::string& text, const Path& field) {
        if (const auto fault = faultOfExpression(text, field, own);
            fault && field.key(2) != "watches" && !faultOfExpression(text, field, anyones))
            problems.error(path / "machine",
                           fmt::format("for this actor's character, {} has a fault: {}", quote(text), fault->cause));
    });
    for (const StateChart::Node& node : chart.states())
        if (const std::string& marker = node.state.with.marker;
            node.state.behavior.has(Behavior::Go) && !marker.empty() && !pointOfPlace(scene, marker))
            problems.warn(path / "machine",
                          fmt::format("its state {} goes to {}, which this scene lacks{}", quote(node.name),
                                      quote(marker), didYouMean(marker, scene.markers.names())));
}

} // namespace sightline
