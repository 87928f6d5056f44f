#pragma once

#include "widgets/scene/tools/scene_tool.h"

/// Tools that write a scene's script where they are clicked.
namespace sightline {

/// Scripts the selected actor to walk to the pointer, from the playhead on.
class WalkTool final : public SceneTool {
public:
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;
};

/// Scripts the selected actor to aim at the actor or the point under the pointer, and to fire, at the playhead.
class ShootTool final : public SceneTool {
public:
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;
};

/// Points the selected action at what is under the pointer. A shot gets an aim before it, and so does a selected actor
/// at the playhead.
class AimTool final : public SceneTool {
public:
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;
};

/// Whether AimTool can point an action of this kind.
bool isAimable(Verb verb);

} // namespace sightline
