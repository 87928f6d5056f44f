#include "core/analysis/weapons/firing_range.h"

#include "core/analysis/weapons/time_to_kill.h"
#include "core/base/text.h"
#include "core/model/attachments.h"
#include "core/model/problems.h"

#include <fmt/format.h>

namespace sightline {
namespace {

std::vector<std::string> armsOf(const Document& document, const std::string& fitting) {
    constexpr std::size_t numberKeys = 9;
    const std::string held = fittingNames(document, fitting).front();
    std::vector arms{fitting};
    for (const auto& [name, weapon] : document.weapons)
        if (arms.size() < numberKeys && name != held && !problemStopping(document, {"weapons", name}))
            arms.push_back(name);
    return arms;
}

void setWalking(Document& document, Scene& scene) {
    constexpr Vec3 stride{2, 0, 0};
    const std::string machine = freeName(document, {"machines"}, "moving target");
    document.machines.push_back({machine, {.states = {{"walk", {.behavior = Behavior::Patrol}}}}});
    for (std::size_t index = 1; index < scene.actors.size(); ++index) {
        Actor& actor = scene.actors.edit(index).value;
        actor.machine = machine;
        actor.patrol = {actor.position + stride, actor.position - stride};
    }
}

} // namespace

AddedThings withFiringRange(Document document, const std::string& fitting, const std::string& target, double range,
                            bool targetsMove) {
    constexpr double halfWidth = 30;
    const double length = std::max(range, 100.0) + 4;
    Scene scene;
    scene.objects.push_back(
        {"floor", {{.position = {0, -0.1, 5 - length / 2}, .size = {2 * halfWidth, 0.2, length + 10}}}});
    scene.objects.push_back({"backstop", {{.position = {0, 4, -length}, .size = {2 * halfWidth, 8, 1}}}});
    scene.objects.push_back({"target wall",
                             {{.position = snapped(Vec3{0, 1.2 + range * 0.08, -range - 1}, 0.01),
                               .size = snapped(Vec3{1 + range * 0.15, 2.4 + range * 0.16, 0.3}, 0.01)}}});
    const Character& character = document.characters.findOrDefault(target);
    const double pitch = lookAlong({0, usualPart(character).value.position.y - character.eyeHeight, -range}).y;
    scene.actors.push_back({rangeShooter,
                            {.character = target,
                             .pitch = snapped(pitch, 0.01),
                             .team = "shooter",
                             .weapons = armsOf(document, fitting)}});
    const auto stand = [&](const std::string& name, double right, double ahead) {
        scene.actors.edit(name) = {.character = target, .position = {right, 0, -ahead}, .yaw = 180, .team = "targets"};
    };
    stand("target", 0, range);
    for (const Vec2 place : {Vec2{5.5, 10}, {9.5, 25}, {13, 50}, {17, 100}})
        stand(fmt::format("target at {} m", place.y), place.x, place.y);

    if (targetsMove)
        setWalking(document, scene);

    double left = -4;
    for (const auto& [name, material] : document.materials) {
        if (material.pierce <= 0 || left < -8 || problemStopping(document, {"materials", name}))
            continue;
        const std::string cover = fmt::format("cover {}", scene.objects.size() - 2);
        scene.objects.push_back({cover, {{.position = {left, 0.7, -12}, .size = {1.6, 1.4, 0.1}}, name}});
        stand("behind " + cover, left - 0.3, 13);
        left -= 2.5;
    }
    const std::string name = freeName(document, {"scenes"}, "firing range");
    document.scenes.push_back({name, std::move(scene)});
    return {std::move(document), {{"scenes", name}}};
}

} // namespace sightline
