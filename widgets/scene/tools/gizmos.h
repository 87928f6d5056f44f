#pragma once

#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

/// How far a gizmo reaches from its hub.
inline constexpr double gizmoPixels = 74;

/// An arrow for each axis. The hub, or the thing itself, slides it level or over surfaces.
class MoveTool final : public SceneTool {
public:
    [[nodiscard]] std::vector<Handle> handles(const SceneFrame& frame, const Camera& camera) const override;
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;
};

/// A ring for each axis, about which the selection turns as one. Actors and markers stay upright.
class RotateTool final : public SceneTool {
public:
    [[nodiscard]] std::vector<Handle> handles(const SceneFrame& frame, const Camera& camera) const override;
};

/// A handle on each face of one object or box of weather; the opposite face stays put. The hub scales the selection
/// evenly.
class ResizeTool final : public SceneTool {
public:
    [[nodiscard]] bool offersZones() const override { return true; }
    [[nodiscard]] std::vector<Handle> handles(const SceneFrame& frame, const Camera& camera) const override;
};

/// Lowers each selected thing onto what is under it.
Document withSelectionDropped(const SceneFrame& frame);

} // namespace sightline
