#include "core/edit/groups.h"
#include "core/edit/thing_edits.h"
#include "core/world/opening.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

/// From above, it is mostly a wall's top that is under the pointer.
Pick onBroadFace(Pick pick, const SceneFrame& frame, const Ray& ray) {
    const Solid& wall = *frame.world->uncutSolid(*frame.world->objects().indexOf(pick.thing.name()));
    const int thin = wall.half.x < wall.half.z ? 0 : 2;
    if (wall.shape != Shape::Box || wall.axes[1].y < 1 - tolerance ||
        wall.half[thin] >= std::min(wall.half.y, wall.half[2 - thin]) ||
        std::abs(glm::dot(pick.normal, wall.axes[thin])) > 0.5)
        return pick;
    const double side = glm::dot(ray.direction, wall.axes[thin]) > 0 ? -1 : 1;
    Vec3 local = glm::clamp(wall.toLocal(pick.point), -wall.half * 0.95, wall.half * 0.95);
    local[thin] = side * wall.half[thin];
    return {pick.thing, wall.toWorld(local), wall.axes[thin] * side};
}

std::optional<Opening> openingOn(OpeningKind kind, const SceneFrame& frame, const Ray& ray) {
    const auto pick = pickSurface(frame, ray);
    if (!pick || pick->thing.empty())
        return std::nullopt;
    const Pick face = kind == OpeningKind::Hatch ? *pick : onBroadFace(*pick, frame, ray);
    const auto opening = Opening::at(*frame.level, face.point, face.normal);
    return opening && opening->isInWall() == (kind != OpeningKind::Hatch) ? opening : std::nullopt;
}

/// From above, a wall is only a few pixels wide, so a click within half a metre of one takes it.
std::optional<Opening> openingUnder(OpeningKind kind, const SceneFrame& frame, const ScenePointer& pointer) {
    constexpr int steps = 5;
    auto opening = openingOn(kind, frame, pointer.ray);
    for (int step = 1; step <= steps && kind != OpeningKind::Hatch; ++step)
        for (const Vec3 aside : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}})
            if (!opening)
                opening = openingOn(kind, frame, {pointer.ray.origin + aside * (0.1 * step), pointer.ray.direction});
    return opening;
}

/// A click gives the usual size. A drag goes from corner to corner, and typed lengths are the width and the height.
Form cutterFor(OpeningKind kind, const Opening& opening, const ScenePointer& down, const ScenePointer& now) {
    // A soldier is 0.8 m wide, and on a grid of half metres some cell's middle must leave it room.
    constexpr std::array usualSizes{Vec2{1.5, 2.2}, Vec2{1.5, 1}, Vec2{1.5, 1.5}};
    constexpr double leastDrag = 0.3;
    const auto rounded = [&](Vec3 point) {
        return Vec2{now.roundedLength(opening.placeOf(point).x), now.roundedLength(opening.placeOf(point).y)};
    };
    const Vec2 from = rounded(opening.point());
    const Vec2 to = now.screen == down.screen
                        ? from
                        : rounded(meetPlane(now.ray, opening.point(), opening.normal()).value_or(opening.point()));
    Vec2 start{0};
    Vec2 end{0};
    for (int axis = 0; axis < 2; ++axis) {
        const double drag = to[axis] - from[axis];
        const bool isDragged = std::abs(drag) >= leastDrag && (kind != OpeningKind::Doorway || axis == 0);
        const double length =
            now.typedOr(static_cast<std::size_t>(axis),
                        isDragged ? std::abs(drag) : usualSizes.at(static_cast<std::size_t>(kind))[axis]);
        start[axis] =
            kind == OpeningKind::Doorway && axis == 1 ? opening.floor() : from[axis] - (isDragged ? 0 : length / 2);
        end[axis] = start[axis] + (isDragged ? std::copysign(length, drag) : length);
    }
    return opening.boxBetween(start, end);
}

DrawList openingPreview(OpeningKind kind, const SceneFrame& frame, const ScenePointer& pointer) {
    DrawList outline;
    if (const auto opening = openingUnder(kind, frame, pointer))
        if (const auto solid = Solid::from(cutterFor(kind, *opening, pointer, pointer)))
            outline.addOutline(*solid, {theme().selection, 2, false, 0.4F});
    return outline;
}

std::optional<SceneDrag> cuttingOpening(OpeningKind kind, const Document& library, const Path& door,
                                        const SceneFrame& frame, const ScenePointer& down) {
    const auto opening = openingUnder(kind, frame, down);
    if (!opening)
        return std::nullopt;
    constexpr std::array names{"doorway", "window", "opening"};
    const Path table{"scenes", frame.sceneName, "objects"};
    const std::string name = freeName(frame.document, table, names.at(static_cast<std::size_t>(kind)));
    const auto cut = [=](const ScenePointer& now) {
        SceneObject cutter{cutterFor(kind, *opening, down, now)};
        cutter.cuts = true;
        Document document = frame.withScene([&](Scene& scene) { scene.objects.push_back({name, cutter}); });
        if (door.empty())
            return Edit{std::move(document), Selection{table / name}};
        auto [hung, added] = borrowed(std::move(document), library, door, table);
        SceneObject& leaf = hung.scenes.edit(frame.sceneName).objects.edit(added.front().name());
        // It is thinner than the wall, so that it can be told from it.
        std::tie(leaf.position, leaf.rotation, leaf.size) =
            std::tuple{cutter.position, cutter.rotation, Vec3{cutter.size.x, cutter.size.y, leaf.size.z}};
        return Edit{withThingsGrouped(std::move(hung), frame.sceneName, std::array{table / name, added.front()},
                                      added.front().name()),
                    added};
    };
    return SceneDrag{door.empty() ? QObject::tr("Cut an opening") : QObject::tr("Hang a door"), cut, true};
}

} // namespace

SceneTool openingTool(OpeningKind kind, const Document& library, const Path& door) {
    return {.ifIdle = kind == OpeningKind::Hatch ? QObject::tr("Click a floor or a ceiling to cut it.")
                                                 : QObject::tr("Click an upright wall to cut it."),
            .preview = std::bind_front(openingPreview, kind),
            .press = std::bind_front(cuttingOpening, kind, library, door)};
}

} // namespace sightline
