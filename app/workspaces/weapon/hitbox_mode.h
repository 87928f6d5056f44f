#pragma once

#include "app/commands/tool_set.h"
#include "app/workspaces/weapon/hitbox_edit_sink.h"
#include "app/workspaces/weapon/weapon_mode.h"
#include "widgets/scene/tools/scene_tool.h"

namespace sightline {

class ResultTable;
class SceneView;

/// The target's hitboxes in 3D, with what the weapon does to each.
class HitboxMode final : public WeaponMode {
    Q_OBJECT

public:
    HitboxMode(WeaponSetup& shared, CommandList& commands);

    void refresh() override;
    void draw() override;
    [[nodiscard]] PanelContents contents() const override;
    [[nodiscard]] std::vector<Page> pages() const override;
    [[nodiscard]] bool isAboutTarget() const override { return true; }

private:
    void addGizmos(CommandList& commands);
    void addPartCommands(CommandList& commands);
    void listParts();
    [[nodiscard]] std::string selectedPart() const;

    HitboxEditSink m_parts;
    ToolSet<SceneTool> m_gizmos;
    std::shared_ptr<const World> m_world;
    SceneView* m_scene;
    ResultTable* m_table;
};

} // namespace sightline
