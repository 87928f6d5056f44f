#pragma once

#include "core/combat/blast/blast_volume.h"
#include "core/world/world_state.h"

namespace sightline {

/// A projectile goes off this many metres outside what it has met.
inline constexpr double detonationStandOff = 0.002;

struct QueryPoint {
    Vec3 position{0};
    bool isInShape = true;
    std::optional<std::size_t> hiddenBy; ///< A blocker between it and the actor's middle.

    [[nodiscard]] bool counts() const { return isInShape && !hiddenBy; }
};

struct BlastRay {
    struct Passed {
        std::size_t object = 0;
        double distance = 0;
        double factor = 1;
        bool counts = true; ///< As a crossing.
    };

    Vec3 to{0};
    double reach = 0;
    double value = 0;
    std::optional<std::size_t> stoppedBy;
    std::vector<Passed> passed;
};

/// The query points and rays of one blast in a level. It changes nothing, so the run and the blast map share it.
class BlastCaster {
public:
    /// The level and the explosive must outlive it.
    BlastCaster(const WorldState& level, const Explosive& explosive, BlastRule rule, Vec3 origin, const Mat3& axes);

    [[nodiscard]] const BlastVolume& volume() const { return m_volume; }
    [[nodiscard]] BlastVolume volumeAt(double reach) const;
    /// The origin, or if that lies on a surface, a hair off it.
    [[nodiscard]] Vec3 source() const { return m_source; }

    [[nodiscard]] std::array<QueryPoint, 5> pointsOf(const Solid& capsule) const;
    /// Its value is the damage that it carries.
    [[nodiscard]] BlastRay castAtActor(Vec3 point) const;
    /// Its value is 1 if no blocker but `object` is in the way.
    [[nodiscard]] BlastRay castAtThing(Vec3 point, std::optional<std::size_t> object) const;
    /// The best of an actor's rays.
    [[nodiscard]] double damageTo(const Solid& capsule) const;

private:
    [[nodiscard]] BlastRay cast(Vec3 point, Vec3 end, const WorldState::Filter& counts) const;

    const WorldState& m_level;
    const Explosive& m_explosive;
    BlastRule m_rule;
    BlastVolume m_volume;
    Vec3 m_source;
};

} // namespace sightline
