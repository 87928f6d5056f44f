#include "core/edit/scene_edits.h"

#include "core/model/schema/access.h"
#include "core/model/things/location.h"

#include <unordered_set>

namespace sightline {
namespace {

constexpr double finest = 1e-4;

Vec3 turnedAngles(Vec3 angles, const Transform& change) {
    return change.turn == Mat3{1} ? angles : snapped(rotationAngles(change.turn * rotationMatrix(angles)), finest);
}

/// A field that is unset stays so, and a place that has a name stays with the thing that it names.
Value transformedValue(const Property& property, const Transform& change) {
    const Spatial spatial = property.field->spatial;
    if (const double* yaw = property.value.number(); yaw && spatial == Spatial::Heading && change.turn != Mat3{1})
        return snapped(lookAlong(change.turn * directionOf({*yaw, 0})).x, finest);
    const auto vector = property.value.point();
    if (!vector)
        return property.value;
    if (spatial == Spatial::Size || spatial == Spatial::Zone)
        return snapped(*vector * change.scale, finest);
    return spatial == Spatial::Rotation ? turnedAngles(*vector, change) : change(*vector);
}

/// An object does not go by its fields' traits, since its sizes depend on its shape and there may be thousands.
void transform(SceneObject& object, const Transform& change) {
    object.position = change(object.position);
    object.rotation = turnedAngles(object.rotation, change);
    const auto grow = [&](auto& length) { length = snapped(length * change.scale, tolerance); };
    if (object.fillsSize())
        grow(object.size);
    else if (object.shape == Shape::Hull)
        std::ranges::for_each(object.points, grow);
    else
        grow(object.shape == Shape::Mesh ? object.scale : object.radius);
    if (object.shape == Shape::Cylinder || object.shape == Shape::Capsule)
        grow(object.height);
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

std::vector<std::size_t> indicesAmong(const Named<SceneObject>& objects, std::span<const Path> things) {
    std::vector<std::string_view> names;
    for (const Path& thing : things)
        if (thing.key(2) == "objects")
            names.emplace_back(thing.name());
    // A large selection is nearly always in the scene's order, and then one pass finds it with no hashing.
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < objects.size() && indices.size() < names.size(); ++index)
        if (objects[index].name == names[indices.size()])
            indices.push_back(index);
    if (indices.size() == names.size())
        return indices;
    const std::unordered_set<std::string_view> wanted{names.begin(), names.end()};
    indices.clear();
    for (std::size_t index = 0; index < objects.size(); ++index)
        if (wanted.contains(objects[index].name))
            indices.push_back(index);
    return indices;
}

Document withThingsTransformed(Document document, const std::string& sceneName, std::span<const Path> things,
                               const Transform& change) {
    document = withObjectsEdited(std::move(document), sceneName, things, [&](SceneObject& object) {
        if (!object.locked)
            transform(object, change);
    });
    for (const Path& thing : things) {
        if (thing.key(2) == "objects")
            continue;
        for (const Property& field : spatialFieldsOf(document, thing))
            document = *withValue(std::move(document), field.path, transformedValue(field, change));
        // An actor that is moved alone keeps its patrol, and one that goes with its surroundings takes that along.
        if (kindOf(thing) == ThingKind::Actor && things.size() > 1)
            for (Vec3& point : document.scenes.edit(sceneName).actors.edit(thing.name()).patrol)
                point = change(point);
    }
    return document;
}

Document withObjectsEdited(Document document, const std::string& scene, std::span<const Path> things,
                           const std::function<void(SceneObject&)>& edit) {
    for (const std::size_t index : indicesAmong(document.scenes.at(scene).objects, things))
        edit(document.scenes.edit(scene).objects.edit(index).value);
    return document;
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
