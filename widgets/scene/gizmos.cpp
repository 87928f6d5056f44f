#include "widgets/scene/gizmos.h"

#include "core/model/access.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/draw_list.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sightline {
namespace {

constexpr double gizmoPixels = 74;

/// A point in the document that a gizmo can move: a thing's position, or where a scripted walk ends.
struct Anchor {
    Path field;
    Vec3 point{0};
};

std::vector<Anchor> anchorsOf(const Stage& stage) {
    std::vector<Anchor> anchors;
    for (const Path& thing : stage.selection)
        for (const char* key : {"position", "to", "at"})
            if (const auto point = valueAt(stage.document, thing / key).value_or(Value{}).point();
                point && thing.startsWith({"scenes", stage.sceneName}))
                anchors.push_back({thing / key, *point});
    return anchors;
}

Vec3 middleOf(std::span<const Anchor> anchors) {
    Vec3 sum{0};
    for (const Anchor& anchor : anchors)
        sum += anchor.point;
    return sum / static_cast<double>(anchors.size());
}

Vec3 tidied(Vec3 vector) {
    return {snapped(vector.x, 1e-4), snapped(vector.y, 1e-4), snapped(vector.z, 1e-4)};
}

/// The first anchor lands on round numbers along the axes that move, and the others keep their places beside it.
SceneDrag movingBy(const Stage& stage, const std::function<Vec3(const ScenePointer&)>& offsetAt) {
    return {QObject::tr("Move"),
            [before = stage.document, anchors = anchorsOf(stage), offsetAt](const ScenePointer& now) {
                Vec3 offset = offsetAt(now);
                for (int axis = 0; axis < 3; ++axis)
                    if (offset[axis] != 0)
                        offset[axis] =
                            now.roundedLength(anchors.front().point[axis] + offset[axis]) - anchors.front().point[axis];
                Document document = before;
                for (const auto& [field, point] : anchors)
                    document = *withValue(std::move(document), field, tidied(point + offset));
                return document;
            }};
}

SceneDrag slidingLevel(const Stage& stage, const ScenePointer& down, Vec3 through) {
    const Vec3 start = meetPlane(down.ray, through, worldUp).value_or(through);
    return movingBy(stage, [start](const ScenePointer& now) {
        return level(meetPlane(now.ray, start, worldUp).value_or(start) - start);
    });
}

Document withTurn(Document document, const Path& thing, const Mat3& turn) {
    if (thing.key(2) == "actors") {
        double& yaw = document.scenes.edit(thing.key(1)).actors.edit(thing.name()).yaw;
        yaw = snapped(lookAlong(turn * directionOf({yaw, 0})).x, 1e-4);
        return document;
    }
    const auto angles = valueAt(document, thing / "rotation").value_or(Value{}).point();
    return angles ? *withValue(std::move(document), thing / "rotation",
                               tidied(rotationAngles(turn * rotationMatrix(*angles))))
                  : document;
}

SceneDrag turningAbout(const Stage& stage, const ScenePointer& down, Vec3 center, int axis) {
    const Vec3 normal = Mat3{1}[axis];
    const auto spoke = [center, normal](const ScenePointer& pointer) {
        return meetPlane(pointer.ray, center, normal).value_or(center) - center;
    };
    return {QObject::tr("Rotate"), [before = stage.document, anchors = anchorsOf(stage), normal, spoke,
                                    start = spoke(down)](const ScenePointer& now) {
                const double swept = glm::degrees(
                    std::atan2(glm::dot(glm::cross(start, spoke(now)), normal), glm::dot(start, spoke(now))));
                const Mat3 turn{glm::rotate(glm::dmat4{1}, glm::radians(now.roundedAngle(swept)), normal)};
                Document document = before;
                for (const Anchor& anchor : anchors)
                    document = withTurn(std::move(document), anchor.field.parent(), turn);
                return document;
            }};
}

SceneDrag pullingFace(const Stage& stage, const ScenePointer& down, const Solid& solid, int axis, Vec3 outward) {
    const double grabbed = alongLine(down.ray, solid.center, outward);
    return {QObject::tr("Resize"), [before = stage.document, thing = stage.selection.front(), solid, axis, outward,
                                    grabbed](const ScenePointer& now) {
                constexpr double thinnest = 0.02;
                const double old = 2 * solid.half[axis];
                const double length =
                    std::max(now.roundedLength(old + alongLine(now.ray, solid.center, outward) - grabbed), thinnest);
                Document document = before;
                SceneObject& object = document.scenes.edit(thing.key(1)).objects.edit(thing.name());
                if (solid.shape == Shape::Box)
                    object.size[axis] = length;
                else if (axis == 1 && solid.shape != Shape::Sphere)
                    object.height = length;
                else
                    object.radius = length / 2;
                object.position = tidied(object.position + outward * (length - old) / 2.0);
                return document;
            }};
}

Handle radiusHandle(const Stage& stage, const Camera& camera, const Charge& charge, const Explosive& explosive) {
    const Vec3 outward = explosive.shape == BlastShape::Sphere ? camera.axes()[0] : -rotationMatrix(charge.rotation)[2];
    const auto grab = [before = stage.document, charge, outward](const ScenePointer& /*down*/) {
        return SceneDrag{QObject::tr("Set radius"), [=](const ScenePointer& now) {
                             Document document = before;
                             document.explosives.edit(charge.explosive).radius =
                                 std::max(now.roundedLength(alongLine(now.ray, charge.position, outward)), 0.1);
                             return document;
                         }};
    };
    return {"radius", projected(camera, std::array{charge.position + outward * explosive.radius}), theme().selection,
            Handle::Tip::Dot, grab};
}

Handle viewHandle(const Stage& stage, const Camera& camera, const std::string& character, const ActorStatus& status) {
    const double fov = stage.document.characters.at(character).fov;
    const Vec3 edge = status.position + directionOf({status.look.x + fov / 2, 0}) *
                                            (gizmoPixels * 1.5 * camera.metresPerPixel(status.position));
    const auto grab = [before = stage.document, character, status, edge](const ScenePointer& /*down*/) {
        return SceneDrag{QObject::tr("Set field of view"), [=](const ScenePointer& now) {
                             const Vec3 toward =
                                 meetPlane(now.ray, status.position, worldUp).value_or(edge) - status.position;
                             Document document = before;
                             document.characters.edit(character).fov =
                                 now.roundedAngle(2 * std::abs(wrapDegrees(lookAlong(toward).x - status.look.x)));
                             return document;
                         }};
    };
    return {"field of view", projected(camera, std::array{edge}), theme().sight, Handle::Tip::Dot, grab};
}

QString axisName(int axis) {
    return QChar{'x' + axis};
}

} // namespace

