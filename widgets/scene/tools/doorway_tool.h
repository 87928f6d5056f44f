#pragma once

#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

/// Cuts an opening in an upright box, which becomes a box on each side and a lintel. A drag sets the width.
class DoorwayTool final : public SceneTool {
public:
    /// With a `door`, which is an object of `library`, it hangs a copy of that in the opening.
    explicit DoorwayTool(Document library = {}, Path door = {})
        : m_library(std::move(library)), m_door(std::move(door)) {}
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] DrawList preview(const SceneFrame& frame, const ScenePointer& pointer) const override;
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;

private:
    Document m_library;
    Path m_door;
};

} // namespace sightline
