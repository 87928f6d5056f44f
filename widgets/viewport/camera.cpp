#include "widgets/viewport/camera.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sightline {
namespace {

double focalPixels(const Camera& camera) {
    return camera.screen.height() / 2 / std::tan(glm::radians(camera.fov) / 2);
}

/// A flat view shows this far before and behind its eye.
double flatDepth(const Camera& camera) {
    return std::max(camera.distance * 20, 500.0);
}

} // namespace

Ray Camera::rayThrough(QPointF pixel) const {
    const Vec2 offset{pixel.x() - screen.width() / 2, screen.height() / 2 - pixel.y()};
    if (isFlat)
        return {eye() + axes() * Vec3{offset * metresPerPixel(target), flatDepth(*this)}, -axes()[2]};
    return {eye(), glm::normalize(axes() * Vec3{offset, -focalPixels(*this)})};
}

std::optional<QPointF> Camera::project(Vec3 point) const {
    const Vec3 local = (point - eye()) * axes();
    if (!isFlat && local.z > -1e-3)
        return std::nullopt;
    const double scale = focalPixels(*this) / (isFlat ? distance : -local.z);
    return QPointF{screen.width() / 2 + local.x * scale, screen.height() / 2 - local.y * scale};
}

double Camera::metresPerPixel(Vec3 at) const {
    return (isFlat ? distance : std::max(glm::dot(at - eye(), directionOf(look)), 1e-3)) / focalPixels(*this);
}

glm::mat4 Camera::projection(double nearer) const {
    const glm::dmat4 turn{glm::transpose(axes())};
    if (!isFlat)
        return glm::infinitePerspective(glm::radians(fov), screen.width() / screen.height(), distance / 100) *
               glm::scale(turn, Vec3{1 - nearer});
    const Vec2 half = Vec2{screen.width(), screen.height()} / 2.0 * metresPerPixel(target);
    return glm::ortho(-half.x, half.x, -half.y, half.y, -flatDepth(*this), flatDepth(*this)) *
           glm::translate(turn, axes()[2] * (nearer * distance));
}

void Camera::orbit(QPointF pixels) {
    constexpr double degreesPerPixel = 0.3;
    isFlat = false;
    look = {wrapDegrees(look.x + pixels.x() * degreesPerPixel),
            std::clamp(look.y - pixels.y() * degreesPerPixel, -90.0, 90.0)};
}

void Camera::lookAround(QPointF pixels) {
    const Vec3 from = eye();
    orbit(pixels * 0.6);
    target += from - eye();
}

void Camera::pan(QPointF pixels) {
    target += axes() * Vec3{-pixels.x(), pixels.y(), 0} * metresPerPixel(target);
}

void Camera::dolly(double factor, QPointF pixel) {
    const double wanted = std::clamp(distance * factor, 0.2, 1e6);
    const Vec3 anchor = meetPlane(rayThrough(pixel), target, directionOf(look)).value_or(target);
    target = anchor + (target - anchor) * (wanted / distance);
    distance = wanted;
}

void Camera::frame(std::span<const Vec3> points) {
    if (points.empty())
        return;
    // Each side of the view is a plane, pushed in until it touches a point. Two opposite planes fix the eye.
    constexpr double roomForBar = 48;
    const Vec2 half = Vec2{screen.width(), screen.height()} / 2.0;
    const Vec2 lowSlope = half * Vec2{0.96, 0.86} / focalPixels(*this);
    const Vec2 highSlope{lowSlope.x, std::clamp((half.y - roomForBar) / focalPixels(*this), 0.0, lowSlope.y)};
    Vec2 high{-infinity};
    Vec2 low{infinity};
    double meanDepth = 0;
    for (const Vec3 point : points) {
        const Vec3 local = point * axes();
        const double widening = isFlat ? 0 : local.z;
        high = glm::max(high, Vec2{local} + highSlope * widening);
        low = glm::min(low, Vec2{local} - lowSlope * widening);
        meanDepth += local.z / static_cast<double>(points.size());
    }
    const Vec2 back = (high - low) / (highSlope + lowSlope);
    const double depth = isFlat ? 0 : meanDepth;
    distance = std::max(std::max(back.x, back.y) - depth, 3.0);
    target = axes() * Vec3{(high + low - (highSlope - lowSlope) * (distance + depth)) / 2.0, meanDepth};
}

std::optional<Vec3> meetPlane(const Ray& ray, Vec3 point, Vec3 normal) {
    constexpr double grazing = 0.01;
    const double approach = glm::dot(ray.direction, normal);
    const double distance = glm::dot(point - ray.origin, normal) / approach;
    return std::abs(approach) > grazing && distance > 0 ? std::optional{ray.at(distance)} : std::nullopt;
}

double alongLine(const Ray& ray, Vec3 point, Vec3 direction) {
    const Vec3 apart = ray.origin - point;
    const double slant = glm::dot(direction, ray.direction);
    return (glm::dot(apart, direction) - slant * glm::dot(apart, ray.direction)) / std::max(1 - slant * slant, 1e-4);
}

} // namespace sightline
