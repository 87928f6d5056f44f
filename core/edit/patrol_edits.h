#pragma once

#include "core/model/document.h"

namespace sightline {

/// Whether any of its states does.
bool patrols(const Machine& machine);

/// With the actor's machine starting in a state that patrols. An actor that has no machine gets one.
Document withActorPatrolling(Document document, const std::string& scene, const std::string& actor);

} // namespace sightline
