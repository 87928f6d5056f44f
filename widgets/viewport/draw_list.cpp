#include "widgets/viewport/draw_list.h"

#include <numbers>

namespace sightline {

void DrawList::addPolyline(std::span<const Vec3> points, const LineLook& look) {
    for (std::size_t index = 1; index < points.size(); ++index)
        lines.push_back({points[index - 1], points[index], look});
}

void DrawList::addOutline(const Solid& solid, const LineLook& look) {
    const auto arm = [&](int axis) { return solid.axes[axis % 3] * solid.half[axis % 3]; };
    if (solid.shape == Shape::Box) {
        for (int axis = 0; axis < 3; ++axis)
            for (const Vec3 offset : {arm(axis + 1) + arm(axis + 2), arm(axis + 1) - arm(axis + 2)})
                for (const Vec3 middle : {solid.center + offset, solid.center - offset})
                    lines.push_back({middle - arm(axis), middle + arm(axis), look});
        return;
    }
    const Vec3 toEnd = solid.axes[1] * (solid.half.y - (solid.shape == Shape::Cylinder ? 0 : solid.half.x));
    for (const Vec3 end : {solid.center + toEnd, solid.center - toEnd})
        addPolyline(ringOf(end, arm(0), arm(2)), look);
}

void DrawList::addFan(Vec3 center, std::span<const Vec3> rim, const QColor& color) {
    for (std::size_t index = 1; index < rim.size(); ++index)
        sheets.push_back({{center, rim[index - 1], rim[index]}, color});
}

std::vector<Vec3> ringOf(Vec3 center, Vec3 first, Vec3 second) {
    constexpr int sides = 64;
    std::vector<Vec3> points;
    for (int index = 0; index <= sides; ++index) {
        const double angle = 2 * std::numbers::pi * index / sides;
        points.push_back(center + first * std::cos(angle) + second * std::sin(angle));
    }
    return points;
}

std::vector<Vec3> levelRing(Vec3 center, double radius) {
    return ringOf(center, {radius, 0, 0}, {0, 0, radius});
}

} // namespace sightline
