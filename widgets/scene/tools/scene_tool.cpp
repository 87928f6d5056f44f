#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

Vec3 ScenePointer::roundedPoint(const Pick& surface) const {
    const Vec3 rounded{roundedLength(surface.point.x), roundedLength(surface.point.y), roundedLength(surface.point.z)};
    const Vec3 normal = surface.normal;
    const Vec3 back = normal.y > 0.5 ? worldUp / normal.y : normal;
    return snapped(rounded + back * glm::dot(surface.point - rounded, normal), 1e-4);
}

QPolygonF projected(const Camera& camera, std::span<const Vec3> points) {
    QPolygonF line;
    for (const Vec3 point : points) {
        const auto pixel = camera.project(point);
        if (!pixel)
            return {};
        line << *pixel;
    }
    return line;
}

} // namespace sightline
