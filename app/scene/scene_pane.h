#pragma once

#include "app/commands/tool_set.h"
#include "widgets/scene/scene_tool.h"

namespace sightline {

class OpenDocument;
class ScenePlayer;
class SceneView;

/// A 3D view of the player's scene, with the tools and commands that a workspace picks for it.
class ScenePane : public QObject {
    Q_OBJECT
public:
    /// The commands go into `commands`. Each `add` function gives those that belong on a toolbar.
    ScenePane(OpenDocument& document, ScenePlayer& player, CommandList& commands, Overlays overlays);

    QList<QAction*> addGizmos();
    QList<QAction*> addScriptTools();
    /// A tool for a thing in the library's scene of prefabs.
    QAction* addPlaceTool(const Path& prefab);
    QList<QAction*> addOverlays();
    QList<QAction*> addCameraCommands();
    QList<QAction*> addEventSteps();

    void draw();
    void reset();
    bool putToolDown() { return m_tools.takeUsual(); }
    [[nodiscard]] bool hasUsualTool() const { return m_tools.hasUsual(); }
    [[nodiscard]] SceneView* view() const { return m_view; }
    [[nodiscard]] QString hint() const;

signals:
    /// The tool or an overlay.
    void changed();

private:
    OpenDocument& m_open;
    ScenePlayer& m_player;
    CommandList& m_commands;
    ToolSet<SceneTool> m_tools;
    Overlays m_overlays;
    bool m_snaps = false;
    SceneView* m_view;
    QList<QAction*> m_scriptTools;
};

} // namespace sightline
