#include "core/world/bullet_shapes.h"

#include <btBulletCollisionCommon.h>

#include <ranges>

namespace sightline {
namespace {

static_assert(std::same_as<btScalar, double>, "Bullet must be built in double precision");

/// Bullet's own 4 cm would show as a gap under a hull.
constexpr double hullMargin = 0.002;

/// Offers Bullet a mesh's triangles from the tree that it already has.
class SharedTriangles final : public btConcaveShape {
public:
    explicit SharedTriangles(const Solid& solid) : m_solid(solid), m_middle(solid.mesh->bounds().center()) {
        m_shapeType = FAST_CONCAVE_MESH_PROXYTYPE; // Bullet takes its "custom" type for a distance field.
    }

    void processAllTriangles(btTriangleCallback* callback, const btVector3& low, const btVector3& high) const override {
        const Bounds bounds{fromBullet(low) / m_solid.scale + m_middle, fromBullet(high) / m_solid.scale + m_middle};
        m_solid.mesh->forEachTriangleIn(bounds, [&](std::size_t index) {
            std::array<btVector3, 3> corners;
            std::ranges::transform(m_solid.mesh->triangles()[index], corners.begin(),
                                   [&](Vec3 corner) { return toBullet((corner - m_middle) * m_solid.scale); });
            callback->processTriangle(corners.data(), 0, static_cast<int>(index));
        });
    }
    void getAabb(const btTransform& place, btVector3& low, btVector3& high) const override {
        btTransformAabb(toBullet(m_solid.box().half), hullMargin, place, low, high);
    }
    void setLocalScaling(const btVector3& /*scaling*/) override {}
    [[nodiscard]] const btVector3& getLocalScaling() const override { return m_unscaled; }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    [[nodiscard]] const char* getName() const override { return "SharedTriangles"; }

private:
    Solid m_solid;
    Vec3 m_middle;
    btVector3 m_unscaled{1, 1, 1};
};

std::unique_ptr<btCollisionShape> wrapping(const Solid& solid) {
    auto shape = std::make_unique<btConvexHullShape>();
    for (const Vec3 corner : solid.mesh->triangles() | std::views::join)
        shape->addPoint(toBullet((corner - solid.mesh->bounds().center()) * solid.scale), false);
    shape->optimizeConvexHull();
    shape->setMargin(hullMargin);
    shape->recalcLocalAabb();
    return shape;
}

} // namespace

btVector3 toBullet(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

Vec3 fromBullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

std::unique_ptr<btCollisionShape> collisionShapeOf(const Solid& solid, bool moves) {
    switch (solid.shape) {
    case Shape::Box:
        return std::make_unique<btBoxShape>(toBullet(solid.half));
    case Shape::Sphere:
        return std::make_unique<btSphereShape>(solid.half.x);
    case Shape::Cylinder:
        return std::make_unique<btCylinderShape>(toBullet(solid.half));
    case Shape::Capsule:
        return std::make_unique<btCapsuleShape>(solid.half.x, 2 * (solid.half.y - solid.half.x));
    case Shape::Room:
    case Shape::Stairs:
    case Shape::Mesh:
        if (!moves)
            return std::make_unique<SharedTriangles>(solid);
        break;
    case Shape::Hull:
        break;
    }
    return wrapping(solid);
}

} // namespace sightline
