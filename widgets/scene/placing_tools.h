#pragma once

#include "widgets/scene/scene_tool.h"

/// Tools that add to a scene where they are clicked.
namespace sightline {

/// Puts a copy of a ready-made thing on the surface under the pointer. A charge goes off at the playhead.
class PlaceTool final : public SceneTool {
public:
    /// `prefab` is an object, actor or charge of `library` that stands on the origin.
    PlaceTool(Document library, Path prefab) : m_library(std::move(library)), m_prefab(std::move(prefab)) {}

    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] std::optional<SceneDrag> press(const Stage& stage, const ScenePointer& down) const override;

private:
    Document m_library;
    Path m_prefab;
};

/// Scripts the selected actor to walk to the pointer, from the playhead on.
class WalkTool final : public SceneTool {
public:
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] std::optional<SceneDrag> press(const Stage& stage, const ScenePointer& down) const override;
};

/// Scripts the selected actor to aim at the actor or the point under the pointer, and to fire, at the playhead.
class ShootTool final : public SceneTool {
public:
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] std::optional<SceneDrag> press(const Stage& stage, const ScenePointer& down) const override;
};

/// The name of the one selected actor, or an empty one.
std::string selectedActor(const Selection& selection);

} // namespace sightline
