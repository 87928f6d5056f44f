#include "core/world/overlap.h"

#include "core/world/bullet_shapes.h"

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>

namespace sightline {
namespace {

class SupportShape final : public btConvexInternalShape {
public:
    explicit SupportShape(const Convex& convex) : m_convex(convex) { m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE; }

    [[nodiscard]] btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
        return toBullet(m_convex(fromBullet(direction)));
    }
    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* points,
                                                           int count) const override {
        for (int index = 0; index < count; ++index)
            points[index] = localGetSupportingVertexWithoutMargin(directions[index]);
    }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    [[nodiscard]] const char* getName() const override { return "Support"; }

private:
    const Convex& m_convex;
};

bool areWithin(const Convex& first, const Convex& second, double gap) {
    const SupportShape a{first};
    const SupportShape b{second};
    btGjkEpaSolver2::sResults found{};
    const btTransform& inPlace = btTransform::getIdentity();
    return !btGjkEpaSolver2::Distance(&a, inPlace, &b, inPlace, {1, 0, 0}, found) || found.distance <= gap;
}

} // namespace

Convex convexOf(std::span<const Vec3> points) {
    return [points](Vec3 direction) {
        return std::ranges::max(points, {}, [&](Vec3 point) { return glm::dot(point, direction); });
    };
}

Bounds boundsOf(const Convex& convex) {
    Bounds bounds;
    for (int axis = 0; axis < 3; ++axis) {
        bounds.low[axis] = convex(-Mat3{1}[axis])[axis];
        bounds.high[axis] = convex(Mat3{1}[axis])[axis];
    }
    return bounds;
}

bool touches(const Convex& convex, const Solid& solid, double gap) {
    if (solid.shape != Shape::Mesh)
        return areWithin(convex, std::bind_front(&Solid::farthest, &solid), gap);
    const Convex local = [&](Vec3 direction) { return solid.toLocal(convex(solid.axes * direction)); };
    bool found = false;
    solid.mesh->forEachTriangleIn(boundsOf(local).grown(gap / solid.scale), [&](std::size_t triangle) {
        found = found || areWithin(local, convexOf(solid.mesh->triangles()[triangle]), gap / solid.scale);
    });
    return found;
}

} // namespace sightline
