#include "core/model/guards/variables.h"

#include "core/model/guards/guard.h"

#include <fmt/format.h>

namespace sightline {
namespace {

void addTeamVariables(Named<double>& variables, const StateChart& chart) {
    chart.forEachExpression([&](const std::string& text, const Path& /*path*/) {
        for (const std::string_view name : namesInExpression(text))
            if (name.starts_with(teamPrefix))
                variables.edit(name) = 0;
    });
}

} // namespace

Named<double> variablesOf(const StateChart& chart, const Named<double>& ofCharacter) {
    Named<double> variables = chart.machine().variables;
    for (const auto& [name, value] : ofCharacter)
        variables.edit(name) = value;
    variables.eraseIf([](const auto& each) { return each.name.starts_with(teamPrefix); });
    addTeamVariables(variables, chart);
    return variables;
}

std::string storeOf(const NamedEntry<Actor>& actor, std::string_view variable) {
    const bool isShared = variable.starts_with(teamPrefix) && !actor.value.team.empty();
    return fmt::format("{}\n{}\n{}", variable, isShared ? "team" : "actor", isShared ? actor.value.team : actor.name);
}

Named<double> variablesOnOffer(const Document& document, const std::string& machine) {
    Named<double> variables =
        variablesOf(StateChart{document.machines.findOrDefault(machine)}, document.allVariables());
    for (const auto& other : document.machines)
        addTeamVariables(variables, StateChart{other.value});
    return variables;
}

} // namespace sightline
