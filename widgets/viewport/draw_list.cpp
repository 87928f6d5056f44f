#include "widgets/viewport/draw_list.h"

#include "widgets/viewport/contours.h"

#include <numbers>

namespace sightline {

void DrawList::addPolyline(std::span<const Vec3> points, const LineLook& look) {
    for (std::size_t index = 1; index < points.size(); ++index)
        lines.push_back({points[index - 1], points[index], look});
}

void DrawList::addOutline(const Solid& solid, const LineLook& look, double ceiling) {
    for (const auto& [from, to] : edgesOf(solid))
        if (const auto part = partBetween(from, to, -infinity, ceiling))
            lines.push_back({(*part)[0], (*part)[1], look});
}

void DrawList::addFan(Vec3 center, std::span<const Vec3> rim, const QColor& color) {
    for (std::size_t index = 1; index < rim.size(); ++index)
        sheets.push_back({{center, rim[index - 1], rim[index]}, color});
}

void DrawList::addTile(Vec3 center, Vec3 normal, double width, const QColor& color) {
    const Vec3 east = Vec3{1, -normal.x / normal.y, 0} * (width / 2);
    const Vec3 south = Vec3{0, -normal.z / normal.y, 1} * (width / 2);
    addFan(center - east - south, std::array{center + east - south, center + east + south, center - east + south},
           color);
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
