#include "widgets/scene/placing_tools.h"

#include "core/model/access.h"
#include "core/model/edits/borrowing.h"
#include "widgets/common/text.h"

namespace sightline {
namespace {

/// The playhead, as a time that reads well in a file and is not after it.
double scriptTime(const Stage& stage) {
    return snapped(std::floor(stage.time * 1000 + 1e-6) / 1000, 0.001);
}

/// The script stays in order of time.
Document withActions(const Stage& stage, std::initializer_list<Action> actions) {
    Document document = stage.document;
    SharedList<Action>& script = document.scenes.edit(stage.sceneName).script;
    for (const Action& action : actions) {
        const auto later = std::ranges::find_if(script, [&](const Action& other) { return other.time > action.time; });
        script.insert(static_cast<std::size_t>(std::ranges::distance(script.begin(), later)), action);
    }
    return document;
}

} // namespace

std::optional<SceneDrag> PlaceTool::press(const Stage& stage, const ScenePointer& down) const {
    const auto first = pickSurface(stage, down.ray);
    if (!first)
        return std::nullopt;
    Added added = borrowed(stage.document, m_library, m_prefab, {"scenes", stage.sceneName, m_prefab.key(2)});
    const Path thing = added.things.front();
    const bool isCharge = thing.key(2) == "charges";
    if (isCharge)
        added.document = *withValue(added.document, thing / "time", scriptTime(stage));
    const Vec3 lift = valueAt(m_library, m_prefab / "position").value_or(Value{}).point().value_or(Vec3{0});
    const auto place = [stage, document = added.document, thing, isCharge, lift,
                        first = *first](const ScenePointer& now) {
        const Pick surface = pickSurface(stage, now.ray).value_or(first);
        // A charge stands off whatever it is put on, so that one on a wall is not inside it.
        const Vec3 position = now.roundedPoint(surface.point + (isCharge ? surface.normal * lift.y : lift));
        return Edit{*withValue(document, thing / "position", position), Selection{thing}};
    };
    return SceneDrag{QObject::tr("Place %1").arg(qt(m_prefab.name())), place, true};
}

std::optional<SceneDrag> WalkTool::press(const Stage& stage, const ScenePointer& down) const {
    const auto first = pickSurface(stage, down.ray);
    if (!first || selectedActor(stage.selection).empty())
        return std::nullopt;
    const auto walk = [stage, first = *first](const ScenePointer& now) {
        const Vec3 goal = now.roundedPoint(pickSurface(stage, now.ray).value_or(first).point);
        return withActions(
            stage,
            {{.time = scriptTime(stage), .verb = Verb::Move, .actor = selectedActor(stage.selection), .to = goal}});
    };
    return SceneDrag{QObject::tr("Script a walk"), walk, true};
}

std::optional<SceneDrag> ShootTool::press(const Stage& stage, const ScenePointer& down) const {
    const auto first = pickThing(stage, down.ray);
    if (!first || selectedActor(stage.selection).empty())
        return std::nullopt;
    const auto shoot = [stage, first = *first](const ScenePointer& now) {
        const std::string shooter = selectedActor(stage.selection);
        const Pick target = pickThing(stage, now.ray).value_or(first);
        const bool atActor = target.thing.key(2) == "actors" && target.thing.name() != shooter;
        const Value at = atActor ? Value{target.thing.name()} : Value{now.roundedPoint(target.point)};
        return withActions(stage, {{.time = scriptTime(stage), .verb = Verb::Aim, .actor = shooter, .at = at},
                                   {.time = scriptTime(stage), .verb = Verb::Fire, .actor = shooter}});
    };
    return SceneDrag{QObject::tr("Script a shot"), shoot, true};
}

std::string selectedActor(const Selection& selection) {
    return selection.size() == 1 && selection.front().key(2) == "actors" ? selection.front().name() : "";
}

} // namespace sightline
