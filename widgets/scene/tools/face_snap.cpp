#include "widgets/scene/tools/face_snap.h"

namespace sightline {

std::optional<double> FaceSnap::shiftOf(const Bounds& box, int axis, const ScenePointer& pointer) const {
    if (!pointer.snapping.isOn)
        return std::nullopt;
    const double reach = std::min(pointer.snapping.step / 2, 0.15);
    std::optional<double> least;
    const auto consider = [&](const Bounds& faces) {
        for (const double face : {faces.low[axis], faces.high[axis]})
            for (const double shift : {face - box.low[axis], face - box.high[axis]})
                least = std::abs(shift) < std::abs(least.value_or(reach)) ? shift : least;
    };
    for (const std::size_t object : m_level->near(box.grown(reach))) {
        const Solid& solid = *m_level->world().uncutSolid(object);
        const SceneObject& fields = m_level->fieldsOf(object);
        const Vec3 along = glm::abs(Mat3{1}[axis] * solid.axes);
        if (std::ranges::binary_search(m_ignored, object) || std::max({along.x, along.y, along.z}) < 1 - 1e-6)
            continue;
        consider(solid.bounds());
        if (const Bounds inside = solid.bounds().grown(-fields.thickness);
            fields.shape == Shape::Room && inside.grown(reach).contains(box.center()))
            consider(inside);
    }
    return least;
}

Vec3 FaceSnap::pointOn(const Pick& surface, const ScenePointer& pointer) const {
    Vec3 point = pointer.roundedPoint(surface);
    for (int axis = 0; axis < 3; ++axis)
        if (const auto shift = shiftOf({surface.point, surface.point}, axis, pointer);
            shift && std::abs(surface.normal[axis]) < 1e-6)
            point[axis] = snapped(surface.point[axis] + *shift, 1e-6);
    return point;
}

} // namespace sightline
