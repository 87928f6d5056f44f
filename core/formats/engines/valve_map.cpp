#include "core/base/text.h"
#include "core/formats/export_formats.h"
#include "core/formats/levels/embedded_things.h"
#include "core/formats/levels/quake/map_embedding.h"
#include "core/model/prefabs/placement.h"
#include "core/world/convex_pieces.h"

#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

using MapKeys = Named<std::string>;

Vec3 inMapAxes(Vec3 vector) {
    return {vector.x, -vector.z, vector.y};
}

std::string mapNumbers(Vec3 vector) {
    const Vec3 rounded = snapped(vector, 1e-6) + 0.0;
    return fmt::format("{} {} {}", formatNumber(rounded.x, 6), formatNumber(rounded.y, 6), formatNumber(rounded.z, 6));
}

/// Three points that run clockwise give the plane. The texture is laid along the nearest axes.
std::string faceLine(const Polygon& face, const std::string& texture) {
    const Triangle largest =
        std::ranges::max(face.triangles(), {}, [](const Triangle& each) { return glm::length(areaVector(each)); });
    const auto point = [&](std::size_t corner) {
        return mapNumbers(inMapAxes(largest[corner]) * quake::unitsPerMetre);
    };
    const Vec3 normal = glm::abs(inMapAxes(face.normal));
    const bool isLevel = normal.z >= std::max(normal.x, normal.y);
    return fmt::format("( {} ) ( {} ) ( {} ) {} [ {} 0 ] [ {} 0 ] 0 1 1\n", point(0), point(2), point(1), texture,
                       isLevel || normal.y > normal.x ? "1 0 0" : "0 1 0", isLevel ? "0 -1 0" : "0 0 -1");
}

std::string brushText(const World& world, std::size_t object) {
    const std::string texture = quake::textureFor(world.objects()[object].value.material);
    std::string text;
    for (const Polyhedron& brush : convexPiecesOf(world, object)) {
        text += "{\n";
        for (const Polygon& face : brush)
            text += faceLine(face, texture);
        text += "}\n";
    }
    return text;
}

const char* classnameOf(const Marker& marker) {
    if (marker.kind != MarkerKind::Spawn)
        return "info_notnull";
    if (marker.team == "red" || marker.team == "blue")
        return marker.team == "red" ? "info_player_team1" : "info_player_team2";
    return "info_player_deathmatch";
}

const char* classnameOf(const Pickup& pickup) {
    if (!pickup.weapon.empty())
        return "weapon_supershotgun";
    if (pickup.health > 0 || pickup.armor > 0)
        return pickup.armor > 0 ? "item_armor1" : "item_health";
    return "item_shells";
}

class MapWriter {
public:
    MapWriter(const Document& document, const std::string& scene) : m_document(document), m_path{"scenes", scene} {}

    std::string text() && {
        const Scene& scene = m_document.scenes.at(m_path.name());
        addSolids(scene);
        for (const auto& [name, marker] : scene.markers)
            addThing("markers", name, classnameOf(marker), marker.position, marker.yaw);
        for (const auto& [name, pickup] : scene.pickups)
            addThing("pickups", name, classnameOf(pickup), pickup.position);
        for (const auto& [name, actor] : scene.actors)
            addThing("actors", name, "info_notnull", actor.position, actor.yaw);
        for (const auto& [name, link] : scene.links)
            addThing("links", name, "info_notnull", link.from);
        // An entity outside the level would be a leak to a compiler, so these have no origin.
        for (const EmbeddedThing& thing : settingsOf(m_document, m_path.name()))
            addEntity("info_null", quake::embeddingKeys(thing));
        return std::move(m_text);
    }

private:
    void addEntity(const char* classname, const MapKeys& keys, const std::string& brushes = {}) {
        m_text += fmt::format("{{\n\"classname\" \"{}\"\n", classname);
        for (auto [key, value] : keys) {
            std::ranges::replace_if(
                value, [](char letter) { return letter == '"' || letter == '\\' || letter == '\n' || letter == '\r'; },
                ' ');
            m_text += fmt::format("\"{}\" \"{}\"\n", key, value);
        }
        m_text += brushes + "}\n";
    }

