#include "core/edit/doorway.h"

namespace sightline {

std::optional<Wall> Wall::at(const Document& document, const Path& object) {
    const SceneObject& box = document.scenes.at(object.key(1)).objects.at(object.name());
    const bool isUpright = box.rotation.y == 0 && box.rotation.z == 0;
    if (box.shape != Shape::Box || !isUpright || box.size.y <= std::min(box.size.x, box.size.z))
        return std::nullopt;
    return Wall{object, box};
}

std::array<Vec3, 4> Wall::outlineOf(Vec2 ends) const {
    const double top = std::min(doorHeight, m_box.size.y);
    return {pointAt(ends.x, 0), pointAt(ends.x, top), pointAt(ends.y, top), pointAt(ends.y, 0)};
}

AddedThings Wall::withDoorway(Document document, Vec2 ends) const {
    const std::string& name = m_path.name();
    const Named<SceneObject> pieces{{name, piece({-halfLength(), ends.x}, 0)},
                                    {name, piece({ends.y, halfLength()}, 0)},
                                    {name + " lintel", piece(ends, doorHeight)}};
    std::vector<Path> left;
    for (const auto& [wanted, box] : pieces) {
        if (std::min({box.size.x, box.size.y, box.size.z}) <= 0)
            continue;
        const std::string given = left.empty() ? name : freeName(document, m_path.parent(), wanted);
        document.scenes.edit(m_path.key(1)).objects.edit(given) = box;
        left.push_back(m_path.parent() / given);
    }
    return {std::move(document), std::move(left)};
}

SceneObject Wall::fitted(SceneObject door, Vec2 ends) const {
    const double height = std::min(doorHeight, m_box.size.y);
    door.position = snapped(pointAt((ends.x + ends.y) / 2, height / 2), 1e-4);
    door.rotation = m_box.rotation;
    door.size = {m_box.size.x / 2, height, m_box.size.z / 2};
    door.size[longAxis()] = snapped(ends.y - ends.x, 1e-4);
    door.group = m_box.group;
    return door;
}

SceneObject Wall::piece(Vec2 ends, double bottom) const {
    SceneObject box = m_box;
    box.position = snapped(pointAt((ends.x + ends.y) / 2, (bottom + m_box.size.y) / 2), 1e-4);
    box.size[longAxis()] = snapped(ends.y - ends.x, 1e-4);
    box.size.y = snapped(m_box.size.y - bottom, 1e-4);
    return box;
}

} // namespace sightline