std::vector<Handle> MoveTool::handles(const Stage& stage, const Camera& camera) const {
    const std::vector<Anchor> anchors = anchorsOf(stage);
    if (anchors.empty())
        return {};
    const Vec3 center = middleOf(anchors);
    const double length = gizmoPixels * camera.metresPerPixel(center);
    std::vector<Handle> handles;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 direction = Mat3{1}[axis];
        const auto grab = [stage, center, direction](const ScenePointer& down) {
            return movingBy(stage, [=](const ScenePointer& now) {
                return direction * (alongLine(now.ray, center, direction) - alongLine(down.ray, center, direction));
            });
        };
        if (std::abs(glm::dot(direction, glm::normalize(center - camera.eye()))) <
            0.97) // An arrow seen end on cannot be followed.
            handles.push_back(
                {axisName(axis),
                 projected(camera, std::array{center + direction * length * 0.2, center + direction * length}),
                 theme().axes[static_cast<std::size_t>(axis)], Handle::Tip::Arrow, grab});
    }
    handles.push_back({"hub", projected(camera, std::array{center}), theme().selection, Handle::Tip::Dot,
                       [stage, center](const ScenePointer& down) { return slidingLevel(stage, down, center); }});
    return handles;
}

std::optional<SceneDrag> MoveTool::press(const Stage& stage, const ScenePointer& down) const {
    const auto pick = pickThing(stage, down.ray);
    if (!pick || std::ranges::count(stage.selection, pick->thing) == 0 || anchorsOf(stage).empty())
        return std::nullopt;
    return slidingLevel(stage, down, pick->point);
}

