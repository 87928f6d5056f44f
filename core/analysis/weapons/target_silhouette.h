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
    /// A straight shot from in front of it, which may be tried at many ranges.
    class Shot {
    public:
        /// The silhouette must outlive it.
        Shot(const TargetSilhouette& target, Vec3 direction);

        /// Returns the place among the hitboxes of the first that it enters.
        [[nodiscard]] std::optional<std::size_t> partHit(double range) const;
        /// Returns the range beyond which it surely misses.
        [[nodiscard]] double farthestHit() const { return m_farthest; }

    private:
        /// The distances ahead between which it is within a part's box, as seen from the front.
        struct Overlap {
            std::size_t part = 0;
            double from = 0;
            double to = 0;
        };

        const TargetSilhouette& m_target;
        Vec3 m_direction;
        double m_farthest = -infinity;
        boost::container::small_vector<Overlap, 8> m_overlaps;
    };

private:
    Hitboxes m_hitboxes;
    double m_radius;
    /// A projectile whose middle stays out of one misses that part.
    struct PartBox : Bounds {
        bool isFilled = false; ///< One whose middle enters it hits.
    };
    std::vector<PartBox> m_boxes;
};

} // namespace sightline
