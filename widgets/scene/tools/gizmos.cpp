#include "core/edit/arranging.h"
#include "core/edit/groups.h"
#include "core/edit/scene_edits.h"
#include "core/model/schema/access.h"
#include "widgets/scene/tools/face_snap.h"
#include "widgets/scene/tools/handles.h"
#include "widgets/scene/tools/tools.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sightline {
namespace {

/// A selected thing that a gizmo can move.
struct Anchor {
    Path thing;
    Vec3 point{0};
    std::optional<Solid> solid; ///< Of an object, or of a thing that has a Spatial::Size.
    bool canTurn = true;
    Path sizeField; ///< It is empty for an object.
};

std::vector<Anchor> anchorsOf(const SceneFrame& frame) {
    const Scene& scene = frame.scene();
    std::vector<Anchor> anchors;
    for (const std::size_t index : frame.selectedObjects())
        if (const Solid* solid = frame.world->uncutSolid(index); solid && !scene.objects[index].value.locked)
            anchors.push_back({frame.pathOf("objects", scene.objects[index].name), solid->box().center, *solid});
    for (const Path& thing : frame.selection) {
        const auto location = frame.locationOf(thing);
        if (!location)
            continue;
        Anchor& anchor = anchors.emplace_back(Anchor{.thing = thing,
                                                     .point = location->middle(),
                                                     .canTurn = location->rotation || location->points.size() > 1,
                                                     .sizeField = location->sizeField});
        if (location->size)
            anchor.solid = Solid{.center = anchor.point, .axes = location->axes(), .half = *location->size / 2.0};
    }
    return anchors;
}

Vec3 middleOf(std::span<const Anchor> anchors) {
    Bounds bounds;
    for (const Anchor& anchor : anchors)
        bounds.include({anchor.point, anchor.point});
    return bounds.center();
}

SceneDrag transforming(const QString& label, const SceneFrame& frame,
                       std::function<Transform(const ScenePointer&)> changeAt) {
    return {label, [before = frame.document, scene = frame.sceneName, things = thingsToMove(frame),
                    changeAt = std::move(changeAt)](const ScenePointer& now) {
                return withThingsTransformed(before, scene, things, changeAt(now));
            }};
}

/// Snapping puts the selection against a face that is near, or else the first thing or its low corner on the grid.
/// Without it, objects move by round amounts, so that their faces stay lined up.
SceneDrag movingBy(const SceneFrame& frame, const std::function<Vec3(const ScenePointer&)>& offsetAt) {
    const FaceSnap snap{frame, frame.objectsAmong(thingsToMove(frame))};
    const Bounds bounds = frame.objectsAmong(frame.selection).empty()
                              ? Bounds{}
                              : boundsOfThings(frame.document, frame.sceneName, frame.selection);
    return transforming(QObject::tr("Move"), frame,
                        [first = anchorsOf(frame).front(), offsetAt, snap, bounds](const ScenePointer& now) {
                            const Vec3 corner = now.snapping.isOn && first.solid ? first.solid->bounds().low : Vec3{0};
                            const Vec3 from = first.solid ? corner : first.point;
                            const Vec3 dragged = offsetAt(now);
                            if (!now.typed.empty())
                                return Transform{unitOr(dragged, Vec3{0}) * now.typed.front()};
                            Vec3 offset{0};
                            for (int axis = 0; axis < 3; ++axis) {
                                const auto toFace =
                                    bounds.isEmpty()
                                        ? std::nullopt
                                        : snap.shiftOf({bounds.low + dragged, bounds.high + dragged}, axis, now);
                                if (std::abs(dragged[axis]) >= 1e-6)
                                    offset[axis] = toFace ? dragged[axis] + *toFace
                                                          : now.roundedLength(from[axis] + dragged[axis]) - from[axis];
                            }
                            return Transform{offset};
                        });
}

/// One charge, marker, pickup or actor that is grabbed where it lies on a surface goes from surface to surface, and so
/// from storey to storey.
std::optional<SceneDrag> following(const SceneFrame& frame, const ScenePointer& down) {
    constexpr double resting = 0.25;
    constexpr double grabbed = 0.8;
    const std::vector<Anchor> anchors = anchorsOf(frame);
    const bool isUpright = anchors.size() == 1 && standsOnFloor(anchors.front().thing);
    const bool liesOnSurfaces =
        frame.selection.size() == 1 && (isIn(anchors.front().thing, ThingKind::Charge) ||
                                        kindInfoOf(anchors.front().thing).has(ThingKindInfo::ShownAsMarker));
    // A symbol is grabbed at its point, whatever is behind it.
    const auto under =
        down.symbol && down.symbol->thing == anchors.front().thing ? down.symbol : pickSurface(frame, down.ray);
    if (!under || (!isUpright && !liesOnSurfaces))
        return std::nullopt;
    const Vec3 start = anchors.front().point;
    const double gap = glm::dot(start - under->point, under->normal);
    if (gap < -1e-3 || gap > resting || glm::distance(start, under->point) > grabbed)
        return std::nullopt;
    return transforming(
        QObject::tr("Move"), frame, [frame, start, isUpright, gap, first = *under](const ScenePointer& now) {
            const Pick surface = (isUpright ? pickGround(frame, now.ray) : pickSurface(frame, now.ray)).value_or(first);
            return Transform{now.roundedPoint(surface) + surface.normal * gap - start};
        });
}

/// Over surfaces, or else level, or across the screen in a view that looks along the floor.
SceneDrag sliding(const SceneFrame& frame, const ScenePointer& down, Vec3 through) {
    const bool looksAlong = std::abs(down.ray.direction.y) < 0.02;
    if (auto drag = looksAlong ? std::nullopt : following(frame, down))
        return *std::move(drag);
    const Vec3 normal = looksAlong ? down.ray.direction : worldUp;
    const Vec3 start = meetPlane(down.ray, through, normal).value_or(through);
    return movingBy(frame, [start, normal](const ScenePointer& now) {
        return meetPlane(now.ray, start, normal).value_or(start) - start;
    });
}

SceneDrag turningAbout(const SceneFrame& frame, const ScenePointer& down, Vec3 center, int axis) {
    const Vec3 normal = Mat3{1}[axis];
    const auto spoke = [center, normal](const ScenePointer& pointer) {
        return meetPlane(pointer.ray, center, normal).value_or(center) - center;
    };
    return transforming(
        QObject::tr("Rotate"), frame, [center, normal, spoke, start = spoke(down)](const ScenePointer& now) {
            const double swept =
                glm::degrees(std::atan2(glm::dot(glm::cross(start, spoke(now)), normal), glm::dot(start, spoke(now))));
            return Transform{.pivot = center,
                             .turn = Mat3{glm::rotate(glm::dmat4{1}, glm::radians(now.roundedAngle(swept)), normal)}};
        });
}

/// About the middle of its foot, so that it stays on the floor.
SceneDrag scalingEvenly(const SceneFrame& frame, const ScenePointer& down, Vec3 foot) {
    constexpr double pixelsToDouble = 120;
    return transforming(QObject::tr("Scale"), frame, [foot, start = down.screen](const ScenePointer& now) {
        const QPointF moved = now.screen - start;
        const double step = now.snapping.isOn ? 0.25 : 0.01;
        return Transform{.pivot = foot,
                         .scale = std::max(snapped(std::exp2((moved.x() - moved.y()) / pixelsToDouble), step), step)};
    });
}

/// Makes an object `length` long along one of its own axes, about its middle.
void stretch(SceneObject& object, const Solid& solid, int axis, double length) {
    if (object.fillsSize()) {
        object.size[axis] = length;
    } else if (solid.shape == Shape::Hull) {
        const Bounds own = solid.mesh->bounds();
        for (Vec3& point : object.points)
            point[axis] = snapped(
                own.center()[axis] + (point[axis] - own.center()[axis]) * length / (2 * own.half()[axis]), 1e-7);
    } else if (axis == 1 && solid.shape != Shape::Sphere) {
        object.height = length;
    } else {
        object.radius = length / 2;
    }
}

/// Returns how much farther a face that has been pulled must go to lie in another. One that is askew has none to meet.
std::optional<double> shiftToFace(const FaceSnap& snap, const Solid& solid, Vec3 outward, double pull,
                                  const ScenePointer& now) {
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int each) { return std::abs(outward[each]); });
    Bounds face = solid.bounds();
    face.low[axis] = face.high[axis] = (outward[axis] > 0 ? face.high : face.low)[axis] + outward[axis] * pull;
    const auto shift = std::abs(outward[axis]) > 1 - 1e-6 ? snap.shiftOf(face, axis, now) : std::nullopt;
    return shift ? std::optional{*shift * outward[axis]} : std::nullopt;
}

