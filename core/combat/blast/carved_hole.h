#pragma once

#include "core/combat/blast/detonation.h"

namespace sightline {

/// What a blast takes out of a fixed object that is not a plain box.
struct CarvedHole {
    std::shared_ptr<const Mesh> remains; ///< In the object's own frame. It is null if nothing is left.
    Solid rubble;                        ///< The box round what was taken.
    double area = 0;                     ///< Of the surface that was taken on the blast's side.
};

/// Returns nothing if the blast takes nothing. What another object shields from it stays.
std::optional<CarvedHole> carveHole(Detonation& blast, std::size_t object, const BlastVolume& volume,
                                    RandomStream dice);

} // namespace sightline
