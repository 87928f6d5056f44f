#include "core/edit/arranging.h"

#include "core/edit/form_edits.h"
#include "core/edit/groups.h"
#include "core/edit/scene_edits.h"
#include "core/model/limits.h"
#include "core/model/prefabs/copies.h"
#include "core/model/prefabs/placement.h"
#include "core/model/things/location.h"
#include "core/model/things/unique_names.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace sightline {
namespace {

/// Objects do not go by way of their fields, since there may be thousands.
std::vector<Path> duplicateObjects(Document& document, const std::string& scene, std::span<const Path> things) {
    UniqueNames names{takenNames(document, {"scenes", scene, "objects"})};
    const Named<SceneObject> originals = document.scenes.at(scene).objects;
    Named<SceneObject>& objects = document.scenes.edit(scene).objects;
    std::vector<Path> added;
    for (const std::size_t index : indicesAmong(originals, things)) {
        added.push_back({"scenes", scene, "objects", names.give(originals[index].name)});
        objects.push_back({added.back().name(), originals[index].value});
    }
    return added;
}

Result<AddedThings> withOneDuplicate(const Document& before, const std::string& scene, std::span<const Path> things) {
    std::vector<Path> others;
    std::ranges::copy_if(things, std::back_inserter(others),
                         [](const Path& thing) { return thing.key(2) != "objects"; });
    auto added = pasted(before, copied(before, others), std::array{Path{"scenes", scene}});
    if (!added)
        return added;
    std::vector<Path> all = duplicateObjects(added->document, scene, things);
    std::ranges::move(added->things, std::back_inserter(all));
    return AddedThings{withDuplicatesRegrouped(std::move(added->document), before, all), std::move(all)};
}

template <class Thing>
void addThoseLike(std::vector<Path>& found, const Path& table, const Named<Thing>& all, std::span<const Path> things,
                  const auto& kindOfThing) {
    std::set<decltype(kindOfThing(Thing{}))> kinds;
    for (const Path& thing : things)
        if (thing.key(2) == table.name())
            kinds.insert(kindOfThing(all.at(thing.name())));
    for (const auto& [name, thing] : all)
        if (kinds.contains(kindOfThing(thing)))
            found.push_back(table / name);
}

} // namespace

Bounds boundsOfThings(const Document& document, const std::string& scene, std::span<const Path> things) {
    const Named<SceneObject>& objects = document.scenes.at(scene).objects;
    Bounds bounds;
    Bounds ofCutters;
    for (const std::size_t index : indicesAmong(objects, things))
        (objects[index].value.cuts ? ofCutters : bounds).include(sceneBoundsOf(objects[index].value, document.meshes));
    for (const Path& thing : things) {
        if (thing.key(2) == "objects")
            continue;
        if (const auto inside = thing.key(2) == "copies" ? thingsInCopy(document, thing) : std::vector<Path>{};
            !inside.empty())
            bounds.include(boundsOfThings(document, scene, inside));
        else if (const auto location = Location::of(document, thing))
            bounds.include(Bounds::of(std::array{location->points.front().at, location->points.back().at}));
    }
    return bounds.isEmpty() ? ofCutters : bounds;
}

Result<AddedThings> withThingsDuplicated(Document document, const std::string& scene, std::vector<Path> things,
                                         Vec3 offset, int count) {
    std::size_t each = things.size();
    for (const Path& thing : things)
        each += thing.key(2) == "copies" ? thingsInCopy(document, thing).size() : 0;
    if (document.scenes.at(scene).objects.size() + each * static_cast<std::size_t>(count) > limits::objects)
        return Error{.cause = fmt::format("the scene would be past the limit of {} objects", limits::objects)};
    for (int made = 0; made < count; ++made) {
        auto added = withOneDuplicate(document, scene, things);
        if (!added)
            return added;
        things = std::move(added->things);
        document = std::move(added->document);
        if (offset != Vec3{0})
            document = withThingsTransformed(std::move(document), scene, things, {offset});
    }
    return AddedThings{std::move(document), std::move(things)};
}

Document withThingsMirrored(Document document, const std::string& sceneName, std::span<const Path> things, int axis) {
    const Placement mirror =
        Placement::mirrorAt(axis, snapped(boundsOfThings(document, sceneName, things).center()[axis], 1e-7));
    document = withObjectsEdited(std::move(document), sceneName, things,
                                 [&](SceneObject& object) { object = object.locked ? object : mirror(object); });
    Scene& scene = document.scenes.edit(sceneName);
    const auto reflect = [&](const char* key, auto& table) {
        for (const Path& thing : things)
            if (thing.key(2) == key)
                table.edit(thing.name()) = mirror(table.at(thing.name()));
    };
    reflect("actors", scene.actors);
    reflect("markers", scene.markers);
    reflect("pickups", scene.pickups);
    reflect("charges", scene.charges);
    reflect("links", scene.links);
    reflect("copies", scene.copies);
    return document;
}

Document withThingsAligned(Document document, const std::string& scene, std::span<const Path> things, int axis,
                           double share) {
    const Document before = document;
    std::map<std::pair<std::string, std::size_t>, std::vector<Path>> units;
    for (const Path& thing : things) {
        const std::string group = groupOf(before, thing);
        units[{group, group.empty() ? units.size() : 0}].push_back(thing);
    }
    if (units.size() == 1) { // The things of one group line up with each other.
        units.clear();
        for (const Path& thing : things)
            units[{"", units.size()}] = {thing};
    }
    const auto sideOf = [&](std::span<const Path> some) {
        const Bounds bounds = boundsOfThings(before, scene, some);
        return std::lerp(bounds.low[axis], bounds.high[axis], share);
    };
    const double line = sideOf(things);
    for (const auto& [key, unit] : units)
        if (const double shift = line - sideOf(unit); std::isfinite(shift))
            document = withThingsTransformed(std::move(document), scene, withCarried(before, scene, unit),
                                             {Mat3{shift}[axis]});
    return document;
}

std::vector<Path> thingsLike(const Document& document, const std::string& sceneName, std::span<const Path> things) {
    const Scene& scene = document.scenes.at(sceneName);
    const Path path{"scenes", sceneName};
    std::vector<Path> found;
    addThoseLike(found, path / "objects", scene.objects, things, [&](const SceneObject& object) {
        const Vec3 size = snapped(ownBoundsOf(object, document.meshes).half(), 1e-4);
        return std::tuple{object.shape, object.material,          object.cuts,
                          size.y,       std::min(size.x, size.z), std::max(size.x, size.z)};
    });
    addThoseLike(found, path / "copies", scene.copies, things, [](const PrefabCopy& copy) { return copy.prefab; });
    addThoseLike(found, path / "markers", scene.markers, things, [](const Marker& marker) {
        return std::pair{marker.kind, marker.team};
    });
    addThoseLike(found, path / "pickups", scene.pickups, things, [](const Pickup& pickup) {
        return std::tuple{pickup.weapon, pickup.health, pickup.armor, pickup.ammo};
    });
    addThoseLike(found, path / "charges", scene.charges, things, [](const Charge& charge) { return charge.explosive; });
    addThoseLike(found, path / "actors", scene.actors, things, [](const Actor& actor) {
        return std::pair{actor.character, actor.team};
    });
    // Those inside copies are their prefab's, and would be edited once for each copy.
    const bool isInside = !things.empty() && copyHolding(document, things.front());
    std::erase_if(found, [&](const Path& thing) {
        return copyHolding(document, thing) != (isInside ? copyHolding(document, things.front()) : std::nullopt);
    });
    return found;
}

} // namespace sightline
