#pragma once

#include "core/ai/navigator.h"
#include "core/combat/battlefield.h"

namespace sightline {

/// How far a noise has to go to reach a listener: straight if nothing blocks sight, and otherwise round over the grids.
class Acoustics {
public:
    ListenEvent listen(Battlefield& field, const Navigator& navigator, const Noise& noise, const Fighter& listener);

private:
    Flood m_flood;
};

} // namespace sightline
