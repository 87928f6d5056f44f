#include "core/edit/scene_edits.h"

#include "core/model/things/thing_kind.h"
#include "core/model/things/unique_names.h"

namespace sightline {
namespace {

constexpr double finest = 1e-4;

void turn(Vec3& angles, const Transform& change) {
    if (change.turn != Mat3{1})
        angles = snapped(rotationAngles(change.turn * rotationMatrix(angles)), finest);
}

void turnUpright(double& yaw, const Transform& change) {
    if (change.turn != Mat3{1})
        yaw = snapped(lookAlong(change.turn * directionOf({yaw, 0})).x, finest);
}

void transform(Charge& charge, const Transform& change) {
    charge.position = change(charge.position);
    turn(charge.rotation, change);
}

void transform(Pickup& pickup, const Transform& change) {
    pickup.position = change(pickup.position);
}

void transform(Weather& weather, const Transform& change) {
    weather.position = change(weather.position);
    weather.size = snapped(weather.size * change.scale, finest);
}

void transform(Link& link, const Transform& change) {
    link.from = change(link.from);
    link.to = change(link.to);
    if (link.size)
        link.size = snapped(*link.size * change.scale, finest);
}

void transform(Marker& marker, const Transform& change) {
    marker.position = change(marker.position);
    turnUpright(marker.yaw, change);
    if (marker.size)
        marker.size = snapped(*marker.size * change.scale, finest);
}

/// A place that has a name stays with the thing that it names.
void transform(SceneRoute& route, const Transform& change) {
    const auto move = [&](Value& place) {
        if (const auto point = place.point())
            place = change(*point);
    };
    move(route.from);
    std::ranges::for_each(route.via, move);
    move(route.to);
}

void transform(Action& action, const Transform& change) {
    if (const auto point = action.at.point())
        action.at = change(*point);
    for (std::optional<Vec3>* point : {&action.to, &action.position})
        if (*point)
            *point = change(**point);
}

std::string firstActorBut(const Scene& scene, const std::string& actor) {
    const auto other = std::ranges::find_if(scene.actors, [&](const auto& entry) { return entry.name != actor; });
    return other == scene.actors.end() ? "" : other->name;
}

} // namespace

Vec3 Transform::operator()(Vec3 point) const {
    // What only moves keeps its finer digits, on which the seams of imported brushes depend.
    if (turn == Mat3{1} && scale == 1)
        return snapped(point + snapped(offset, finest), tolerance);
    return snapped(pivot + turn * (point - pivot) * scale + offset, 1e-7);
}

void transform(SceneObject& object, const Transform& change) {
    object.position = change(object.position);
    turn(object.rotation, change);
    const auto grow = [&](auto& length) { length = snapped(length * change.scale, tolerance); };
    if (object.shape == Shape::Box)
        grow(object.size);
    else if (object.shape == Shape::Hull)
        std::ranges::for_each(object.points, grow);
    else
        grow(object.shape == Shape::Mesh ? object.scale : object.radius);
    if (object.shape == Shape::Cylinder || object.shape == Shape::Capsule)
        grow(object.height);
}

void transform(Actor& actor, const Transform& change) {
    actor.position = change(actor.position);
    turnUpright(actor.yaw, change);
}

Document withThingsTransformed(Document document, const std::string& sceneName, std::span<const Path> things,
                               const Transform& change) {
    document = withObjectsEdited(std::move(document), sceneName, things, [&](SceneObject& object) {
        if (!object.locked)
            transform(object, change);
    });
    Scene& scene = document.scenes.edit(sceneName);
    const auto transformIn = [&](auto& table, std::string_view key) {
        for (const std::size_t index : indicesAmong(table, key, things))
            transform(table.edit(index).value, change);
    };
    transformIn(scene.actors, "actors");
    transformIn(scene.charges, "charges");
    transformIn(scene.pickups, "pickups");
    transformIn(scene.weather, "weather");
    transformIn(scene.links, "links");
    transformIn(scene.markers, "markers");
    transformIn(scene.routes, "routes");
    for (const Path& thing : things)
        if (isIn(thing, ThingKind::Action) && thing.position())
            transform(scene.script.edit(*thing.position()), change);
    return document;
}

Document withObjectsEdited(Document document, const std::string& scene, std::span<const Path> things,
                           const std::function<void(SceneObject&)>& edit) {
    for (const std::size_t index : indicesAmong(document.scenes.at(scene).objects, "objects", things))
        edit(document.scenes.edit(scene).objects.edit(index).value);
    return document;
}

Document withObjectsGrouped(Document document, const std::string& scene, std::span<const Path> things,
                            const std::string& wanted) {
    std::unordered_set<std::string> taken;
    for (const auto& [name, object] : document.scenes.at(scene).objects)
        taken.insert(object.group);
    const std::string group = UniqueNames{std::move(taken)}.give(wanted);
    return withObjectsEdited(std::move(document), scene, things, [&](SceneObject& object) { object.group = group; });
}

std::vector<Path> objectsWhere(const Document& document, const std::string& scene,
                               const std::function<bool(const SceneObject&)>& test) {
    std::vector<Path> found;
    for (const auto& [name, object] : document.scenes.findOrDefault(scene).objects)
        if (test(object))
            found.push_back({"scenes", scene, "objects", name});
    return found;
}

AddedThings withActions(Document document, const std::string& scene, std::initializer_list<Action> actions) {
    SharedList<Action>& script = document.scenes.edit(scene).script;
    std::vector<Path> added;
    for (const Action& action : actions) {
        const auto later = std::ranges::find_if(script, [&](const Action& other) { return other.time > action.time; });
        const auto place = static_cast<std::size_t>(std::ranges::distance(script.begin(), later));
        script.insert(place, action);
        added.push_back({"scenes", scene, "script", place});
    }
    return {std::move(document), std::move(added)};
}

Action actionFor(const Scene& scene, Verb verb, const std::string& actorName, double time) {
    Action action{.time = time, .verb = verb, .actor = actorName};
    const Actor& actor = scene.actors.findOrDefault(actorName);
    const std::string other = firstActorBut(scene, actorName);
    const Vec3 ahead = snapped(actor.position + directionOf({actor.yaw, 0}) * 2.0, 0.01);
    if (verb == Verb::Aim)
        action.at = other.empty() ? Value{ahead} : Value{other};
    if (verb == Verb::Move || verb == Verb::Teleport)
        action.to = ahead;
    if (verb == Verb::Walk)
        action.stride = {0, 1};
    if (verb == Verb::Switch && !actor.weapons.empty())
        action.weapon = actor.weapons.back();
    if (verb == Verb::Detonate && !scene.charges.empty())
        action.charge = scene.charges[0].name;
    if (verb == Verb::Damage) {
        action.target = other.empty() ? actorName : other;
        action.amount = 10;
    }
    return action;
}

std::optional<Vec3> pointOf(const Action& action) {
    if (action.verb == Verb::Aim)
        return action.at.point();
    return action.verb == Verb::Noise                                   ? action.position
           : action.verb == Verb::Move || action.verb == Verb::Teleport ? action.to
                                                                        : std::nullopt;
}

} // namespace sightline
