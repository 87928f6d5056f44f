#include "core/formats/levels/linked_groups.h"

#include "core/edit/form_edits.h"
#include "core/model/things/unique_names.h"

namespace sightline {
namespace {

bool standsAs(const SceneObject& one, const SceneObject& other) {
    constexpr double slack = 1e-3;
    const auto cornersIn = [](const SceneObject& object) {
        std::vector<Vec3> corners = object.points;
        if (corners.empty())
            std::ranges::copy(ownBoundsOf(object, {}).corners(), std::back_inserter(corners));
        for (Vec3& corner : corners)
            corner = object.position + rotationMatrix(object.rotation) * corner;
        return corners;
    };
    return one.material == other.material &&
           std::ranges::is_permutation(cornersIn(one), cornersIn(other),
                                       [](Vec3 a, Vec3 b) { return glm::distance(a, b) < slack; });
}

} // namespace

std::optional<Prefab> LinkedGroups::replaceIn(Scene& scene, const std::string& prefabName, double scale) const {
    const auto placementOf = [&](const Group& group) {
        return Placement{group.placement.position * scale, group.placement.yaw, group.placement.mirror};
    };
    Bounds bounds;
    for (const std::string& name : groups.front().objects)
        bounds.include(sceneBoundsOf(placementOf(groups.front()).inverse()(scene.objects.at(name)), {}));
    const PrefabCopy atFoot{.prefab = prefabName,
                            .position = snapped(bounds.center() - worldUp * bounds.half().y, 1e-4)};
    Prefab prefab;
    for (const std::string& name : groups.front().objects) {
        SceneObject object = Placement::of(placementOf(groups.front())(atFoot)).inverse()(scene.objects.at(name));
        object.group = object.group == "sky" ? object.group : "";
        prefab.objects.push_back({"brush " + std::to_string(prefab.objects.size() + 1), std::move(object)});
    }

    std::unordered_set<std::string> replaced;
    for (const Group& group : groups) {
        const Placement placement = Placement::of(placementOf(group)(atFoot));
        if (group.objects.size() != prefab.objects.size())
            return std::nullopt;
        // The editor writes the brushes of each group in the same order.
        for (std::size_t index = 0; index < group.objects.size(); ++index)
            if (!standsAs(placement(prefab.objects[index].value), scene.objects.at(group.objects[index])))
                return std::nullopt;
        replaced.insert(group.objects.begin(), group.objects.end());
    }
    scene.objects.eraseIf([&](const auto& object) { return replaced.contains(object.name); });
    std::unordered_set<std::string> taken;
    for (const auto& copy : scene.copies)
        taken.insert(copy.name);
    UniqueNames names{std::move(taken)};
    for (const Group& group : groups) {
        std::string name = group.name;
        std::ranges::replace(name, '/', ' ');
        scene.copies.push_back({names.give(name), placementOf(group)(atFoot)});
    }
    return prefab;
}

} // namespace sightline
