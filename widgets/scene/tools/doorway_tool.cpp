#include "core/edit/doorway.h"
#include "core/edit/thing_edits.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

/// A wall, and the point on it that was picked.
struct PickedWall {
    Wall wall;
    Vec3 point{0};

    static std::optional<PickedWall> under(const SceneFrame& frame, const ScenePointer& pointer) {
        const auto pick = pickSurface(frame, pointer.ray);
        const auto found = pick && !pick->thing.empty() ? Wall::at(frame.document, pick->thing) : std::nullopt;
        return found ? std::optional{PickedWall{*found, pick->point}} : std::nullopt;
    }

    /// Where the opening begins and ends, for a press at `down` and the pointer now.
    [[nodiscard]] Vec2 opening(const ScenePointer& down, const ScenePointer& now) const {
        constexpr double leastDrag = 0.3;
        const double from = down.roundedLength(wall.placeOf(point));
        const double to = now.roundedLength(wall.placeOf(meetPlane(now.ray, point, wall.across()).value_or(point)));
        const bool isDragged = now.screen != down.screen && std::abs(to - from) >= leastDrag;
        return wall.clamped(isDragged ? Vec2{std::min(from, to), std::max(from, to)}
                                      : Vec2{from - Wall::usualDoorWidth / 2, from + Wall::usualDoorWidth / 2});
    }
};

DrawList doorwayPreview(const SceneFrame& frame, const ScenePointer& pointer) {
    DrawList outline;
    if (const auto picked = PickedWall::under(frame, pointer))
        outline.addPolyline(picked->wall.outlineOf(picked->opening(pointer, pointer)),
                            {theme().selection, 2, false, 1});
    return outline;
}

std::optional<SceneDrag> cuttingDoorway(const Document& library, const Path& prefab, const SceneFrame& frame,
                                        const ScenePointer& down) {
    const auto picked = PickedWall::under(frame, down);
    if (!picked)
        return std::nullopt;
    const auto cut = [frame, picked = *picked, down, library, prefab](const ScenePointer& now) {
        const Vec2 ends = picked.opening(down, now);
        AddedThings left = picked.wall.withDoorway(frame.document, ends);
        if (left.things.empty())
            return Edit{frame.document};
        if (prefab.empty())
            return Edit{std::move(left.document), std::move(left.things)};
        auto [document, added] =
            borrowed(std::move(left.document), library, prefab, {"scenes", frame.sceneName, "objects"});
        SceneObject& door = document.scenes.edit(frame.sceneName).objects.edit(added.front().name());
        door = picked.wall.fitted(door, ends);
        return Edit{std::move(document), std::move(added)};
    };
    return SceneDrag{prefab.empty() ? QObject::tr("Cut a doorway") : QObject::tr("Hang a door"), cut, true};
}

} // namespace

SceneTool doorwayTool(const Document& library, const Path& door) {
    return {.preview = doorwayPreview, .press = std::bind_front(cuttingDoorway, library, door)};
}

} // namespace sightline
