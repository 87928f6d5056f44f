#include "core/edit/groups.h"
#include "core/edit/thing_edits.h"
#include "core/world/opening.h"
#include "widgets/scene/tools/face_snap.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

constexpr double storeyHeight = 3;
constexpr double slabThickness = 0.2;

/// A drag over a surface.
struct Stroke {
    Vec3 from{0};
    Vec3 to{0};
    Vec3 normal = worldUp; ///< A box stands out by a metre along this.
    const ScenePointer& pointer;

    /// Typed lengths are the width, the depth and the height, and go the way of the drag.
    [[nodiscard]] Bounds box(double height, double least) const {
        Vec3 reach = to - from + normal * height;
        constexpr std::array typedAxes{0, 2, 1};
        for (std::size_t index = 0; index < typedAxes.size(); ++index) {
            double& length = reach[typedAxes[index]];
            length = std::copysign(std::max(pointer.typedOr(index, std::abs(length)), least), length);
        }
        return Bounds::of(std::array{from, from + reach});
    }
};

SceneObject filling(const Bounds& bounds, Shape shape = Shape::Box) {
    return {
        {.shape = shape, .position = snapped(bounds.center(), 1e-6), .size = snapped(bounds.high - bounds.low, 1e-6)}};
}

/// It is longer by its thickness, so that two which end on one point close their corner. It stops at a ceiling.
SceneObject wallAlong(const Stroke& stroke, const WorldState& level) {
    constexpr double lowestCeiling = 2;
    const Ray line = Ray::between(stroke.from, stroke.to);
    const auto ceiling =
        level.closestHit({line.at(line.length / 2) + worldUp * lowestCeiling, worldUp, storeyHeight - lowestCeiling});
    const double height = ceiling && ceiling->distance() > 0 ? lowestCeiling + ceiling->distance() : storeyHeight;
    const Vec3 size{stroke.pointer.typedOr(0, line.length + slabThickness), stroke.pointer.typedOr(1, height),
                    stroke.pointer.typedOr(2, slabThickness)};
    return {{.position = snapped(line.at((size.x - slabThickness) / 2) + worldUp * (size.y / 2), 1e-4),
             .rotation = {snapped(std::remainder(lookAlong(line.direction).x - 90, 180), 1e-4), 0, 0},
             .size = snapped(size, 1e-4)}};
}

/// Returns the slabs over a point of the floor, if they are within a storey or two.
std::optional<Opening> ceilingOver(const WorldState& level, Vec3 point) {
    constexpr double lowest = 1.5;
    const Ray up{point + worldUp * lowest, worldUp, 2 * storeyHeight};
    const auto hit = level.closestHit(up);
    return hit && hit->distance() > 0 ? Opening::at(level, up.at(hit->distance()), -worldUp) : std::nullopt;
}

/// It rises the way of the drag's longer side. Typed lengths are the run, the width and the rise.
SceneObject flightAlong(const Stroke& stroke, double riseForEachMetre, std::optional<double> rise) {
    constexpr double narrowest = 0.6;
    constexpr double usualWidth = 1.5;
    const Vec3 drag = stroke.to - stroke.from;
    const int axis = std::abs(drag.x) > std::abs(drag.z) ? 0 : 2;
    const Vec3 forward = Mat3{glm::sign(drag[axis])}[axis];
    const Vec3 aside = drag - forward * std::abs(drag[axis]);
    const bool isLine = glm::length(aside) < narrowest;
    const double run = stroke.pointer.typedOr(0, std::abs(drag[axis]));
    const double width = stroke.pointer.typedOr(1, isLine ? usualWidth : glm::length(aside));
    const double height = stroke.pointer.typedOr(
        2, rise.value_or(std::max(stroke.pointer.roundedLength(run * riseForEachMetre), slabThickness)));
    const Vec3 middle =
        stroke.from + (forward * run + worldUp * height + (isLine ? Vec3{0} : glm::normalize(aside) * width)) / 2.0;
    return {{.position = snapped(middle, 1e-6),
             .rotation = {std::round(lookAlong(forward).x) + 0.0, 0, 0},
             .size = snapped(Vec3{width, height, run}, 1e-6)}};
}

