#pragma once

#include "core/base/math.h"

#include <QPointF>
#include <QSizeF>

#include <optional>
#include <span>

namespace sightline {

/// A camera that orbits a target, with the screen that it draws on.
struct Camera {
    Vec3 target{0};
    Vec2 look{-18, -48}; ///< Yaw and pitch.
    double distance = 20;
    QSizeF screen{800, 600};
    double fov = 40;     ///< From the bottom of the screen to its top.
    bool isFlat = false; ///< Without perspective, as a plan is drawn. The scale is that at the target.

    /// Its right, up and backward.
    [[nodiscard]] Mat3 axes() const { return rotationMatrix({look, 0}); }
    [[nodiscard]] Vec3 eye() const { return target - directionOf(look) * distance; }
    [[nodiscard]] Ray rayThrough(QPointF pixel) const;
    /// None behind the camera.
    [[nodiscard]] std::optional<QPointF> project(Vec3 point) const;
    [[nodiscard]] double metresPerPixel(Vec3 at) const;
    /// For points measured from the eye, which keeps floats exact enough far from the origin. Depths are
    /// shortened by the share `nearer`, so that a line wins against the face that it lies on.
    [[nodiscard]] glm::mat4 projection(double nearer = 0) const;

    /// A flat view gets its perspective back.
    void orbit(QPointF pixels);
    /// Turns about the eye.
    void lookAround(QPointF pixels);
    void pan(QPointF pixels);
    /// Scales the distance, and keeps what is under `pixel` there.
    void dolly(double factor, QPointF pixel);
    /// Keeps the look, and comes as near as shows every point below a bar at the top of the screen.
    void frame(std::span<const Vec3> points);

    bool operator==(const Camera&) const = default;
};

/// Where a ray meets a plane. None if it runs along it or away from it.
std::optional<Vec3> meetPlane(const Ray& ray, Vec3 point, Vec3 normal);
/// How far along a line, from `point`, a ray passes nearest to it.
double alongLine(const Ray& ray, Vec3 point, Vec3 direction);

} // namespace sightline
