#pragma once

#include "core/edit/thing_edits.h"

#include <functional>
#include <unordered_set>

namespace sightline {

/// Scales and turns about `pivot`, and then moves by `offset`.
struct Transform {
    Vec3 offset{0};
    Vec3 pivot{0};
    Mat3 turn{1};
    double scale = 1;

    /// Rounded, so that no binary dust gets into files.
    [[nodiscard]] Vec3 operator()(Vec3 point) const;
};

void transform(SceneObject& object, const Transform& change);
/// It stays upright, and keeps its size.
void transform(Actor& actor, const Transform& change);

/// The places in a scene's table, such as "objects", of those of `things` that are in it.
template <class T>
std::vector<std::size_t> indicesAmong(const Named<T>& table, std::string_view key, std::span<const Path> things) {
    std::unordered_set<std::string_view> names;
    for (const Path& thing : things)
        if (thing.key(2) == key)
            names.insert(thing.name());
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < table.size() && indices.size() < names.size(); ++index)
        if (names.contains(table[index].name))
            indices.push_back(index);
    return indices;
}

/// Moves a scene's things, and the points that its script's actions go to or aim at. Locked objects stay.
Document withThingsTransformed(Document document, const std::string& scene, std::span<const Path> things,
                               const Transform& change);
Document withObjectsEdited(Document document, const std::string& scene, std::span<const Path> things,
                           const std::function<void(SceneObject&)>& edit);
/// Puts the objects in a new group, called `wanted` or "wanted 2" and so on.
Document withObjectsGrouped(Document document, const std::string& scene, std::span<const Path> things,
                            const std::string& wanted);
/// Those of a scene for which `test` holds.
std::vector<Path> objectsWhere(const Document& document, const std::string& scene,
                               const std::function<bool(const SceneObject&)>& test);

/// The script stays in order of time. An action goes after those of its own time.
AddedThings withActions(Document document, const std::string& scene, std::initializer_list<Action> actions);
/// An action that will run as it is: whatever its verb needs is filled in from the scene.
Action actionFor(const Scene& scene, Verb verb, const std::string& actor, double time);
/// The point that an action goes to, aims at or sounds from.
std::optional<Vec3> pointOf(const Action& action);

} // namespace sightline
