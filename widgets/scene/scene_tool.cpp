#include "widgets/scene/scene_tool.h"

namespace sightline {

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
