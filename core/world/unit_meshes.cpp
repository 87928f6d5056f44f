#include "core/world/unit_meshes.h"

namespace sightline {
namespace {

void addQuad(std::vector<MeshVertex>& mesh, const std::array<MeshVertex, 4>& corners) {
    mesh.insert(mesh.end(), {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
}

std::vector<MeshVertex> boxMesh() {
    std::vector<MeshVertex> mesh;
    const glm::mat3 axes{1};
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {1.0F, -1.0F}) {
            const glm::vec3 normal = axes[axis] * side;
            const glm::vec3 across = axes[(axis + 1) % 3] * side;
            const glm::vec3 up = axes[(axis + 2) % 3];
            const auto corner = [&](float u, float v) { return MeshVertex{normal + across * u + up * v, normal, 0}; };
            addQuad(mesh, {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
        }
    }
    return mesh;
}

/// Turns a profile in the XY plane, given from the top down, about the Y axis.
std::vector<MeshVertex> lathed(std::span<const MeshVertex> profile) {
    constexpr int sides = 24;
    const auto turned = [](const MeshVertex& vertex, int side) {
        const glm::mat3 turn{rotationMatrix({360.0 * side / sides, 0, 0})};
        return MeshVertex{turn * vertex.corner, turn * vertex.normal, vertex.end};
    };
    std::vector<MeshVertex> mesh;
    for (std::size_t ring = 1; ring < profile.size(); ++ring)
        for (int side = 0; side < sides; ++side)
            addQuad(mesh, {turned(profile[ring - 1], side), turned(profile[ring - 1], side + 1),
                           turned(profile[ring], side + 1), turned(profile[ring], side)});
    return mesh;
}

std::vector<MeshVertex> roundMesh(Shape shape) {
    const glm::vec3 out{1, 0, 0};
    const glm::vec3 up{0, 1, 0};
    if (shape == Shape::Cylinder)
        return lathed(std::to_array<MeshVertex>({{up, up, 0},
                                                 {out + up, up, 0},
                                                 {out + up, out, 0},
                                                 {out - up, out, 0},
                                                 {out - up, -up, 0},
                                                 {-up, -up, 0}}));
    constexpr int ringsInHalf = 6;
    std::vector<MeshVertex> profile;
    for (const float end : {1.0F, -1.0F}) {
        for (int ring = 0; ring <= ringsInHalf; ++ring) {
            const glm::vec3 normal{directionOf({90, (end > 0 ? 90 : 0) - 90.0 * ring / ringsInHalf})};
            profile.push_back({normal, normal, end});
        }
    }
    return lathed(profile);
}

} // namespace

const std::vector<MeshVertex>& unitMesh(Shape shape) {
    static const std::array meshes{boxMesh(), roundMesh(Shape::Cylinder), roundMesh(Shape::Capsule)};
    return meshes[shape == Shape::Box ? 0 : 1 + static_cast<std::size_t>(shape != Shape::Cylinder)];
}

} // namespace sightline
