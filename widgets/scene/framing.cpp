#include "widgets/scene/framing.h"

#include "core/analysis/levels/cutaway/visibility.h"

namespace sightline {

std::vector<Vec3> reachedCorners(const SceneFrame& frame) {
    constexpr double wallHeight = 2.5;
    const auto isMesh = [](const NamedEntry<SceneObject>& object) { return object.value.shape == Shape::Mesh; };
    if (!frame.visibility ||
        (!frame.visibility->cutaway().isEnclosed && std::ranges::none_of(frame.world->objects(), isMesh)))
        return {};
    std::vector<Vec3> corners;
    for (const Triangle& triangle : frame.visibility->cutaway().floor)
        for (const Vec3 corner : triangle)
            if (frame.storey.contains(corner.y))
                corners.insert(corners.end(), {corner, corner + worldUp * wallHeight});
    return corners;
}

Vec2 bestLook(std::span<const Vec3> points, Camera camera) {
    constexpr double pitch = -56;
    constexpr double worthTurning = 0.93; // North stays up, unless another look is clearly better.
    Vec2 best = camera.look;
    double nearest = infinity;
    for (const double yaw : {-18.0, 18.0, -40.0, 40.0, -72.0, 72.0}) {
        camera.look = {yaw, pitch};
        camera.frame(points);
        if (camera.distance < nearest * worthTurning) {
            nearest = camera.distance;
            best = camera.look;
        }
    }
    return best;
}

} // namespace sightline
