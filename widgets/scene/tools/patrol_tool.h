#pragma once

#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

/// Adds a point to the end of the selected actor's patrol. Each point has a handle, and a cross that removes it.
class PatrolTool final : public SceneTool {
public:
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] bool staysInHand() const override { return true; }
    [[nodiscard]] std::vector<Handle> handles(const SceneFrame& frame, const Camera& camera) const override;
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;
};

/// For moving the points of the one selected actor.
std::vector<Handle> patrolHandles(const SceneFrame& frame, const Camera& camera);

} // namespace sightline
