#include "core/edit/scene_edits.h"
#include "core/edit/thing_edits.h"
#include "core/model/schema/access.h"
#include "widgets/common/text.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

constexpr double storeyHeight = 3;
constexpr double slabThickness = 0.2;

/// It stands off what it is put on, so that one on a wall is not inside it. A shaped one faces out from a wall, and on
/// a floor away from the viewer.
void lay(Charge& charge, const Explosive& explosive, const Pick& surface, const ScenePointer& pointer) {
    charge.position = snapped(pointer.roundedPoint(surface) + surface.normal * charge.position.y, 1e-4);
    const bool isOnWall = std::abs(surface.normal.y) < 0.7;
    const double yaw = lookAlong(isOnWall ? surface.normal : level(pointer.ray.direction) - Vec3{0, 0, 1e-9}).x;
    if (explosive.shape != BlastShape::Sphere)
        charge.rotation.x = snapped(yaw, isOnWall ? 0.01 : 15);
}

Form boxBetween(Vec3 low, Vec3 high) {
    return {.position = snapped((low + high) / 2.0, 1e-4), .size = snapped(high - low, 1e-4)};
}

/// Longer by its thickness, so that two which end on one point close their corner.
Form wallBetween(Vec3 from, Vec3 to) {
    return {.position = snapped((from + to + worldUp * storeyHeight) / 2.0, 1e-4),
            .rotation = {snapped(std::remainder(lookAlong(to - from).x - 90, 180), 1e-4), 0, 0},
            .size = {snapped(glm::distance(from, to) + slabThickness, 1e-4), storeyHeight, slabThickness}};
}

/// Four walls inside the footprint, under a slab that is the next storey's floor.
Named<Form> roomOn(const Bounds& footprint) {
    const Vec3 low = footprint.low;
    const Vec3 high = glm::max(footprint.high, low + Vec3{3 * slabThickness, 0, 3 * slabThickness}) +
                      worldUp * (storeyHeight - slabThickness);
    const Bounds inside{low + slabThickness, high - slabThickness};
    return {{"north wall", boxBetween(low, {high.x, high.y, inside.low.z})},
            {"south wall", boxBetween({low.x, low.y, inside.high.z}, high)},
            {"west wall", boxBetween({low.x, low.y, inside.low.z}, {inside.low.x, high.y, inside.high.z})},
            {"east wall", boxBetween({inside.high.x, low.y, inside.low.z}, {high.x, high.y, inside.high.z})},
            {"ceiling", boxBetween({low.x, high.y, low.z}, high + worldUp * slabThickness)}};
}

/// A box stands out by a metre, along `normal`.
Named<Form> formsOf(DrawKind kind, Vec3 from, Vec3 to, Vec3 normal) {
    if (from == to)
        return {};
    if (kind == DrawKind::Wall)
        return {{"wall", wallBetween(from, to)}};
    Bounds footprint = Bounds::of(std::array{from, to});
    if (kind == DrawKind::Room)
        return roomOn(footprint);
    const bool isBox = kind == DrawKind::Box;
    if (isBox)
        footprint.include({from + normal, from + normal});
    return {
        {isBox ? "box" : "floor", boxBetween(footprint.low, glm::max(footprint.high, footprint.low + slabThickness))}};
}

std::optional<SceneDrag> placingPrefab(const Document& library, const Path& prefab, const SceneFrame& frame,
                                       const ScenePointer& down) {
    const auto first = pickSurface(frame, down.ray);
    if (!first)
        return std::nullopt;
    const AddedThings added = borrowed(frame.document, library, prefab, {"scenes", frame.sceneName, prefab.key(2)});
    const auto place = [frame, added, first = *first](const ScenePointer& now) {
        const Path& thing = added.things.front();
        const Pick surface =
            (standsOnFloor(thing) ? pickGround(frame, now.ray) : pickSurface(frame, now.ray)).value_or(first);
        Document document = added.document;
        if (isIn(thing, ThingKind::Charge)) {
            Charge& charge = document.scenes.edit(frame.sceneName).charges.edit(thing.name());
            lay(charge, added.document.explosives.findOrDefault(charge.explosive), surface, now);
            if (charge.time)
                charge.time = scriptTime(frame.time);
        } else {
            const Location::Point point = Location::of(document, thing)->points.front();
            document = *withValue(std::move(document), point.field,
                                  snapped(now.roundedPoint(surface) + worldUp * point.at.y, 1e-4));
        }
        return Edit{std::move(document), added.things};
    };
    return SceneDrag{QObject::tr("Place %1").arg(qt(prefab.name())), place, true};
}

