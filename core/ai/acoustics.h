#pragma once

#include "core/ai/navigator.h"
#include "core/combat/battlefield.h"

namespace sightline {

/// How far a noise has to go to reach a listener: straight if nothing blocks sight, and otherwise round over the grids
/// and along their links, either way.
class Acoustics {
public:
    explicit Acoustics(const Scene& scene) : m_router(scene.links, LinkRouter::OneWay::Ignored) {}

    ListenEvent listen(Battlefield& field, const Navigator& navigator, const Noise& noise, const Fighter& listener);

private:
    LinkRouter m_router;
    Flood m_flood;
};

} // namespace sightline
