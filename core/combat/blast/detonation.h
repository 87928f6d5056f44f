#pragma once

#include "core/combat/blast/blast.h"
#include "core/combat/blast/blast_rays.h"

namespace sightline {

/// A blast being resolved: what its stages share.
struct Detonation {
    SimulationState& sim;
    const Blast& blast;
    double time = 0;
    EventId event = EventId::None;
    BlastCaster caster{sim.level, explosive(), sim.scene.blastRule, blast.origin, blast.axes};

    [[nodiscard]] const Explosive& explosive() const { return blast.explosive->value; }
    [[nodiscard]] Vec3 directionTo(Vec3 point) const { return unitOr(point - caster.source(), -blast.axes[2]); }
    [[nodiscard]] Vec3 impulseAt(Vec3 point) const {
        return directionTo(point) * explosive().impulse.at(glm::distance(blast.origin, point));
    }
    /// The point of an object that is nearest to the origin and in `volume`, or near enough to stand for that.
    [[nodiscard]] std::optional<Vec3> pointOf(std::size_t object, const BlastVolume& volume) const;
    EventId record(NameId target, const BlastRay& ray);
};

} // namespace sightline