SceneDrag pullingFace(const SceneFrame& frame, const ScenePointer& down, const Anchor& anchor, int axis, Vec3 outward) {
    const double grabbed = alongLine(down.ray, anchor.point, outward);
    return {QObject::tr("Resize"), [before = frame.document, anchor, axis, outward, grabbed,
                                    snap = FaceSnap{frame, frame.selectedObjects()}](const ScenePointer& now) {
                constexpr double thinnest = 0.02;
                const double old = 2 * anchor.solid->box().half[axis];
                const double pulled = old + alongLine(now.ray, anchor.point, outward) - grabbed;
                const auto toFace = shiftToFace(snap, *anchor.solid, outward, pulled - old, now);
                const double length = std::max(
                    now.typedOr(0, toFace ? snapped(pulled + *toFace, 1e-6) : now.roundedLength(pulled)), thinnest);
                const Transform shift{outward * (length - old) / 2.0};
                Document document = before;
                Vec3 size = anchor.solid->half * 2.0;
                size[axis] = length;
                if (anchor.sizeField.empty())
                    stretch(document.scenes.edit(anchor.thing.key(1)).objects.edit(anchor.thing.name()), *anchor.solid,
                            axis, length);
                else
                    document = *withValue(std::move(document), anchor.sizeField, size);
                return withThingsTransformed(std::move(document), anchor.thing.key(1), std::array{anchor.thing}, shift);
            }};
}

