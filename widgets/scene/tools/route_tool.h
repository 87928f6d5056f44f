#pragma once

#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

/// Adds a route between two clicks. A click on a marker, pickup or actor names it, and any other is a point.
class RouteTool final : public SceneTool {
public:
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] bool takesTwoClicks() const override { return true; }
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;
};

/// Returns the handles of the one selected route: its places, a cross for each via point, and its line.
std::vector<Handle> routeHandles(const SceneFrame& frame, const Camera& camera);

/// Returns the route or link whose line is under a point of the screen, or an empty path.
Path routeOrLinkAt(const SceneFrame& frame, const Camera& camera, QPointF point);

} // namespace sightline
