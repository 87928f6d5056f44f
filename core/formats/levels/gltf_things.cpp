#include "core/formats/levels/gltf_things.h"

#include "core/formats/grids/optional_members.h"

#include <map>

namespace sightline {
namespace {

constexpr std::string_view thingNodeStart = "sightline thing ";

} // namespace

GltfThings::GltfThings(Value& gltf) {
    for (const Value& scene : listIn(gltf, "scenes"))
        for (const Value& thing : listIn(memberIn(scene, "extras"), "sightline_settings"))
            m_placed.push_back({textIn(thing, "table"), textIn(thing, "name"), memberIn(thing, "fields")});
    for (Value& node : itemsToEdit(gltf, "nodes")) {
        const Value extras = memberIn(node, "extras");
        const std::string& kind = textIn(extras, "sightline");
        const std::string name = textIn(node, "name");
        if (kind == "object") {
            m_placed.push_back({"objects", name,
                                Value::Object{{"group", textIn(extras, "group")}, {"door", memberIn(extras, "door")}}});
        } else if (!kind.empty() && !node.find("mesh")) {
            const std::string key = std::string{thingNodeStart} + std::to_string(m_nodes.size());
            m_nodes.emplace(key, Node{textIn(extras, "name").empty() ? name : textIn(extras, "name"), extras});
            *memberToEdit(node, "name") = key;
        }
    }
}

bool GltfThings::isOne(std::string_view node) {
    return node.starts_with(thingNodeStart);
}

void GltfThings::placeIn(MeshFile& file) const {
    file.things = m_placed;
    std::map<std::string, std::multimap<double, Vec3>> patrols;
    for (MeshFile::Spawn& spawn : std::exchange(file.spawns, {})) {
        const auto found = m_nodes.find(spawn.name);
        if (found == m_nodes.end()) {
            file.spawns.push_back(std::move(spawn));
            continue;
        }
        const auto& [name, extras] = found->second;
        const std::string& kind = textIn(extras, "sightline");
        const Vec3 place = snapped(spawn.position, 1e-4);
        if (kind == "patrol") {
            patrols[textIn(extras, "actor")].emplace(numberIn(extras, "number"), place);
        } else if (kind != "group" && kind != "copy") {
            Value::Object fields = *extras.object();
            fields.push_back({kind == "link" ? "from" : "position", place});
            fields.push_back({"yaw", snapped(lookAlong(spawn.forward).x, 1e-3)});
            file.things.push_back({kind + 's', name, std::move(fields)});
        }
    }
    for (EmbeddedThing& thing : file.things) {
        if (thing.table != "actors" || !thing.fields.object())
            continue;
        Value::List points;
        for (const auto& [number, point] : patrols[thing.name])
            points.emplace_back(point);
        thing.fields.object()->push_back({"patrol", std::move(points)});
    }
}

} // namespace sightline
