#include "core/formats/engines/godot_level.h"

#include "core/formats/engines/base64.h"
#include "core/formats/levels/material_color.h"
#include "core/io/json.h"
#include "core/model/schema/enum_words.h"
#include "core/model/things/unique_names.h"
#include "core/world/solid_faces.h"
#include "core/world/world.h"

#include <fmt/format.h>
#include <glm/gtc/packing.hpp>

#include <bit>
#include <set>

namespace sightline {
namespace {

std::string floatsOf(Vec3 vector) {
    const glm::vec3 floats{snapped(vector, 1e-7) + 0.0};
    return fmt::format("{}, {}, {}", floats.x, floats.y, floats.z);
}

std::string transformLine(Vec3 origin, const Mat3& axes) {
    const Mat3 rows = glm::transpose(axes);
    return fmt::format("transform = Transform3D({}, {}, {}, {})\n", floatsOf(rows[0]), floatsOf(rows[1]),
                       floatsOf(rows[2]), floatsOf(origin));
}

/// Godot packs a direction as a point on an unfolded octahedron.
std::uint32_t packedDirection(Vec3 direction) {
    const Vec3 on = direction / (std::abs(direction.x) + std::abs(direction.y) + std::abs(direction.z));
    const Vec2 folded{std::copysign(1 - std::abs(on.y), on.x), std::copysign(1 - std::abs(on.x), on.y)};
    return glm::packUnorm2x16((on.z >= 0 ? Vec2{on} : folded) / 2.0 + 0.5);
}

/// Godot's triangles run clockwise.
std::vector<Vec3> clockwiseCornersOf(const Mesh& mesh) {
    std::vector<Vec3> corners;
    for (const Triangle& triangle : mesh.triangles())
        corners.insert(corners.end(), triangle.rbegin(), triangle.rend());
    return corners;
}

/// All the positions come first, and then each corner's normal and tangent.
std::string arrayMeshFields(const Mesh& mesh) {
    constexpr std::uint64_t withNormalsAndTangents = 1ULL << 35U | 7U;
    std::string bytes;
    const auto append = [&](const auto& value) {
        bytes.append(std::bit_cast<std::array<char, sizeof value>>(value).data(), sizeof value);
    };
    for (const Vec3 corner : clockwiseCornersOf(mesh))
        append(std::array{static_cast<float>(corner.x), static_cast<float>(corner.y), static_cast<float>(corner.z)});
    for (const Triangle& triangle : mesh.triangles())
        for (int corner = 0; corner < 3; ++corner)
            append(std::array{packedDirection(Polygon::of(triangle).normal), packedDirection({1, 0, 0})});
    return fmt::format(
        R"(_surfaces = [{{"aabb": AABB({}, {}), "format": {}, "primitive": 3, "vertex_count": {}, "vertex_data": PackedByteArray("{}")}}])"
        "\n",
        floatsOf(mesh.bounds().low), floatsOf(mesh.bounds().half() * 2.0), withNormalsAndTangents,
        3 * mesh.triangles().size(), base64Of(bytes));
}

class GodotScene {
public:
    GodotScene(const Document& document, const std::string& name) : m_document(document) {
        const Scene& scene = document.scenes.at(name);
        const World world{scene.objects, document.meshes};
        m_nodes = fmt::format("[node name={} type=\"Node3D\"]\n", toJson(nodeName(name)));
        m_names = UniqueNames{};
        for (std::size_t index = 0; index < scene.objects.size(); ++index)
            if (const Solid* solid = world.solid(index))
                addObject(scene.objects[index], *solid);
        for (const auto& [markerName, marker] : scene.markers)
            addMarker(markerName, marker);
    }

    [[nodiscard]] std::string text() const { return "[gd_scene format=4]\n\n" + m_resources + m_nodes; }

private:
    std::string nodeName(std::string name) {
        std::ranges::replace_if(
            name, [](char each) { return std::string_view{".:@/\"%"}.find(each) != std::string_view::npos; }, '_');
        return m_names.give(name);
    }

    /// Returns how nodes refer to it. Those that are alike are written once.
    std::string resource(std::string_view type, const std::string& fields) {
        const auto [known, isNew] =
            m_resourceIds.try_emplace(fmt::format("{}{}", type, fields), m_resourceIds.size() + 1);
        if (isNew)
            m_resources += fmt::format("[sub_resource type=\"{}\" id=\"{}\"]\n{}\n", type, known->second, fields);
        return fmt::format("SubResource(\"{}\")", known->second);
    }

    void addNode(const std::string& name, std::string_view type, const std::string& parent, const std::string& fields) {
        m_nodes +=
            fmt::format("\n[node name={} type=\"{}\" parent={}]\n{}", toJson(name), type, toJson(parent), fields);
    }