/// Such a handle cannot be followed.
bool isSeenEndOn(const Camera& camera, Vec3 point, Vec3 direction) {
    return std::abs(glm::dot(direction, camera.rayThrough(camera.project(point).value_or(QPointF{})).direction)) > 0.97;
}

QString axisName(int axis) {
    return QChar{'x' + axis};
}

std::vector<Handle> moveHandles(const SceneFrame& frame, const Camera& camera) {
    const std::vector<Anchor> anchors = anchorsOf(frame);
    if (anchors.empty())
        return {};
    const Vec3 center = middleOf(anchors);
    const double length = gizmoPixels * camera.metresPerPixel(center);
    std::vector<Handle> handles;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 direction = Mat3{1}[axis];
        const auto grab = [frame, center, direction](const ScenePointer& down) {
            return movingBy(frame, [=](const ScenePointer& now) {
                return direction * (alongLine(now.ray, center, direction) - alongLine(down.ray, center, direction));
            });
        };
        if (!isSeenEndOn(camera, center, direction))
            handles.push_back(
                {axisName(axis),
                 projected(camera, std::array{center + direction * length * 0.2, center + direction * length}),
                 theme().axes[static_cast<std::size_t>(axis)], Handle::Tip::Arrow, grab});
    }
    handles.push_back({"hub", projected(camera, std::array{center}), theme().selection, Handle::Tip::Dot,
                       [frame, center](const ScenePointer& down) { return sliding(frame, down, center); }});
    return handles;
}

std::optional<SceneDrag> slidingSelected(const SceneFrame& frame, const ScenePointer& down) {
    const auto pick = down.thingIn(frame);
    if (!pick || std::ranges::count(frame.selection, selectableFor(frame, pick->thing)) == 0 ||
        anchorsOf(frame).empty())
        return std::nullopt;
    return sliding(frame, down, pick->point);
}

