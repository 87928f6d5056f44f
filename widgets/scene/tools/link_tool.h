#pragma once

#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

/// Joins the floor of one click to that of the next, with a copy of a ready-made link.
class LinkTool final : public SceneTool {
public:
    explicit LinkTool(NamedEntry<Link> prefab) : m_prefab(std::move(prefab)) {}
    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] bool showsGrids() const override { return true; }
    [[nodiscard]] bool takesTwoClicks() const override { return true; }
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;

private:
    NamedEntry<Link> m_prefab;
};

/// Returns the handles for the ends of the one selected thing, if it has two points as a link does.
std::vector<Handle> endHandles(const SceneFrame& frame, const Camera& camera);

} // namespace sightline
