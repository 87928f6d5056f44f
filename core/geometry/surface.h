#pragma once

#include "core/base/math.h"

namespace sightline {

/// Where a line passes through a solid. Either distance may be behind the ray's origin or past its length.
struct RayInterval {
    double enter = 0;
    double exit = 0;
    Vec3 normal{0};       ///< Where it enters.
    bool isSheet = false; ///< A face of a mesh with no inside, so that it leaves where it enters.
};

struct SurfacePoint {
    Vec3 point{0};
    Vec3 normal{0};
    double distance = 0;   ///< Below 0 from inside. A mesh that is not a hull is measured from both sides alike.
    bool isBehind = false; ///< Inside, or at the back of the nearest face.
};

} // namespace sightline
