#pragma once

#include "core/world/solid.h"

class btCollisionShape;
class btVector3;

/// Sightline's geometry as Bullet takes it.
namespace sightline {

btVector3 toBullet(Vec3 vector);
Vec3 fromBullet(const btVector3& vector);

/// About the middle of the solid's box. A mesh that moves collides as its hull.
std::unique_ptr<btCollisionShape> collisionShapeOf(const Solid& solid, bool moves);

} // namespace sightline
