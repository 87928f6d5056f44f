#include "core/edit/scene_edits.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

/// `action`, at or to what is under the pointer.
Action pointed(Action action, const SceneFrame& frame, const ScenePointer& pointer) {
    const auto target = action.verb == Verb::Aim || action.verb == Verb::Damage || action.verb == Verb::Detonate
                            ? pointer.thingIn(frame)
                            : pickSurface(frame, pointer.ray);
    if (!target)
        return action;
    const std::string& table = target->thing.key(2);
    const std::string& name = target->thing.key(3);
    const Vec3 point = pointer.roundedPoint(*target);
    if (action.verb == Verb::Aim) {
        action.at = table == "actors" && name != action.actor ? Value{name} : Value{point};
        action.yaw = action.pitch = std::nullopt;
    } else if (action.verb == Verb::Damage) {
        action.target = table == "actors" ? name : action.target;
    } else if (action.verb == Verb::Detonate) {
        action.charge = table == "charges" ? name : action.charge;
    } else {
        (action.verb == Verb::Noise ? action.position : action.to) = point;
    }
    return action;
}

/// Adds an action of the selected actor at the playhead, and then with `fires` a shot.
std::optional<SceneDrag> scripting(const QString& label, Verb verb, bool fires, const SceneFrame& frame,
                                   const ScenePointer& down) {
    const Action action{.time = scriptTime(frame.time), .verb = verb, .actor = frame.onlySelected("actors")};
    if (action.actor.empty() || pointed(action, frame, down) == action)
        return std::nullopt;
    const auto script = [frame, fires, first = pointed(action, frame, down)](const ScenePointer& now) {
        const Action shot{.time = first.time, .verb = Verb::Fire, .actor = first.actor};
        const Document aimed = withActions(frame.document, frame.sceneName, {pointed(first, frame, now)}).document;
        return fires ? withActions(aimed, frame.sceneName, {shot}).document : aimed;
    };
    return SceneDrag{label, script, true};
}

std::optional<SceneDrag> aimingAction(const SceneFrame& frame, const ScenePointer& down) {
    const auto selected = frame.selectedAction();
    if (!selected)
        return scripting(QObject::tr("Aim"), Verb::Aim, false, frame, down);
    const Action& action = frame.scene().script[*selected];
    if (!isAimable(action.verb) || !pickThing(frame, down.ray))
        return std::nullopt;
    Document document = frame.document;
    std::size_t aimed = *selected;
    if (action.verb == Verb::Fire) {
        const Action* before = aimed > 0 ? &frame.scene().script[aimed - 1] : nullptr;
        if (before && before->verb == Verb::Aim && before->actor == action.actor && before->time == action.time)
            --aimed;
        else
            document.scenes.edit(frame.sceneName)
                .script.insert(aimed, actionFor(frame.scene(), Verb::Aim, action.actor, action.time));
    }
    const Path kept{"scenes", frame.sceneName, "script", aimed + (action.verb == Verb::Fire ? 1U : 0U)};
    const auto aim = [frame, document, aimed, kept](const ScenePointer& now) {
        Document edited = document;
        Action& changed = edited.scenes.edit(frame.sceneName).script.edit(aimed);
        changed = pointed(changed, frame, now);
        return Edit{std::move(edited), Selection{kept}};
    };
    return SceneDrag{QObject::tr("Aim"), aim, true};
}

} // namespace

bool isAimable(Verb verb) {
    constexpr std::array aimable{Verb::Aim,    Verb::Fire,  Verb::Move,    Verb::Teleport,
                                 Verb::Damage, Verb::Noise, Verb::Detonate};
    return std::ranges::count(aimable, verb) > 0;
}

SceneTool walkTool() {
    return {.press = std::bind_front(scripting, QObject::tr("Script a walk"), Verb::Move, false)};
}

SceneTool shootTool() {
    return {.press = std::bind_front(scripting, QObject::tr("Script a shot"), Verb::Aim, true)};
}

SceneTool aimTool() {
    return {.press = aimingAction};
}

} // namespace sightline
