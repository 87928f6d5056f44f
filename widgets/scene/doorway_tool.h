#pragma once

#include "widgets/scene/scene_tool.h"

namespace sightline {

/// Cuts an opening in an upright box, which becomes a box on each side and a lintel. A drag sets the width.
class DoorwayTool final : public SceneTool {
public:
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] DrawList preview(const Stage& stage, const ScenePointer& pointer) const override;
    [[nodiscard]] std::optional<SceneDrag> press(const Stage& stage, const ScenePointer& down) const override;
};

} // namespace sightline
