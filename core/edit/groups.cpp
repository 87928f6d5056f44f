#include "core/edit/groups.h"

#include "core/edit/form_edits.h"
#include "core/edit/scene_edits.h"
#include "core/model/prefabs/placement.h"
#include "core/model/schema/access.h"
#include "core/model/things/unique_names.h"

#include <map>
#include <set>

namespace sightline {
namespace {

/// Calls `visit(key, entry)` for each thing but the objects that can be in a group.
void forEachGroupable(const Scene& scene, const auto& visit) {
    const auto visitAll = [&](const char* key, const auto& table) {
        for (const auto& entry : table)
            visit(key, entry);
    };
    visitAll("actors", scene.actors);
    visitAll("markers", scene.markers);
    visitAll("pickups", scene.pickups);
    visitAll("charges", scene.charges);
}

/// Tells what the chosen objects of a scene carry.
class Carriers {
public:
    Carriers(const Scene& scene, std::span<const std::size_t> chosen)
        : m_scene(scene), m_isChosen(scene.objects.size()) {
        for (const std::size_t index : chosen) {
            const SceneObject& object = scene.objects[index].value;
            m_isChosen[index] = true;
            m_hasRoom = m_hasRoom || (object.shape == Shape::Room && !object.locked);
            if (!object.group.empty() && !object.cuts && !object.locked)
                m_groups.insert(object.group);
        }
        for (std::size_t index = 0; index < m_isChosen.size() && !isIdle(); ++index) {
            const auto& [name, object] = scene.objects[index];
            if (!m_isChosen[index] && !object.cuts)
                m_groups.erase(object.group);
            if (object.shape == Shape::Room)
                m_rooms.push_back({&object, rotationMatrix(object.rotation), copyNameIn(m_scene, name),
                                   m_isChosen[index] && !object.locked});
        }
    }

    [[nodiscard]] bool isIdle() const { return m_groups.empty() && !m_hasRoom; }
    [[nodiscard]] bool isChosen(std::size_t object) const { return m_isChosen[object]; }

    /// A thing is in the smallest room that holds it. If a room that stays is as small, as under a new duplicate, the
    /// thing stays too.
    [[nodiscard]] bool carry(const std::string& name, const std::string& group, const Bounds& bounds) const {
        if (m_groups.contains(group))
            return true;
        std::pair<double, bool> smallest{infinity, false};
        for (const Room& room : m_hasRoom ? std::span{m_rooms} : std::span<const Room>{})
            if (room.copy == copyNameIn(m_scene, name) && room.holds(bounds))
                smallest = std::min(smallest, {room.form->size.x * room.form->size.y * room.form->size.z, room.moves});
        return smallest.second;
    }

private:
    struct Room {
        const SceneObject* form = nullptr;
        Mat3 axes{1};
        std::string_view copy;
        bool moves = false;

        /// Stairs may reach through its ceiling, and a charge may be on the outside of a wall.
        [[nodiscard]] bool holds(const Bounds& bounds) const {
            constexpr double margin = 0.15;
            const auto isInside = [&](Vec3 point, double slack) {
                return Bounds::around(Vec3{0}, form->size / 2.0 + Vec3{slack, tolerance, slack})
                    .contains((point - form->position) * axes);
            };
            return std::ranges::all_of(bounds.corners(),
                                       [&](Vec3 corner) {
                                           return isInside({corner.x, bounds.center().y, corner.z}, margin);
                                       }) &&
                   glm::length(level(bounds.half())) < glm::length(level(form->size / 2.0)) - margin;
        }
    };

    const Scene& m_scene;
    std::vector<bool> m_isChosen;
    std::vector<Room> m_rooms;
    std::set<std::string_view> m_groups;
    bool m_hasRoom = false;
};

} // namespace

std::string groupOf(const Document& document, const Path& thing) {
    const auto group = thing.key(0) == "scenes" ? valueAt(document, thing / "group") : std::nullopt;
    return group && group->text() ? *group->text() : std::string{};
}

std::vector<Path> membersOf(const Document& document, const std::string& scene, const std::string& group) {
    std::vector<Path> members =
        objectsWhere(document, scene, [&](const SceneObject& each) { return each.group == group; });
    forEachGroupable(document.scenes.findOrDefault(scene), [&](const char* key, const auto& entry) {
        if (entry.value.group == group)
            members.push_back({"scenes", scene, key, entry.name});
    });
    return members;
}

Document withGroupSet(Document document, const std::string& scene, std::span<const Path> things,
                      const std::string& group) {
    document =
        withObjectsEdited(std::move(document), scene, things, [&](SceneObject& object) { object.group = group; });
    for (const Path& thing : things)
        if (thing.key(2) != "objects" && valueAt(document, thing / "group"))
            document = *withValue(std::move(document), thing / "group", group);
    return document;
}

Document withThingsGrouped(Document document, const std::string& scene, std::span<const Path> things,
                           const std::string& wanted) {
    std::unordered_set<std::string> taken;
    for (const auto& [name, object] : document.scenes.at(scene).objects)
        taken.insert(object.group);
    forEachGroupable(document.scenes.at(scene),
                     [&](const char* /*key*/, const auto& entry) { taken.insert(entry.value.group); });
    return withGroupSet(std::move(document), scene, things, UniqueNames{std::move(taken)}.give(wanted));
}

Document withDuplicatesRegrouped(Document document, const Document& before, std::span<const Path> duplicates) {
    std::map<std::pair<std::string, std::string>, std::vector<Path>> groups;
    for (const Path& thing : duplicates)
        if (std::string group = groupOf(document, thing); !group.empty())
            groups[{thing.key(1), std::move(group)}].push_back(thing);
    for (const auto& [key, members] : groups) {
        const auto isOriginal = [&group = key.second](const auto& entry) { return entry.value.group == group; };
        if (std::ranges::count_if(before.scenes.findOrDefault(key.first).objects, isOriginal) ==
            std::ranges::count(members, "objects", [](const Path& member) { return member.key(2); }))
            document = withThingsGrouped(std::move(document), key.first, members, key.second);
    }
    return document;
}

std::vector<Path> withCarried(const Document& document, const std::string& sceneName, std::vector<Path> things) {
    const Scene& scene = document.scenes.findOrDefault(sceneName);
    const Carriers carriers{scene, indicesAmong(scene.objects, things)};
    if (carriers.isIdle())
        return things;
    std::set<Path> others;
    std::ranges::copy_if(things, std::inserter(others, others.end()),
                         [](const Path& thing) { return thing.key(2) != "objects"; });
    const auto offer = [&](const char* key, const std::string& name, const std::string& group, const Bounds& bounds) {
        if (carriers.carry(name, group, bounds) && !others.contains({"scenes", sceneName, key, name}))
            things.push_back({"scenes", sceneName, key, name});
    };
    for (std::size_t index = 0; index < scene.objects.size(); ++index)
        if (const auto& [name, object] = scene.objects[index]; !carriers.isChosen(index) && !object.locked)
            offer("objects", name, object.group,
                  object.cuts ? Bounds::around(object.position, Vec3{0}) : sceneBoundsOf(object, document.meshes));
    forEachGroupable(scene, [&](const char* key, const auto& entry) {
        offer(key, entry.name, entry.value.group, Bounds::around(entry.value.position, Vec3{0}));
    });
    for (const auto& [name, copy] : scene.copies)
        offer("copies", name, {}, Bounds::around(copy.position, Vec3{0}));
    for (const auto& [name, link] : scene.links)
        offer("links", name, {}, Bounds::of(std::array{link.from, link.to}));
    return things;
}

} // namespace sightline
