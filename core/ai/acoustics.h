#pragma once

#include "core/combat/battlefield.h"
#include "core/nav/navigator.h"

namespace sightline {

/// Works out how far a noise has to go to reach a listener: straight if nothing blocks sight, and otherwise by the
/// shortest way over the floor.
ListenEvent listenTo(Battlefield& field, Navigator& navigator, const Noise& noise, const Fighter& listener);

} // namespace sightline
