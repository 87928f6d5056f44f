#include "core/formats/levels/quake/hazard_boxes.h"

#include "core/formats/levels/quake/game_rules.h"

namespace sightline::quake {
namespace {

constexpr double narrowestStrip = 0.5;
constexpr double mostStrips = 24;
constexpr double inset = 1e-4;

bool hasFloorFlushWithTop(const Bounds& bounds, const WorldState& solids) {
    return std::ranges::any_of(solids.near(bounds.grown(-inset)), [&](std::size_t object) {
        return std::abs(solids.solid(object)->bounds().high.y - bounds.high.y) < inset;
    });
}

/// Returns the heading at which the box round a hull is smallest, which lies along one of its sides.
double tightestYaw(const Solid& hull) {
    const auto areaAt = [&](double yaw) {
        const auto widthAlong = [&](Vec3 way) { return glm::dot(hull.farthest(way) - hull.farthest(-way), way); };
        return widthAlong(directionOf({yaw, 0})) * widthAlong(directionOf({yaw + 90, 0}));
    };
    double best = 0;
    for (const Plane& plane : hull.mesh ? hull.mesh->planes() : std::span<const Plane>{})
        if (const double yaw = snapped(lookAlong(plane.normal).x, inset); areaAt(yaw) < areaAt(best) - inset)
            best = yaw;
    return best;
}

/// Cuts a solid into strips that run along the Z of `axes`, and returns them in that frame.
std::vector<Bounds> stripsOf(const Solid& solid, const Mat3& axes) {
    Bounds whole;
    for (int axis = 0; axis < 3; ++axis) {
        whole.low[axis] = glm::dot(solid.farthest(-axes[axis]), axes[axis]);
        whole.high[axis] = glm::dot(solid.farthest(axes[axis]), axes[axis]);
    }
    // A pool is widest at its top, and a wedge has no width there.
    const auto chordAt = [&](double x) {
        const auto atHeight = [&](double y) { return solid.passage({axes * Vec3{x, y, whole.low.z - 1}, axes[2]}); };
        Vec2 longest{0};
        for (const double y : {whole.high.y - inset, whole.center().y})
            if (const auto chord = atHeight(y); chord && chord->exit - chord->enter > longest.y - longest.x)
                longest = Vec2{chord->enter, chord->exit} + (whole.low.z - 1);
        return longest;
    };
    const double width = whole.high.x - whole.low.x;
    const int count = static_cast<int>(std::clamp(std::floor(width / narrowestStrip), 1.0, mostStrips));
    std::vector<Bounds> strips;
    for (int index = 0; index < count; ++index) {
        Bounds strip = whole;
        strip.low.x += width * index / count;
        strip.high.x = strip.low.x + width / count;
        const Vec2 left = chordAt(strip.low.x + inset);
        const Vec2 right = chordAt(strip.high.x - inset);
        strip.low.z = std::max(left.x, right.x);
        strip.high.z = std::min(left.y, right.y);
        if (left.x == left.y || right.x == right.y || strip.high.z - strip.low.z < 0.01)
            continue;
        if (!strips.empty() &&
            std::abs(strips.back().low.z - strip.low.z) + std::abs(strips.back().high.z - strip.high.z) < 0.01)
            strips.back().high.x = strip.high.x;
        else
            strips.push_back(strip);
    }
    if (strips.empty()) // It is too small for any strip, so the middle of it must serve.
        strips.push_back(Bounds::around(whole.center(), whole.half() * Vec3{0.5, 1, 0.5}));
    return strips;
}

} // namespace

std::vector<Marker> hazardsFilling(const Form& brush, double damage, const WorldState& solids) {
    const auto solid = Solid::from(brush);
    if (!solid)
        return {};
    const double yaw = tightestYaw(*solid);
    const Mat3 axes = rotationMatrix({yaw, 0, 0});
    const bool isFlush = hasFloorFlushWithTop(solid->bounds(), solids);
    std::vector<Marker> zones;
    for (const Bounds& strip : stripsOf(*solid, axes)) {
        Vec3 size = strip.high - strip.low;
        size.y -= isFlush ? std::min(1 / unitsPerMetre, size.y / 2) : 0;
        zones.push_back({.kind = MarkerKind::Hazard,
                         .position = withoutDust(axes * (strip.center() - worldUp * strip.half().y)),
                         .yaw = yaw,
                         .size = withoutDust(size),
                         .damage = damage});
    }
    return zones;
}

} // namespace sightline::quake