std::optional<SceneDrag> drawingBoxes(DrawKind kind, const Document& library, const Path& prefab,
                                      const SceneFrame& frame, const ScenePointer& down) {
    // A view from the front or the side has no floor to draw on, so there a box is drawn on the screen.
    const bool isUpright = kind == DrawKind::Box && std::abs(down.ray.direction.y) < 1e-6;
    const Vec3 normal = isUpright ? glm::round(-down.ray.direction) : worldUp;
    const auto onPlane = [normal](const ScenePointer& pointer, Vec3 through) {
        return pointer.roundedPoint(
            {.point = meetPlane(pointer.ray, through, normal).value_or(through), .normal = normal});
    };
    const auto first = pickSurface(frame, down.ray);
    if (!first && !isUpright)
        return std::nullopt;
    const std::string material = library.scenes.at(prefab.key(1)).objects.at(prefab.name()).material;
    const auto draw = [frame, material, onPlane, kind,
                       from = first ? down.roundedPoint(*first) : onPlane(down, Vec3{0}), normal,
                       supplied = withNeedsOf(frame.document, library, prefab, library)](const ScenePointer& now) {
        const Vec3 to = onPlane(now, from);
        Document document = supplied;
        Selection drawn;
        for (const auto& [wanted, form] : formsOf(kind, from, to, normal)) {
            const std::string name = freeName(document, {"scenes", frame.sceneName, "objects"}, wanted);
            document.scenes.edit(frame.sceneName).objects.push_back({name, {form, material}});
            drawn.push_back(frame.pathOf("objects", name));
        }
        if (drawn.size() > 1)
            document = withObjectsGrouped(std::move(document), frame.sceneName, drawn, "room");
        return drawn.empty() ? Edit{frame.document} : Edit{std::move(document), std::move(drawn)};
    };
    return SceneDrag{QObject::tr("Draw"), draw};
}

PreviewDrag measuringTape(const SceneFrame& frame, const ScenePointer& down) {
    const auto first = pickThing(frame, down.ray);
    if (!first)
        return {};
    return [frame, first = *first, from = down.roundedPoint(*first)](const ScenePointer& now) {
        const Vec3 to = now.roundedPoint(pickThing(frame, now.ray).value_or(first));
        QString text = numberText(glm::distance(from, to)) + " m";
        DrawList tape;
        if (const Vec3 under{to.x, from.y, to.z}; std::abs(to.y - from.y) >= 0.005) {
            text += QObject::tr("  ·  level %1  ·  rise %2")
                        .arg(numberText(glm::distance(from, under)), numberText(to.y - from.y));
            tape.addPolyline(std::array{from, under, to}, {theme().dim, 1, true, 1});
        }
        tape.lines.push_back({from, to, {theme().text, 2, false, 1}});
        for (const Vec3 end : {from, to})
            tape.marks.push_back({end, DrawList::Mark::Sign::Dot, theme().text});
        tape.labels.push_back({(from + to) / 2.0, text, theme().text});
        return tape;
    };
}

} // namespace

double scriptTime(double playhead) {
    return snapped(std::floor(playhead * 1000 + 1e-6) / 1000, 0.001);
}

SceneTool placeTool(const Document& library, const Path& prefab) {
    return {.press = std::bind_front(placingPrefab, library, prefab)};
}

SceneTool drawTool(DrawKind kind, const Document& library, const Path& prefab) {
    return {.press = std::bind_front(drawingBoxes, kind, library, prefab)};
}

SceneTool measureTool() {
    return {.sketch = measuringTape};
}

} // namespace sightline
