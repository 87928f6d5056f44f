#pragma once

#include "core/combat/hitboxes.h"

namespace sightline {

/// A still character that faces a shooter, who stands level with the middle of its usual part and aims there.
class TargetSilhouette {
public:
    /// `radius` is that of the projectiles. If it has the part `aimAt`, that is aimed at instead.
    explicit TargetSilhouette(const Character& character, double radius = 0, std::string_view aimAt = {});

    /// Its hitboxes, about the point of aim. The shooter is toward +Z.
    [[nodiscard]] std::span<const std::optional<Solid>> solids() const { return m_hitboxes.solids(); }
    /// A straight shot, as metres to the right and up for each metre ahead. None if it does not go ahead, along -Z.
    [[nodiscard]] static std::optional<Vec2> slopeOf(Vec3 direction) {
        return direction.z < 0 ? std::optional{Vec2{direction} / -direction.z} : std::nullopt;
    }
    /// The place among its hitboxes of the first that a shot enters.
    [[nodiscard]] std::optional<std::size_t> partHit(Vec2 slope, double range) const;
    /// The range beyond which a shot surely misses.
    [[nodiscard]] double farthestHit(Vec2 slope) const;

private:
    Hitboxes m_hitboxes;
    double m_radius;
    std::vector<Bounds> m_boxes; ///< By part. A projectile whose middle stays out of one misses that part.
    Bounds m_bounds;
};

} // namespace sightline
