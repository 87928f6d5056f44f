#pragma once

#include "core/ai/navigator.h"
#include "core/combat/battlefield.h"

namespace sightline {

/// How far a noise has to go to reach a listener: straight if nothing blocks sight, and otherwise round over the grids.
class Acoustics {
public:
    /// The noise that `listen` is about from now on.
    void sound(const Noise& noise) {
        m_noise = noise;
        m_isFlooding = false;
    }
    ListenEvent listen(Battlefield& field, const Navigator& navigator, const Fighter& listener);

private:
    Noise m_noise;
    Flood m_flood; ///< Shared by all who listen to one noise.
    bool m_isFlooding = false;
};

} // namespace sightline
