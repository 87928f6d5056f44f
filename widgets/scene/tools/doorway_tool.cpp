#include "widgets/scene/tools/doorway_tool.h"

#include "core/edit/library_copies.h"
#include "core/edit/thing_edits.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

/// A soldier is 0.8 m wide, and on a grid of half metres some cell's middle must leave it room.
constexpr double usualDoorWidth = 1.5;
constexpr double doorHeight = 2.2;

/// An upright box under the pointer. Places on it are metres along it from its middle, and up from its foot.
class PickedWall {
public:
    static std::optional<PickedWall> under(const SceneFrame& frame, const ScenePointer& pointer) {
        const auto pick = pickSurface(frame, pointer.ray);
        if (!pick || pick->thing.empty())
            return std::nullopt;
        const SceneObject& box = frame.scene().objects.at(pick->thing.name());
        const bool isUpright = box.rotation.y == 0 && box.rotation.z == 0;
        if (box.shape != Shape::Box || !isUpright || box.size.y <= std::min(box.size.x, box.size.z))
            return std::nullopt;
        return PickedWall{*pick, box};
    }

    /// Where the opening begins and ends, for a press at `down` and the pointer now.
    [[nodiscard]] Vec2 opening(const ScenePointer& down, const ScenePointer& now) const {
        constexpr double leastDrag = 0.3;
        const double from = down.roundedLength(placeOf(m_pick.point));
        const double to = now.roundedLength(placeOf(meetPlane(now.ray, m_pick.point, across()).value_or(m_pick.point)));
        const bool isDragged = now.screen != down.screen && std::abs(to - from) >= leastDrag;
        const Vec2 ends = isDragged ? Vec2{std::min(from, to), std::max(from, to)}
                                    : Vec2{from - usualDoorWidth / 2, from + usualDoorWidth / 2};
        return glm::clamp(ends, -halfLength(), halfLength());
    }

    [[nodiscard]] std::array<Vec3, 4> frameOf(Vec2 ends) const {
        const double top = std::min(doorHeight, m_box.size.y);
        return {pointAt(ends.x, 0), pointAt(ends.x, top), pointAt(ends.y, top), pointAt(ends.y, 0)};
    }

    /// The first of what is left keeps the wall's name.
    [[nodiscard]] Edit cut(const SceneFrame& frame, Vec2 ends) const {
        const std::string& name = m_pick.thing.name();
        const Named<SceneObject> pieces{{name, piece({-halfLength(), ends.x}, 0)},
                                        {name, piece({ends.y, halfLength()}, 0)},
                                        {name + " lintel", piece(ends, doorHeight)}};
        Document document = frame.document;
        Selection left;
        for (const auto& [wanted, box] : pieces) {
            if (std::min({box.size.x, box.size.y, box.size.z}) <= 0)
                continue;
            const std::string given = left.empty() ? name : freeName(document, m_pick.thing.parent(), wanted);
            document.scenes.edit(frame.sceneName).objects.edit(given) = box;
            left.push_back(frame.pathOf("objects", given));
        }
        return left.empty() ? Edit{frame.document} : Edit{std::move(document), std::move(left)};
    }

    /// Fits a door into the opening. It is thinner than the wall, so that it can be told from it.
    [[nodiscard]] SceneObject fitted(SceneObject door, Vec2 ends) const {
        const double height = std::min(doorHeight, m_box.size.y);
        door.position = snapped(pointAt((ends.x + ends.y) / 2, height / 2), 1e-4);
        door.rotation = m_box.rotation;
        door.size = {m_box.size.x / 2, height, m_box.size.z / 2};
        door.size[longAxis()] = snapped(ends.y - ends.x, 1e-4);
        door.group = m_box.group;
        return door;
    }

private:
    PickedWall(Pick pick, SceneObject box) : m_pick(std::move(pick)), m_box(std::move(box)) {}

    [[nodiscard]] int longAxis() const { return m_box.size.x >= m_box.size.z ? 0 : 2; }
    [[nodiscard]] double halfLength() const { return m_box.size[longAxis()] / 2; }
    [[nodiscard]] Vec3 along() const { return rotationMatrix(m_box.rotation)[longAxis()]; }
    [[nodiscard]] Vec3 across() const { return glm::cross(along(), worldUp); }
    [[nodiscard]] double placeOf(Vec3 point) const { return glm::dot(point - m_box.position, along()); }
    [[nodiscard]] Vec3 pointAt(double place, double height) const {
        return m_box.position + along() * place + worldUp * (height - m_box.size.y / 2);
    }

    /// The wall between two places, from a height up.
    [[nodiscard]] SceneObject piece(Vec2 ends, double bottom) const {
        SceneObject box = m_box;
        box.position = snapped(pointAt((ends.x + ends.y) / 2, (bottom + m_box.size.y) / 2), 1e-4);
        box.size[longAxis()] = snapped(ends.y - ends.x, 1e-4);
        box.size.y = snapped(m_box.size.y - bottom, 1e-4);
        return box;
    }

    Pick m_pick;
    SceneObject m_box;
};

} // namespace

DrawList DoorwayTool::preview(const SceneFrame& frame, const ScenePointer& pointer) const {
    DrawList outline;
    if (const auto wall = PickedWall::under(frame, pointer))
        outline.addPolyline(wall->frameOf(wall->opening(pointer, pointer)), {theme().selection, 2, false, 1});
    return outline;
}

std::optional<SceneDrag> DoorwayTool::press(const SceneFrame& frame, const ScenePointer& down) const {
    const auto wall = PickedWall::under(frame, down);
    if (!wall)
        return std::nullopt;
    const auto cut = [frame, wall = *wall, down, library = m_library, prefab = m_door](const ScenePointer& now) {
        const Vec2 ends = wall.opening(down, now);
        Edit edit = wall.cut(frame, ends);
        if (prefab.empty() || !edit.selection)
            return edit;
        auto [document, added] =
            borrowed(std::move(edit.document), library, prefab, {"scenes", frame.sceneName, "objects"});
        SceneObject& door = document.scenes.edit(frame.sceneName).objects.edit(added.front().name());
        door = wall.fitted(door, ends);
        return Edit{std::move(document), std::move(added)};
    };
    return SceneDrag{m_door.empty() ? QObject::tr("Cut a doorway") : QObject::tr("Hang a door"), cut, true};
}

} // namespace sightline
