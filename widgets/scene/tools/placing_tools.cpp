#include "core/edit/prefab_edits.h"
#include "core/edit/thing_edits.h"
#include "core/model/schema/access.h"
#include "widgets/common/text.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

/// It stands off what it is put on, so that one on a wall is not inside it. A shaped one faces out from a wall, and on
/// a floor away from the viewer.
void lay(Charge& charge, const Explosive& explosive, const Pick& surface, const ScenePointer& pointer) {
    charge.position = snapped(pointer.roundedPoint(surface) + surface.normal * charge.position.y, 1e-4);
    const bool isOnWall = std::abs(surface.normal.y) < 0.7;
    const double yaw = lookAlong(isOnWall ? surface.normal : level(pointer.ray.direction) - Vec3{0, 0, 1e-9}).x;
    if (explosive.shape != BlastShape::Sphere)
        charge.rotation.x = snapped(yaw, isOnWall ? 0.01 : 15);
}

std::optional<SceneDrag> placingStock(const Document& library, const Path& stock, const SceneFrame& frame,
                                      const ScenePointer& down) {
    const auto first = pickSurface(frame, down.ray);
    if (!first)
        return std::nullopt;
    const AddedThings added = borrowed(frame.document, library, stock, {"scenes", frame.sceneName, stock.key(2)});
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
    return SceneDrag{QObject::tr("Place %1").arg(qt(stock.name())), place, true};
}

std::optional<SceneDrag> placingCopy(const SceneFrame& frame, const ScenePointer& down) {
    const auto first = pickGround(frame, down.ray);
    const Named<Prefab>& prefabs = frame.document.prefabs;
    if (!first || prefabs.empty())
        return std::nullopt;
    PrefabCopy copy{.prefab = prefabs[prefabs.size() - 1].name};
    if (const PrefabCopy* selected = frame.scene().copies.find(frame.onlySelected("copies")))
        copy = {.prefab = selected->prefab, .yaw = selected->yaw, .mirror = selected->mirror};
    else if (frame.selection.size() == 1 && kindOf(frame.selection.front()) == ThingKind::Prefab)
        copy.prefab = frame.selection.front().name();
    const auto place = [frame, copy, first = *first](const ScenePointer& now) {
        PrefabCopy placed = copy;
        placed.position = now.roundedPoint(pickGround(frame, now.ray).value_or(first));
        auto [document, added] = withCopyAdded(frame.document, frame.sceneName, placed);
        return Edit{std::move(document), std::move(added)};
    };
    return SceneDrag{QObject::tr("Place %1").arg(qt(copy.prefab)), place, true};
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

SceneTool placeTool(const Document& library, const Path& stock) {
    return {.press = std::bind_front(placingStock, library, stock)};
}

SceneTool copyTool() {
    return {.press = placingCopy};
}

SceneTool measureTool() {
    return {.sketch = measuringTape};
}

} // namespace sightline
