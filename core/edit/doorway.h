#pragma once

#include "core/edit/thing_edits.h"

namespace sightline {

/// An upright box in which a doorway can be cut. A place on it is metres along it from its middle.
class Wall {
public:
    /// A soldier is 0.8 m wide, and on a grid of half metres some cell's middle must leave it room.
    static constexpr double usualDoorWidth = 1.5;
    static constexpr double doorHeight = 2.2;

    /// Returns nothing for an object that is not such a box.
    static std::optional<Wall> at(const Document& document, const Path& object);

    [[nodiscard]] double placeOf(Vec3 point) const { return glm::dot(point - m_box.position, along()); }
    [[nodiscard]] Vec3 across() const { return glm::cross(along(), worldUp); }
    [[nodiscard]] Vec2 clamped(Vec2 ends) const { return glm::clamp(ends, -halfLength(), halfLength()); }
    /// Returns the corners of the opening between two places.
    [[nodiscard]] std::array<Vec3, 4> outlineOf(Vec2 ends) const;

    /// The wall becomes a box on each side and a lintel, of which the first keeps its name. If nothing would be left of
    /// it, nothing changes.
    [[nodiscard]] AddedThings withDoorway(Document document, Vec2 ends) const;
    /// Fits a door into the opening. It is thinner than the wall, so that it can be told from it.
    [[nodiscard]] SceneObject fitted(SceneObject door, Vec2 ends) const;

private:
    Wall(Path path, SceneObject box) : m_path(std::move(path)), m_box(std::move(box)) {}

    [[nodiscard]] int longAxis() const { return m_box.size.x >= m_box.size.z ? 0 : 2; }
    [[nodiscard]] double halfLength() const { return m_box.size[longAxis()] / 2; }
    [[nodiscard]] Vec3 along() const { return rotationMatrix(m_box.rotation)[longAxis()]; }
    [[nodiscard]] Vec3 pointAt(double place, double height) const {
        return m_box.position + along() * place + worldUp * (height - m_box.size.y / 2);
    }
    /// Returns the wall between two places, from a height up.
    [[nodiscard]] SceneObject piece(Vec2 ends, double bottom) const;

    Path m_path;
    SceneObject m_box;
};

} // namespace sightline
