#include "core/base/text.h"
#include "core/formats/engines/base64.h"
#include "core/formats/engines/glb.h"
#include "core/formats/export_formats.h"
#include "core/formats/levels/embedded_things.h"
#include "core/formats/levels/material_color.h"
#include "core/io/json.h"
#include "core/model/prefabs/placement.h"
#include "core/model/schema/enum_words.h"
#include "core/world/convex_pieces.h"
#include "core/world/solid_faces.h"
#include "core/world/unit_meshes.h"

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/quaternion.hpp>

#include <bit>
#include <map>

namespace sightline {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are written as they lie in memory");

/// Three corners to a triangle, in a solid's own frame.
struct Corners {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;

    void add(const Triangle& triangle, double scale = 1) {
        for (const Vec3 corner : triangle) {
            positions.emplace_back(corner * scale);
            normals.emplace_back(unitOr(areaVector(triangle), worldUp));
        }
    }

    /// Each triangle is laid flat, so that a unit of the texture is a metre on any slope.
    [[nodiscard]] std::vector<glm::vec2> textureCoordinates() const {
        std::vector<glm::vec2> all(positions.size());
        for (std::size_t corner = 0; corner < all.size(); ++corner) {
            const std::size_t first = corner - corner % 3;
            const Vec3 normal =
                unitOr(areaVector({positions[first], positions[first + 1], positions[first + 2]}) * 1e6, worldUp);
            const Vec3 right = std::abs(normal.y) > 0.999 ? Vec3{1, 0, 0} : glm::normalize(glm::cross(worldUp, normal));
            all[corner] = {glm::dot(Vec3{positions[corner]}, right),
                           glm::dot(Vec3{positions[corner]}, glm::cross(right, normal))};
        }
        return all;
    }
};

Corners cornersOf(const Solid& solid) {
    Corners corners;
    if (!solid.mesh) {
        for (const MeshVertex& vertex : unitMesh(solid.shape)) {
            corners.positions.emplace_back(vertex.stretchedTo(solid.half));
            corners.normals.push_back(vertex.normal);
        }
        return corners;
    }
    for (const Triangle& triangle : solid.mesh->triangles())
        corners.add(triangle, solid.scale);
    return corners;
}

/// Godot takes some endings for orders, such as "-noimp", and drops the node's mesh. With a space they are only words.
std::string safeForGodot(std::string name) {
    const std::string lower = lowered(name);
    for (const std::string_view order : {"noimp", "colonly", "convcolonly", "occonly", "navmesh"}) {
        for (std::size_t place = lower.find(order, 1); place != std::string::npos;
             place = lower.find(order, place + 1)) {
            const bool isEnding = lower.find_first_not_of("0123456789 \t._", place + order.size()) == std::string::npos;
            if (char& sign = name[place - 1]; sign == '$' || (isEnding && (sign == '-' || sign == '_')))
                sign = ' ';
        }
    }
    return name;
}

Value::Object gltfNode(const std::string& name, Vec3 position, const Mat3& axes, Value::Object extras) {
    if (safeForGodot(name) != name)
        extras.push_back({"name", name});
    std::erase_if(extras, [](const Value::Member& extra) { return extra.value.isNull(); });
    const glm::dquat turn = glm::normalize(glm::quat_cast(axes));
    return {{"name", safeForGodot(name)},
            {"translation", position},
            {"rotation", Value::List{turn.x, turn.y, turn.z, turn.w}},
            {"extras", std::move(extras)}};
}

Value gltfMaterial(const std::string& name, const Material& material) {
    const Vec3 color = glm::convertSRGBToLinear(channelsOf(material.color));
    return Value::Object{
        {"name", name.empty() ? "default" : name},
        {"pbrMetallicRoughness", Value::Object{{"baseColorFactor", glm::dvec4{color, 1}}, {"metallicFactor", 0}}}};
}

/// A node for each object, and an empty one for each actor, patrol point, charge, pickup, marker and link. Each group
/// and each copy is a parent that stands at the origin.
class Blockout {
public:
    Blockout(const Document& document, const std::string& name, Collision collision = Collision::Meshes)
        : m_document(document), m_name(name) {
        const Scene& scene = document.scenes.at(name);
        const World world{scene.objects, document.meshes};
        for (const std::string& material : world.materialNames())
            m_materials.push_back(gltfMaterial(material, document.materials.findOrDefault(material)));
        for (std::size_t index = 0; index < scene.objects.size(); ++index) {
            const std::size_t meshes = m_meshes.size();
            if (const Solid* solid = world.solid(index))
                addObject(scene.objects[index], *solid, world.materialOf(index));
            if (collision == Collision::Hulls && m_meshes.size() > meshes &&
                scene.objects[index].value.shape != Shape::Mesh)
                addHulls(world, index);
        }
        for (const auto& [actorName, actor] : scene.actors)
            addThing("actors", actorName, actor.position, rotationMatrix({actor.yaw, 0, 0}),
                     {{"sightline", "actor"}, {"character", actor.character}, {"team", actor.team}});
        for (const auto& [chargeName, charge] : scene.charges)
            addThing("charges", chargeName, charge.position, rotationMatrix(charge.rotation),
                     {{"sightline", "charge"}, {"explosive", charge.explosive}});
        addPlaces(scene);
        for (const auto& [actorName, actor] : scene.actors)
            for (int number = 1; const Vec3 point : actor.patrol) {
                addNode(gltfNode(fmt::format("{} patrol {}", actorName, number), point, Mat3{1},
                                 {{"sightline", "patrol"}, {"actor", actorName}, {"number", number}}),
                        actorName, actor.group);
                ++number;
            }
        for (auto& [parent, children] : m_children) {
            Value::Object node = gltfNode(parent.second, Vec3{0}, Mat3{1}, {{"sightline", parent.first}});
            node.push_back({"children", std::move(children)});
            m_roots.emplace_back(m_nodes.size());
            m_nodes.emplace_back(std::move(node));
        }
    }