std::vector<Handle> rotateHandles(const SceneFrame& frame, const Camera& camera) {
    std::vector<Anchor> anchors = anchorsOf(frame);
    std::erase_if(anchors, [](const Anchor& anchor) { return !anchor.canTurn; });
    if (anchors.empty())
        return {};
    const bool staysUpright =
        std::ranges::any_of(anchors, [](const Anchor& anchor) { return standsOnFloor(anchor.thing); });
    const Vec3 center = middleOf(anchors);
    const Mat3 arms{gizmoPixels * camera.metresPerPixel(center)};
    std::vector<Handle> handles;
    for (int axis = 0; axis < 3; ++axis)
        if ((axis == 1 || !staysUpright) && (!camera.isFlat || std::abs(camera.axes()[2][axis]) > 0.5))
            handles.push_back(
                {axisName(axis), projected(camera, ringOf(center, arms[(axis + 1) % 3], arms[(axis + 2) % 3])),
                 theme().axes[static_cast<std::size_t>(axis)], Handle::Tip::None,
                 [frame, center, axis](const ScenePointer& down) { return turningAbout(frame, down, center, axis); }});
    return handles;
}

std::vector<Handle> resizeHandles(const SceneFrame& frame, const Camera& camera) {
    const std::vector<Anchor> anchors = anchorsOf(frame);
    Bounds bounds;
    for (const Anchor& anchor : anchors)
        bounds.include(anchor.solid ? anchor.solid->bounds() : Bounds{});
    if (bounds.isEmpty())
        return {};
    std::vector<Handle> handles{{"hub", projected(camera, std::array{bounds.center()}), theme().selection,
                                 Handle::Tip::Dot,
                                 [frame, foot = bounds.center() - worldUp * bounds.half().y](const ScenePointer& down) {
                                     return scalingEvenly(frame, down, foot);
                                 }}};
    const Anchor& anchor = anchors.front();
    const bool isMesh = frame.scene().objects.findOrDefault(frame.onlySelected("objects")).shape == Shape::Mesh;
    for (int face = 0; anchors.size() == 1 && !isMesh && face < 6; ++face) {
        const int axis = face / 2;
        const Vec3 outward = anchor.solid->axes[axis] * (face % 2 == 0 ? 1.0 : -1.0);
        const Vec3 middle = anchor.point + outward * anchor.solid->box().half[axis];
        if (!isSeenEndOn(camera, middle, outward))
            handles.push_back(
                {(face % 2 == 0 ? "+" : "-") + axisName(axis),
                 projected(camera, std::array{middle, middle + outward * 22.0 * camera.metresPerPixel(middle)}),
                 theme().axes[static_cast<std::size_t>(axis)], Handle::Tip::Square,
                 [frame, anchor, axis, outward](const ScenePointer& down) {
                     return pullingFace(frame, down, anchor, axis, outward);
                 }});
    }
    return handles;
}

} // namespace

Selection thingsToMove(const SceneFrame& frame) {
    return withCarried(frame.document, frame.sceneName, frame.selectedThings());
}

Document withSelectionDropped(const SceneFrame& frame) {
    constexpr double headStart = 0.3; // So that feet a little under the floor still find it.
    const std::vector<std::size_t> falling = frame.objectsAmong(frame.selection);
    Document document = frame.document;
    for (const auto& [thing, point, solid, canTurn, sizeField] : anchorsOf(frame)) {
        const double clearance = isIn(thing, ThingKind::Charge) ? solidOf(Charge{}).half.y : 0;
        const double bottom = solid ? solid->farthest(-worldUp).y : point.y - clearance;
        if (const auto below = pickSurface(frame, {point + worldUp * headStart, -worldUp}, falling))
            document = withThingsTransformed(std::move(document), frame.sceneName, std::array{thing},
                                             {worldUp * (below->point.y - bottom)});
    }
    return document;
}

SceneTool moveTool() {
    return {.selects = true, .handles = moveHandles, .press = slidingSelected};
}

SceneTool rotateTool() {
    return {.selects = true, .handles = rotateHandles};
}

SceneTool resizeTool() {
    return {.selects = true, .offersZones = true, .handles = resizeHandles};
}

} // namespace sightline
