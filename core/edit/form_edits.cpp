#include "core/edit/form_edits.h"

#include "core/geometry/mesh.h"

namespace sightline {

Bounds ownBoundsOf(const Form& form, const MeshFiles& meshes) {
    if (form.fillsSize())
        return Bounds::around(Vec3{0}, form.size / 2.0);
    if (form.shape == Shape::Hull && !form.points.empty())
        return Bounds::of(form.points);
    if (const auto& file = meshes.findOrDefault(form.file);
        form.shape == Shape::Mesh && file && file->parts.contains(form.part)) {
        const Bounds& bounds = file->parts.at(form.part)->bounds();
        const Vec3 scale = Vec3{form.mirror ? -1 : 1, 1, 1} * form.scale;
        return Bounds::of(std::array{bounds.low * scale, bounds.high * scale});
    }
    Vec3 half{form.radius};
    if (form.shape == Shape::Cylinder || form.shape == Shape::Capsule)
        half.y = std::max(form.height / 2, form.shape == Shape::Capsule ? form.radius : 0);
    return Bounds::around(Vec3{0}, half);
}

Bounds sceneBoundsOf(const Form& form, const MeshFiles& meshes) {
    const Bounds own = ownBoundsOf(form, meshes);
    const Mat3 axes = rotationMatrix(form.rotation);
    const Vec3 half = Mat3{glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])} * own.half();
    return Bounds::around(form.position + axes * own.center(), form.shape == Shape::Sphere ? own.half() : half);
}

SceneObject withShape(SceneObject object, Shape shape, const MeshFiles& meshes) {
    const SceneObject before = object;
    const Bounds own = ownBoundsOf(object, meshes);
    const Vec3 size = snapped(own.half() * 2.0, 1e-7);
    Form& form = object;
    form = {static_cast<const Noted&>(before), shape,
            snapped(before.position + rotationMatrix(before.rotation) * own.center(), 1e-7), before.rotation};
    if (form.fillsSize())
        form.size = size;
    else if (shape == Shape::Hull)
        std::ranges::copy(Bounds::around(Vec3{0}, size / 2.0).corners(), std::back_inserter(form.points));
    else if (shape != Shape::Mesh)
        form.radius = std::max({size.x, size.z, shape == Shape::Sphere ? size.y : 0}) / 2;
    if (shape == Shape::Cylinder || shape == Shape::Capsule)
        form.height = size.y;
    return shape == Shape::Mesh ? object : keptOnItsFloor(before, object, meshes);
}

SceneObject keptOnItsFloor(const SceneObject& before, SceneObject after, const MeshFiles& meshes) {
    const Bounds old = sceneBoundsOf(before, meshes);
    const Bounds now = sceneBoundsOf(after, meshes);
    if (const double rise = old.high.y <= tolerance ? old.high.y - now.high.y : old.low.y - now.low.y;
        std::abs(rise) > tolerance)
        after.position.y = snapped(after.position.y + rise, 1e-7);
    return after;
}

} // namespace sightline
