#pragma once

#include "core/model/form.h"

namespace sightline {

/// Where a line passes through a solid. Either distance may be behind the ray's origin or past its length.
struct Passage {
    double enter = 0;
    double exit = 0;
    Vec3 normal{0}; ///< Where it enters.
};

struct SurfacePoint {
    Vec3 point{0};
    Vec3 normal{0};
    double distance = 0; ///< Below 0 from inside.
};

/// A box, sphere, cylinder or capsule, with exact tests. Bullet's own miss capsules and give no exits.
struct Solid {
    Shape shape = Shape::Box;
    Vec3 center{0};
    Mat3 axes{1};
    Vec3 half{0.5}; ///< Half its lengths. A round shape's x and z are its radius.

    /// None for a hull or a mesh.
    static std::optional<Solid> from(const Form& form);

    /// This solid, given in a frame that stands at `origin` with those axes.
    [[nodiscard]] Solid placed(Vec3 origin, const Mat3& frame) const {
        return {shape, origin + frame * center, frame * axes, half};
    }

    /// None unless the ray itself, from its origin to its length, has some of its way inside.
    [[nodiscard]] std::optional<Passage> passage(const Ray& ray) const;
    [[nodiscard]] SurfacePoint nearestSurface(Vec3 point) const;
    /// Half the lengths of the upright box around it.
    [[nodiscard]] Vec3 reach() const;
};

} // namespace sightline