    [[nodiscard]] const std::string& bytes() const { return m_bytes; }

    /// With no `uri`, the buffer is a GLB's.
    [[nodiscard]] Value json(const std::string& uri = {}) const {
        Value::List settings;
        for (const auto& [table, name, fields] : settingsOf(m_document, m_name))
            settings.emplace_back(Value::Object{{"table", table}, {"name", name}, {"fields", fields}});
        Value::Object scene{{"name", m_name}, {"extras", Value::Object{{"sightline_settings", std::move(settings)}}}};
        Value::Object buffer{{"byteLength", m_bytes.size()}};
        if (!m_roots.empty())
            scene.push_back({"nodes", m_roots});
        if (!uri.empty())
            buffer.push_back({"uri", uri});
        Value::Object root{{"asset", Value::Object{{"version", "2.0"}, {"generator", "Sightline"}}},
                           {"scene", 0},
                           {"scenes", Value::List{Value{scene}}},
                           {"nodes", m_nodes},
                           {"meshes", m_meshes},
                           {"materials", m_materials},
                           {"accessors", m_accessors},
                           {"bufferViews", m_views},
                           {"buffers", m_bytes.empty() ? Value::List{} : Value::List{Value{buffer}}}};
        std::erase_if(root, [](const Value::Member& member) {
            return member.value == Value{Value::List{}};
        }); // None may be empty.
        return root;
    }

private:
    void addPlaces(const Scene& scene) {
        for (const auto& [name, pickup] : scene.pickups)
            addThing("pickups", name, pickup.position, Mat3{1},
                     {{"sightline", "pickup"},
                      {"weapon", pickup.weapon},
                      {"health", pickup.health},
                      {"armor", pickup.armor},
                      {"ammo", pickup.ammo},
                      {"respawn", pickup.respawn}});
        for (const auto& [name, marker] : scene.markers)
            addThing("markers", name, marker.position, rotationMatrix({marker.yaw, 0, 0}),
                     {{"sightline", "marker"},
                      {"kind", wordFor(marker.kind)},
                      {"team", marker.team},
                      {"size", marker.size},
                      {"damage", marker.kind == MarkerKind::Hazard ? marker.damage : Value{}}});
        for (const auto& [name, link] : scene.links)
            addThing("links", name, link.from, Mat3{1},
                     {{"sightline", "link"},
                      {"kind", wordFor(link.kind)},
                      {"to", link.to},
                      {"one_way", link.oneWay},
                      {"time", link.time},
                      {"size", link.size}});
    }

    void addNode(Value::Object node, const std::string& name, const std::string& group) {
        if (const std::string_view copy = copyNameIn(m_document.scenes.at(m_name), name); !copy.empty())
            m_children[{"copy", std::string{copy}}].emplace_back(m_nodes.size());
        else
            (group.empty() ? m_roots : m_children[{"group", group}]).emplace_back(m_nodes.size());
        m_nodes.emplace_back(std::move(node));
    }

    /// `extras` has the fields that are always written. The others that are set follow, but for those of its place.
    void addThing(const char* table, const std::string& name, Vec3 position, const Mat3& axes, Value::Object extras) {
        constexpr std::array placing{"position", "from", "yaw", "rotation", "patrol"};
        const Value fields = exportedFieldsOf(m_document, {"scenes", m_name, table, name});
        for (const Value::Member& field : *fields.object())
            if (std::ranges::count(placing, field.key) == 0 &&
                std::ranges::count(extras, field.key, &Value::Member::key) == 0)
                extras.push_back(field);
        addNode(gltfNode(name, position, axes, std::move(extras)), name,
                fields.find("group") ? *fields.find("group")->text() : "");
    }