std::vector<Handle> RotateTool::handles(const Stage& stage, const Camera& camera) const {
    std::vector<Anchor> anchors = anchorsOf(stage);
    std::erase_if(anchors, [](const Anchor& anchor) { return anchor.field.key(2) == "script"; });
    if (anchors.empty())
        return {};
    const bool hasActor =
        std::ranges::any_of(anchors, [](const Anchor& anchor) { return anchor.field.key(2) == "actors"; });
    const Vec3 center = middleOf(anchors);
    const Mat3 arms{gizmoPixels * camera.metresPerPixel(center)};
    std::vector<Handle> handles;
    for (int axis = 0; axis < 3; ++axis)
        if (axis == 1 || !hasActor)
            handles.push_back(
                {axisName(axis), projected(camera, ringOf(center, arms[(axis + 1) % 3], arms[(axis + 2) % 3])),
                 theme().axes[static_cast<std::size_t>(axis)], Handle::Tip::None,
                 [stage, center, axis](const ScenePointer& down) { return turningAbout(stage, down, center, axis); }});
    return handles;
}

std::vector<Handle> ResizeTool::handles(const Stage& stage, const Camera& camera) const {
    const SceneObject* object = stage.selection.size() == 1 && stage.selection.front().key(2) == "objects"
                                    ? stage.scene().objects.find(stage.selection.front().name())
                                    : nullptr;
    const auto solid = object ? Solid::from(*object) : std::nullopt;
    std::vector<Handle> handles;
    for (int face = 0; solid && face < 6; ++face) {
        const int axis = face / 2;
        const Vec3 outward = solid->axes[axis] * (face % 2 == 0 ? 1.0 : -1.0);
        const Vec3 middle = solid->center + outward * solid->half[axis];
        handles.push_back(
            {(face % 2 == 0 ? "+" : "-") + axisName(axis),
             projected(camera, std::array{middle, middle + outward * 22.0 * camera.metresPerPixel(middle)}),
             theme().axes[static_cast<std::size_t>(axis)], Handle::Tip::Square,
             [stage, shape = *solid, axis, outward](const ScenePointer& down) {
                 return pullingFace(stage, down, shape, axis, outward);
             }});
    }
    return handles;
}

std::vector<Handle> reachHandles(const Stage& stage, const Camera& camera) {
    if (stage.selection.size() != 1)
        return {};
    const Path& thing = stage.selection.front();
    const Scene& scene = stage.scene();
    if (const Charge* charge = scene.charges.find(thing.name()); charge && thing.key(2) == "charges")
        if (const Explosive* explosive = stage.document.explosives.find(charge->explosive))
            return {radiusHandle(stage, camera, *charge, *explosive)};
    if (const auto index = scene.actors.indexOf(thing.name());
        index && thing.key(2) == "actors" && stage.overlays.viewCones)
        if (const Actor& actor = scene.actors[*index].value;
            !actor.machine.empty() && stage.document.characters.find(actor.character))
            return {viewHandle(stage, camera, actor.character, stage.actors()[*index])};
    return {};
}

Document withSelectionDropped(const Stage& stage) {
    Document document = stage.document;
    for (const auto& [field, point] : anchorsOf(stage)) {
        double clearance = field.key(2) == "charges" ? solidOf(Charge{}).half.y : 0;
        if (field.key(2) == "objects")
            clearance = Solid::from(stage.scene().objects.at(field.key(3))).value_or(Solid{}).reach().y;
        constexpr double headStart = 0.3; // So that feet a little under the floor still find it.
        if (const auto below = pickSurface(stage, {point + worldUp * headStart, -worldUp}, stage.selection))
            document = *withValue(std::move(document), field, tidied(below->point + worldUp * clearance));
    }
    return document;
}

} // namespace sightline
