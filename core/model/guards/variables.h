#pragma once

#include "core/model/document.h"
#include "core/model/state_chart.h"

namespace sightline {

/// Returns a thinker's variables as they start: its machine's, its character's, and those of the team that the machine
/// names.
Named<double> variablesOf(const StateChart& chart, const Named<double>& ofCharacter);
/// Returns a name for one actor's variable that no other actor's has, unless they share it as a team.
std::string storeOf(const NamedEntry<Actor>& actor, std::string_view variable);
/// Returns all that a machine's guards may name, whoever thinks with it, and every team variable of the design.
Named<double> variablesOnOffer(const Document& document, const std::string& machine);

} // namespace sightline
