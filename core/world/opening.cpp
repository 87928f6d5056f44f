#include "core/world/opening.h"

namespace sightline {
namespace {

/// A cutter stands out by this on each side, so that it can be seen and clicked.
constexpr double cutterMargin = 0.02;
/// What is thicker may be a wall that runs away from this one, a floor, or furniture.
constexpr double thickestWall = 1;

/// Returns nothing if there is no surface at the point.
std::optional<double> depthBehind(const WorldState& level, Vec3 point, Vec3 normal) {
    constexpr double widestGap = 0.05;
    constexpr double thickest = 3;

    std::optional<double> depth;
    for (const ObjectHit& hit : level.allHits({point + normal * cutterMargin, -normal, thickest})) {
        const double enter = hit.passage.enter - cutterMargin;
        const double exit = hit.passage.exit - cutterMargin;
        const Vec3 size = level.solid(hit.object)->box().half * 2.0;
        const bool isSlab = std::max({size.x, size.y, size.z}) > 2 * (exit - enter) && exit - enter <= thickestWall;
        if (level.fieldsOf(hit.object).canBeCut() && enter <= depth.value_or(0) + widestGap && (!depth || isSlab))
            depth = std::max(depth.value_or(0), std::min(exit, thickest));
    }
    return depth;
}

} // namespace

std::optional<Opening> Opening::at(const WorldState& level, Vec3 point, Vec3 normal) {
    if (std::abs(normal.y) > 0.3 && std::abs(normal.y) < 0.9)
        return std::nullopt;
    Opening opening;
    opening.m_point = point;
    opening.m_normal =
        std::abs(normal.y) <= 0.3 ? glm::normalize(sightline::level(normal)) : worldUp * glm::sign(normal.y);
    // At the edge of a wall a ray runs along a floor or another wall, so the thinnest place near by is what counts.
    constexpr double aside = 0.5;
    const Vec3 right = rotationMatrix({opening.yaw(), 0, 0})[0];
    const Vec3 up = opening.isInWall() ? worldUp : glm::cross(opening.m_normal, right);
    const Vec3 clicked = point;
    opening.m_depth = depthBehind(level, point, opening.m_normal).value_or(0);
    for (const Vec3 way : {up, -up, right, -right, up + right, up - right, right - up, -right - up})
        if (const auto depth = opening.m_depth > thickestWall
                                   ? depthBehind(level, clicked + way * aside, opening.m_normal)
                                   : std::nullopt;
            depth && *depth < opening.m_depth - tolerance)
            std::tie(opening.m_depth, point) = std::pair{*depth, clicked + way * aside};
    double floor = -infinity;
    for (const double out : {2 * cutterMargin, -opening.m_depth - 2 * cutterMargin})
        if (const auto hit = level.closestHit({point + opening.m_normal * out, -worldUp}); hit && hit->distance() > 0)
            floor = std::max(floor, point.y - hit->distance());
    // With no floor on either side, the opening goes down to the foot of the wall.
    const auto wall = level.closestHit({point + opening.m_normal * cutterMargin, -opening.m_normal});
    opening.m_floor =
        snapped(floor > -infinity || !wall ? std::max(floor, -1e6) : level.solid(wall->object)->bounds().low.y, 1e-6);
    return opening;
}

Vec2 Opening::placeOf(Vec3 point) const {
    return isInWall() ? Vec2{glm::dot(point, rotationMatrix({yaw(), 0, 0})[0]), point.y} : Vec2{point.x, point.z};
}

Form Opening::boxBetween(Vec2 one, Vec2 other) const {
    const Vec2 size = glm::abs(other - one);
    const Vec2 shift = (one + other) / 2.0 - placeOf(m_point);
    const Vec3 along = isInWall() ? rotationMatrix({yaw(), 0, 0}) * Vec3{shift, 0} : Vec3{shift.x, 0, shift.y};
    const double depth = m_depth + 2 * cutterMargin;
    return {.position = snapped(m_point + along - m_normal * (m_depth / 2), 1e-6),
            .rotation = {yaw(), 0, 0},
            .size = snapped(isInWall() ? Vec3{size, depth} : Vec3{size.x, depth, size.y}, 1e-6)};
}

double Opening::yaw() const {
    return isInWall() ? snapped(std::remainder(lookAlong(m_normal).x, 180), 1e-4) + 0.0 : 0;
}

} // namespace sightline
