#pragma once

#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

/// Draws what is dragged onto the faces of the objects near it, in preference to the grid.
class FaceSnap {
public:
    /// `ignored` are the objects that move, in order.
    explicit FaceSnap(const SceneFrame& frame, std::vector<std::size_t> ignored = {})
        : m_level(frame.level), m_ignored(std::move(ignored)) {}

    /// Returns how far along an axis a box must go for one of its sides to lie in a face. It returns nothing if no face
    /// is near, or snapping is off.
    [[nodiscard]] std::optional<double> shiftOf(const Bounds& box, int axis, const ScenePointer& pointer) const;
    /// Returns a point of a surface, moved onto the faces near it or else rounded.
    [[nodiscard]] Vec3 pointOn(const Pick& surface, const ScenePointer& pointer) const;

private:
    std::shared_ptr<const WorldState> m_level;
    std::vector<std::size_t> m_ignored;
};

} // namespace sightline