/// Under a ceiling they reach the floor above, through a stairwell of their own.
Named<SceneObject> stairsAlong(const Stroke& stroke, const WorldState& level) {
    constexpr double usualSlope = 0.65;
    const auto ceiling = ceilingOver(level, (stroke.from + stroke.to) / 2.0);
    const auto rise = ceiling ? std::optional{ceiling->point().y + ceiling->depth() - stroke.from.y} : std::nullopt;
    SceneObject stairs = flightAlong(stroke, usualSlope, rise);
    stairs.shape = Shape::Stairs;
    stairs.uncut = true; // The stairwell would take their top steps.
    if (!rise || stairs.size.y < *rise - ceiling->depth())
        return {{"stairs", stairs}};
    const Vec3 half = rotationMatrix(stairs.rotation) * stairs.size / 2.0;
    SceneObject well{
        ceiling->boxBetween(ceiling->placeOf(stairs.position - half), ceiling->placeOf(stairs.position + half))};
    well.cuts = true;
    return {{"stairs", stairs}, {"stairwell", well}};
}

SceneObject rampAlong(const Stroke& stroke) {
    constexpr double usualSlope = 1.0 / 3;
    SceneObject ramp = flightAlong(stroke, usualSlope, std::nullopt);
    ramp.shape = Shape::Hull;
    for (const Vec3 corner : Bounds::around(Vec3{0}, std::exchange(ramp.size, Form{}.size) / 2.0).corners())
        if (corner.y < 0 || corner.z < 0)
            ramp.points.push_back(corner);
    return ramp;
}

Named<SceneObject> objectsAlong(const Stroke& stroke, DrawKind kind, const WorldState& level) {
    if (stroke.from == stroke.to)
        return {};
    switch (kind) {
    case DrawKind::Box:
        return {{"box", filling(stroke.box(1, slabThickness))}};
    case DrawKind::Wall:
        return {{"wall", wallAlong(stroke, level)}};
    case DrawKind::Floor:
        return {{"floor", filling(stroke.box(slabThickness, slabThickness))}};
    case DrawKind::Room:
        return {{"room", filling(stroke.box(storeyHeight, 3 * slabThickness), Shape::Room)}};
    case DrawKind::Stairs:
        return stairsAlong(stroke, level);
    case DrawKind::Ramp:
        break;
    }
    return {{"ramp", rampAlong(stroke)}};
}

std::optional<SceneDrag> drawing(DrawKind kind, const Document& library, const Path& stock, const SceneFrame& frame,
                                 const ScenePointer& down) {
    // A view from the front or the side has no floor to draw on, so there a box is drawn on the screen.
    const bool isUpright = kind == DrawKind::Box && std::abs(down.ray.direction.y) < 1e-6;
    const Vec3 normal = isUpright ? glm::round(-down.ray.direction) : worldUp;
    const FaceSnap snap{frame};
    const auto onPlane = [normal, snap](const ScenePointer& pointer, Vec3 through) {
        return snap.pointOn({.point = meetPlane(pointer.ray, through, normal).value_or(through), .normal = normal},
                            pointer);
    };
    const auto first = pickSurface(frame, down.ray);
    if (!first && !isUpright)
        return std::nullopt;
    const std::string material = library.scenes.at(stock.key(1)).objects.at(stock.name()).material;
    const auto draw = [frame, material, onPlane, kind,
                       from = first ? snap.pointOn(*first, down) : onPlane(down, Vec3{0}), normal,
                       supplied = withNeedsOf(frame.document, library, stock, library)](const ScenePointer& now) {
        Document document = supplied;
        Selection drawn;
        for (auto [wanted, object] : objectsAlong({from, onPlane(now, from), normal, now}, kind, *frame.level)) {
            const std::string name = freeName(document, {"scenes", frame.sceneName, "objects"}, wanted);
            object.material = object.cuts ? "" : material;
            document.scenes.edit(frame.sceneName).objects.push_back({name, std::move(object)});
            drawn.push_back(frame.pathOf("objects", name));
        }
        if (drawn.size() > 1)
            document = withThingsGrouped(std::move(document), frame.sceneName, drawn, "staircase");
        return drawn.empty() ? Edit{frame.document} : Edit{std::move(document), Selection{drawn.front()}};
    };
    return SceneDrag{QObject::tr("Draw"), draw};
}

} // namespace

SceneTool drawTool(DrawKind kind, const Document& library, const Path& stock) {
    return {.press = std::bind_front(drawing, kind, library, stock)};
}

} // namespace sightline
