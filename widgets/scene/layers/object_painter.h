#pragma once

#include "core/analysis/levels/cutaway/visibility.h"
#include "widgets/scene/scene_frame.h"
#include "widgets/viewport/draw_list.h"

namespace sightline {

/// Returns how much of an object a frame shows, apart from its section. The sky of a map is never shown.
Cutaway::Cut cutOf(const SceneFrame& frame, std::size_t object);

/// Returns how strongly a map is drawn on a spot of floor. It is faint on a lower storey, and absent on what is left
/// out.
double mapOpacityAt(const SceneFrame& frame, const FloorSpot& spot);

/// Returns the heights between which a frame's floor is tinted.
DrawList::Tint tintOf(const SceneFrame& frame);

/// Draws a level's objects in the colours of their materials, as far as the frame shows them.
class ObjectPainter {
public:
    ObjectPainter(DrawList& list, const SceneFrame& frame);

    void add(std::size_t object) const;
    /// Adds the faces that stand in for objects, and the shade in the level's corners.
    void addCutaway() const;
    /// Adds what is left out of an object, see-through.
    void addGhost(std::size_t object) const;

private:
    [[nodiscard]] QColor colorOf(std::size_t object) const;
    /// The part that is on another storey is faint, and the part above a section is left out.
    void addEdge(Vec3 from, Vec3 to, const LineLook& look, const std::optional<Plane>& front, bool bordersFloor) const;
    void addEdges(const Solid& solid, const LineLook& look, const Cutaway::Cut& cut) const;
    void addSection(const Solid& solid, double height, const QColor& color, const std::optional<Plane>& front) const;
    void addDoor(std::size_t object, const Cutaway::Cut& cut) const;
    void addFace(const Cutaway::Face& face) const;

    DrawList& m_list;
    const SceneFrame& m_frame;
    std::vector<QColor> m_colors;
};

} // namespace sightline