    /// Returns the shape, and the mesh that shows it.
    std::pair<std::string, std::string> resourcesOf(const Solid& solid, bool isMoving) {
        const auto [radius, height] = std::pair{static_cast<float>(solid.half.x), static_cast<float>(2 * solid.half.y)};
        const std::string size = fmt::format("size = Vector3({})\n", floatsOf(2.0 * solid.half));
        const std::string round = fmt::format("radius = {}\nheight = {}\n", radius, height);
        switch (solid.shape) {
        case Shape::Box:
            return {resource("BoxShape3D", size), resource("BoxMesh", size)};
        case Shape::Sphere:
            return {resource("SphereShape3D", fmt::format("radius = {}\n", radius)), resource("SphereMesh", round)};
        case Shape::Capsule:
            return {resource("CapsuleShape3D", round), resource("CapsuleMesh", round)};
        case Shape::Cylinder:
            return {resource("CylinderShape3D", round),
                    resource("CylinderMesh",
                             fmt::format("top_radius = {0}\nbottom_radius = {0}\nheight = {1}\n", radius, height))};
        default:
            const auto mesh = meshOf(solid);
            return {shapeOf(*mesh, isMoving || solid.shape == Shape::Hull),
                    resource("ArrayMesh", arrayMeshFields(*mesh))};
        }
    }

    std::string shapeOf(const Mesh& mesh, bool isConvex) {
        std::vector<std::string> corners;
        for (const Vec3 corner : clockwiseCornersOf(mesh))
            corners.push_back(floatsOf(corner));
        if (isConvex)
            return resource("ConvexPolygonShape3D",
                            fmt::format("points = PackedVector3Array({})\n",
                                        fmt::join(std::set(corners.begin(), corners.end()), ", ")));
        return resource("ConcavePolygonShape3D", fmt::format("data = PackedVector3Array({})\nbackface_collision = {}\n",
                                                             fmt::join(corners, ", "), !mesh.isClosed()));
    }

    std::string lookOf(const Material& material) {
        return resource("StandardMaterial3D",
                        fmt::format("transparency = {:d}\nalbedo_color = Color({}, {})\n", !material.blocksSight,
                                    floatsOf(channelsOf(material.color)), material.blocksSight ? 1 : 0.3));
    }

    void addObject(const NamedEntry<SceneObject>& entry, const Solid& solid) {
        const SceneObject& object = entry.value;
        const Material& material = m_document.materials.findOrDefault(object.material);
        const int layers = 1 + (material.blocksShots ? 2 : 0) + (material.blocksSight ? 4 : 0);
        std::string fields = transformLine(solid.center, solid.axes) +
                             fmt::format("collision_layer = {}\nmetadata/display_name = {}\nmetadata/material = {}\n",
                                         layers, toJson(entry.name), toJson(object.material));
        const char* type = "StaticBody3D";
        if (object.mass > 0) {
            type = "RigidBody3D";
            fields += fmt::format("mass = {}\n", object.mass);
        } else if (object.door) {
            type = "AnimatableBody3D";
            fields += fmt::format("metadata/door = {}\n", *object.door);
        }
        const std::string name = nodeName(entry.name);
        const auto [shape, mesh] = resourcesOf(solid, object.mass > 0);
        addNode(name, type, ".", fields);
        addNode("Shape", "CollisionShape3D", name, fmt::format("shape = {}\n", shape));
        // A clip stops only walkers, and is not seen.
        if (layers > 1)
            addNode("Mesh", "MeshInstance3D", name,
                    fmt::format("material_override = {}\nmesh = {}\n", lookOf(material), mesh));
    }

    void addMarker(const std::string& markerName, const Marker& marker) {
        const std::string name = nodeName(markerName);
        addNode(name, marker.size ? "Area3D" : "Marker3D", ".",
                transformLine(marker.position, rotationMatrix({marker.yaw, 0, 0})) +
                    fmt::format("metadata/display_name = {}\nmetadata/kind = \"{}\"\nmetadata/team = {}\n",
                                toJson(markerName), wordFor(marker.kind), toJson(marker.team)));
        if (marker.size)
            addNode("Shape", "CollisionShape3D", name,
                    transformLine(worldUp * (marker.size->y / 2), Mat3{1}) +
                        fmt::format("shape = {}\n", resource("BoxShape3D", fmt::format("size = Vector3({})\n",
                                                                                       floatsOf(*marker.size)))));
    }

    const Document& m_document;
    UniqueNames m_names;
    std::unordered_map<std::string, std::size_t> m_resourceIds;
    std::string m_resources;
    std::string m_nodes;
};

} // namespace

std::string godotLevel(const Document& document, const std::string& scene) {
    return GodotScene{document, scene}.text();
}

} // namespace sightline
