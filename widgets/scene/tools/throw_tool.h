#pragma once

#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

/// For a selected action that aims something slow at a point: the way that it takes, and the other arc there.
void addThrowArcs(DrawList& list, const SceneFrame& frame);
/// On each arc that the selected action does not take. A click chooses it.
std::vector<Handle> arcHandles(const SceneFrame& frame, const Camera& camera);

/// Scripts the selected actor to throw at the pointer, by the low arc. It first draws something to throw, if it has to.
class ThrowTool final : public SceneTool {
public:
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] DrawList preview(const SceneFrame& frame, const ScenePointer& pointer) const override;
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;
};

} // namespace sightline
