#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

/// How far to one side of a yaw something lies, whatever its height.
inline double degreesOffAxis(double yaw, Vec3 toward) {
    return degreesBetween(level(toward), directionOf({yaw, 0}));
}

struct SightBlocker {
    NameId name{};
    double distance = 0;
};

/// The first object, smoke or weather that stops a ray of sight or of a flash.
std::optional<SightBlocker> sightBlocker(SimulationState& sim, Ray ray, double time);

/// Whether there is none. Unlike sightBlocker, any number of threads may ask.
bool isInSight(const SimulationState& sim, const Ray& ray, double time);

/// Returns false only if nothing in a box stops sight.
bool mayBlockSight(const SimulationState& sim, const Bounds& box, double time);

} // namespace sightline
