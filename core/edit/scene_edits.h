#pragma once

#include "core/edit/thing_edits.h"

#include <functional>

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

/// The places among a scene's objects of those of `things` that are objects.
std::vector<std::size_t> indicesAmong(const Named<SceneObject>& objects, std::span<const Path> things);

/// Moves, turns and scales a scene's things, by their fields that have a Spatial trait. Locked objects stay.
Document withThingsTransformed(Document document, const std::string& scene, std::span<const Path> things,
                               const Transform& change);
Document withObjectsEdited(Document document, const std::string& scene, std::span<const Path> things,
                           const std::function<void(SceneObject&)>& edit);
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