    void addObject(const NamedEntry<SceneObject>& object, const Solid& solid, std::size_t material) {
        Value::Object node =
            gltfNode(object.name, solid.center, solid.axes,
                     {{"sightline", "object"}, {"group", object.value.group}, {"door", object.value.door}});
        node.push_back({"mesh", meshFor(object.name, cornersOf(solid), material)});
        addNode(std::move(node), object.name, object.value.group);
    }

    /// Unreal takes a mesh named UCX_wall_00 as a convex part of the collision of the mesh "wall".
    void addHulls(const World& world, std::size_t object) {
        const auto& [name, fields] = world.objects()[object];
        const Solid& solid = *world.solid(object);
        for (int number = 0; const Polyhedron& piece : convexPiecesOf(world, object)) {
            Corners corners;
            for (const Polygon& face : intoFrame(solid, piece))
                for (const Triangle& triangle : face.triangles())
                    corners.add(triangle);
            const std::string hull = fmt::format("UCX_{}_{:02}", name, number++);
            Value::Object node = gltfNode(hull, solid.center, solid.axes, {});
            node.push_back({"mesh", addMesh(hull, corners, world.materialOf(object))});
            addNode(std::move(node), name, fields.group);
        }
    }

    /// Objects that are alike, as those of copies are, share one.
    std::size_t meshFor(const std::string& name, const Corners& corners, std::size_t material) {
        const std::string shape{reinterpret_cast<const char*>(corners.positions.data()),
                                std::span{corners.positions}.size_bytes()};
        const auto [known, isNew] = m_meshPlaces.try_emplace({material, shape}, m_meshes.size());
        return isNew ? addMesh(name, corners, material) : known->second;
    }

    std::size_t addMesh(const std::string& name, const Corners& corners, std::size_t material) {
        const Value::Object attributes{{"POSITION", addAccessor(corners.positions)},
                                       {"NORMAL", addAccessor(corners.normals)},
                                       {"TEXCOORD_0", addAccessor(corners.textureCoordinates())}};
        m_meshes.emplace_back(Value::Object{
            {"name", name},
            {"primitives", Value::List{Value{Value::Object{{"attributes", attributes}, {"material", material}}}}}});
        return m_meshes.size() - 1;
    }

    template <class Vector>
    std::size_t addAccessor(const std::vector<Vector>& all) {
        constexpr int arrayBuffer = 34962;
        constexpr int floats = 5126;
        const std::span vectors{all};
        Value::Object accessor{{"bufferView", m_views.size()},
                               {"componentType", floats},
                               {"count", vectors.size()},
                               {"type", fmt::format("VEC{}", Vector::length())}};
        if constexpr (Vector::length() == 3) {
            const Bounds bounds = Bounds::of(vectors);
            accessor.insert(accessor.end(), {{"min", bounds.low}, {"max", bounds.high}});
        }
        m_accessors.emplace_back(std::move(accessor));
        m_views.emplace_back(Value::Object{{"buffer", 0},
                                           {"byteOffset", m_bytes.size()},
                                           {"byteLength", vectors.size_bytes()},
                                           {"target", arrayBuffer}});
        m_bytes.append(reinterpret_cast<const char*>(vectors.data()), vectors.size_bytes());
        return m_accessors.size() - 1;
    }

    const Document& m_document;
    std::string m_name;
    Value::List m_nodes;
    Value::List m_roots;
    std::map<std::pair<std::string, std::string>, Value::List> m_children;   ///< By "group" or "copy", and its name.
    std::map<std::pair<std::size_t, std::string>, std::size_t> m_meshPlaces; ///< By material, and the corners' bytes.
    Value::List m_meshes;
    Value::List m_materials;
    Value::List m_accessors;
    Value::List m_views;
    std::string m_bytes;
};

std::string glbWord(std::size_t number) {
    const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(number));
    return {bytes.begin(), bytes.end()};
}

} // namespace

std::vector<ExportedFile> gltfFiles(const ExportJob& job) {
    const Blockout blockout{job.document, job.subject};
    return {{{}, toJsonLines(blockout.json("data:application/octet-stream;base64," + base64Of(blockout.bytes())), 2)}};
}

std::vector<ExportedFile> glbFiles(const ExportJob& job) {
    return {{{}, glbOf(job.document, job.subject, Collision::Meshes)}};
}

std::string glbOf(const Document& document, const std::string& scene, Collision collision) {
    constexpr std::size_t headerBytes = 12;
    const Blockout blockout{document, scene, collision};
    std::string json = toJson(blockout.json());
    json.append(-json.size() % 4, ' ');
    std::string chunks = glbWord(json.size()) + "JSON" + json;
    if (!blockout.bytes().empty())
        chunks += glbWord(blockout.bytes().size()) + "BIN" + '\0' + blockout.bytes();
    return "glTF" + glbWord(2) + glbWord(headerBytes + chunks.size()) + chunks;
}

} // namespace sightline
