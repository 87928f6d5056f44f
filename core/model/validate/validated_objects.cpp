#include "core/model/validate/validated_objects.h"

#include <unordered_set>

namespace sightline {

Document withoutValidatedObjects(Document document, const Document& validated, std::span<const Problem> problems) {
    if (document.materials != validated.materials || document.meshes != validated.meshes)
        return document;
    for (const auto& [sceneName, scene] : Named<Scene>{document.scenes}) {
        std::unordered_set<std::string_view> suspects; // Those that had a problem, or whose name may be used twice.
        for (const Problem& problem : problems)
            suspects.insert(problem.path.key(3));
        const auto suspect = [&](const auto&... tables) {
            (std::ranges::for_each(tables, [&](const auto& entry) { suspects.insert(entry.name); }), ...);
        };
        suspect(scene.actors, scene.charges, scene.pickups, scene.weather, scene.markers);

        const Named<SceneObject>& before = validated.scenes.findOrDefault(sceneName).objects;
        Named<SceneObject> doubtful;
        for (std::size_t index = 0; const auto& entry : scene.objects) {
            if (index >= before.size() || &before[index] != &entry || suspects.contains(entry.name))
                doubtful.push_back(entry);
            ++index;
        }
        // Copies count against the same limit as objects, so they are passed over only if no object is new.
        const Scene& old = validated.scenes.findOrDefault(sceneName);
        if (problems.empty() && doubtful.empty() && scene.copies == old.copies && document.prefabs == validated.prefabs)
            document.scenes.edit(sceneName).copies = {};
        document.scenes.edit(sceneName).objects = std::move(doubtful);
    }
    return document;
}

} // namespace sightline
