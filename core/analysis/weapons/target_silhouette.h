#pragma once

#include "core/model/character.h"
#include "core/world/solid.h"

namespace sightline {

/// A still character that faces a shooter, who stands level with the middle of its usual part and aims there.
class TargetSilhouette {
public:
    explicit TargetSilhouette(const Character& character);

    /// Its hitboxes, about the point of aim. The shooter is toward +Z.
    [[nodiscard]] std::span<const std::optional<Solid>> solids() const { return m_solids; }
    /// A straight shot, as metres to the right and up for each metre ahead. None if it does not go ahead, along -Z.
    [[nodiscard]] static std::optional<Vec2> slopeOf(Vec3 direction) {
        return direction.z < 0 ? std::optional{Vec2{direction} / -direction.z} : std::nullopt;
    }
    /// The place among its hitboxes of the first that a shot enters.
    [[nodiscard]] std::optional<std::size_t> partHit(Vec2 slope, double range) const;
    /// No shot that is more degrees than this above the aim can hit.
    [[nodiscard]] double highestHit(double range) const;
    /// The range beyond which a shot surely misses.
    [[nodiscard]] double farthestHit(Vec2 slope) const;

private:
    struct Outline {
        Bounds box;
        bool isFilled = false; ///< The hitbox is this very box, as most are.
    };

    std::vector<std::optional<Solid>> m_solids;
    std::vector<Outline> m_outlines;
    Bounds m_bounds;
};

} // namespace sightline
