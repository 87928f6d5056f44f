#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

/// An explosive going off somewhere.
struct Blast {
    const NamedEntry<Explosive>* explosive = nullptr;
    Vec3 origin{0};
    Mat3 axes{1};
    NameId charge{};
    std::optional<std::size_t> owner;
};

/// Resolves it in five stages: overlap, query points, rays, their effect, and destruction.
void detonate(SimulationState& sim, const Blast& blast, double time, EventId cause);

} // namespace sightline
