#pragma once

#include "core/geometry/mesh.h"
#include "core/model/form.h"
#include "core/model/mesh_file.h"

namespace sightline {

/// A shape in its place, with exact tests. Bullet's own miss capsules and give no exits.
struct Solid {
    Shape shape = Shape::Box; ///< Rooms and stairs are meshes here.
    Vec3 center{0};           ///< For a hull or a mesh, the origin of its points.
    Mat3 axes{1};
    Vec3 half{0.5}; ///< Half its lengths. A round shape's x and z are its radius. Not for a hull or a mesh.
    std::shared_ptr<const Mesh> mesh;
    double scale = 1; ///< Of the mesh.

    /// None if it has no volume, or its mesh is not among `files`.
    static std::optional<Solid> from(const Form& form, const MeshFiles& files = {});

    /// This solid, given in a frame that stands at `origin` with those axes.
    [[nodiscard]] Solid placed(Vec3 origin, const Mat3& frame) const {
        return {shape, origin + frame * center, frame * axes, half, mesh, scale};
    }
    [[nodiscard]] Vec3 toWorld(Vec3 local) const { return center + axes * (local * scale); }
    /// A vector times the axes is that vector in the solid's own frame.
    [[nodiscard]] Vec3 toLocal(Vec3 point) const { return (point - center) * axes / scale; }

    /// The first. None unless the ray itself, from its origin to its length, has some of its way inside.
    /// With a `radius` it starts where such a ball touches, and is as long as the way of its middle inside.
    [[nodiscard]] std::optional<RayInterval> passage(const Ray& ray, double radius = 0) const;
    /// Returns where a line enters and leaves its `box`, grown by a margin. The first is the greater if it misses.
    [[nodiscard]] std::pair<double, double> spanOfBox(const Ray& line, double margin) const;
    /// Only a mesh can have another.
    [[nodiscard]] std::optional<RayInterval> passageAfter(const Ray& ray, const RayInterval& last,
                                                          double radius = 0) const;
    /// A mesh looks no farther than `reach`, and past that gives an infinite distance.
    [[nodiscard]] SurfacePoint nearestSurface(Vec3 point, double reach = infinity) const;
    /// Its point that lies farthest in a direction.
    [[nodiscard]] Vec3 farthest(Vec3 direction) const;

    /// The box around it, along its own axes.
    [[nodiscard]] Solid box() const;
    [[nodiscard]] Bounds bounds() const;
};

/// A mesh in the frame of what it is left of. None if it is null.
std::optional<Solid> remainsOf(const Solid& whole, std::shared_ptr<const Mesh> remains);

} // namespace sightline