    void addSolids(const Scene& scene) {
        const World world{scene.objects, m_document.meshes};
        std::map<std::string, std::string> groups{{"", ""}};
        std::vector<std::pair<std::size_t, std::string>> doors;
        for (std::size_t index = 0; index < scene.objects.size(); ++index) {
            const auto& [name, object] = scene.objects[index];
            if (!world.solid(index) || object.shape == Shape::Mesh)
                continue;
            const std::string group{object.group.empty() ? copyNameIn(scene, name) : object.group};
            groups[group] += object.door ? "" : brushText(world, index);
            if (object.door)
                doors.emplace_back(index, group);
        }
        const auto idOf = [&](const std::string& group) {
            return std::to_string(std::distance(groups.begin(), groups.find(group)));
        };
        addEntity("worldspawn",
                  {{"mapversion", "220"}, {"gravity", formatNumber(scene.gravity * quake::unitsPerMetre, 6)}},
                  groups[""]);
        for (const auto& [name, brushes] : groups)
            if (!name.empty())
                addEntity("func_group", {{"_tb_type", "_tb_group"}, {"_tb_name", name}, {"_tb_id", idOf(name)}},
                          brushes);
        for (const auto& [index, group] : doors) {
            // It slides up by its own height, less the game's lip.
            const double travel =
                std::abs(2 * world.solid(index)->bounds().half().y * quake::unitsPerMetre - quake::GameRules{}.doorLip);
            MapKeys keys{{"angle", "-1"},
                         {"speed", formatNumber(travel / std::max(*scene.objects[index].value.door, 1e-5), 6)}};
            if (!group.empty())
                keys.push_back({"_tb_group", idOf(group)});
            addEntity("func_door", keys, brushText(world, index));
        }
    }

    void addThing(const char* table, const std::string& name, const char* classname, Vec3 position, double yaw = 0) {
        Value fields = exportedFieldsOf(m_document, m_path / table / name);
        std::erase_if(*fields.object(), [](const Value::Member& field) {
            return field.key == "position" || field.key == "from" || field.key == "yaw";
        });
        MapKeys keys = quake::embeddingKeys({table, name, fields});
        keys.insert(0, {"origin", mapNumbers(inMapAxes(position) * quake::unitsPerMetre +
                                             Vec3{0, 0, quake::originHeightOf(classname)})});
        keys.insert(1, {"angle", formatNumber(glm::mod(90 - yaw, 360.0), 6)});
        addEntity(classname, keys);
    }

    const Document& m_document;
    Path m_path;
    std::string m_text = "// Game: Quake\n// Format: Valve\n";
};

} // namespace

std::vector<ExportedFile> mapFiles(const ExportJob& job) {
    return {{{}, MapWriter{job.document, job.subject}.text()}};
}

std::vector<std::string> mapWarnings(const ExportJob& job) {
    const Scene& scene = job.document.scenes.at(job.subject);
    std::vector<std::string> warnings;
    const auto warn = [&](const char* text, const auto& test) {
        if (const auto count = std::ranges::count_if(scene.objects, test, &NamedEntry<SceneObject>::value); count > 0)
            warnings.push_back(
                fmt::format("{}: {}, such as {}", text, counted(static_cast<std::size_t>(count), "object"),
                            quote(std::ranges::find_if(scene.objects, test, &NamedEntry<SceneObject>::value)->name)));
    };
    warn("left out the meshes, since a map holds only brushes",
         [](const SceneObject& each) { return each.shape == Shape::Mesh; });
    warn("made fixed brushes of what has mass",
         [](const SceneObject& each) { return each.mass > 0 && each.shape != Shape::Mesh; });
    if (!scene.charges.empty())
        warnings.push_back("left out " + counted(scene.charges.size(), "charge"));
    return warnings;
}

} // namespace sightline
