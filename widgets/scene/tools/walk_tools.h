#pragma once

#include "widgets/scene/tools/scene_tool.h"

/// Tools that say where a scene's actors can walk.
namespace sightline {

/// Paints a walk grid where the pointer meets its plane.
class WalkBrush final : public SceneTool {
public:
    struct Choice {
        std::string grid;
        char symbol = wallSymbol;
    };

    /// `choice` must outlive it.
    explicit WalkBrush(const Choice& choice) : m_choice(choice) {}

    [[nodiscard]] bool selects() const override { return false; }
    [[nodiscard]] bool staysInHand() const override { return true; }
    [[nodiscard]] bool showsGrids() const override { return true; }
    [[nodiscard]] DrawList preview(const SceneFrame& frame, const ScenePointer& pointer) const override;
    [[nodiscard]] std::optional<SceneDrag> press(const SceneFrame& frame, const ScenePointer& down) const override;

private:
    const Choice& m_choice;
};

} // namespace sightline
