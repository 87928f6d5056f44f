#pragma once

#include "app/commands/tool_set.h"
#include "app/run/blast_mapper.h"
#include "app/run/scene_playback.h"
#include "app/workspaces/scene/view_memory.h"
#include "widgets/scene/tools/scene_tool.h"

class QGridLayout;
class QHBoxLayout;
class QVBoxLayout;

namespace sightline {

class CutawayControl;
class SceneView;

/// A 3D view of the player's scene, with the tools and commands that a workspace picks for it.
class ScenePane : public QObject {
    Q_OBJECT
public:
    /// The commands go into `commands`. Each `add` function gives those that belong on a toolbar.
    ScenePane(OpenDocument& document, ScenePlayback& player, CommandList& commands, Overlays overlays);

    /// The command's help says what the mouse will do with the tool.
    QAction* addTool(const CommandSpec& command, SceneTool tool) {
        return m_tools.add(command, std::make_unique<SceneTool>(std::move(tool)));
    }
    QList<QAction*> addGizmos();
    QList<QAction*> addScriptTools();
    QList<QAction*> addOverlays();
    QList<QAction*> addCameraCommands();
    QList<QAction*> addEventSteps();
    /// A second view, for the player's other side while it has one.
    void addOtherView();
    /// Lays a bar over the top of the views, under those added before.
    void addFloating(QWidget* bar, Qt::Alignment side);

    /// Lays a widget over all of the views.
    void cover(QWidget* widget);

    /// From now on each scene's camera and cut are remembered, under this name.
    void rememberViews(const QString& name) { m_memory.emplace(name); }

    /// Gives the frame that the first view now shows.
    const SceneFrame& draw(double section);
    /// See SceneFrame::thinker.
    void setThinker(const std::string& thinker) { m_thinker = thinker; }
    /// May be null.
    void setHeatMap(std::shared_ptr<const HeatMap> heat) { m_heat = std::move(heat); }
    void setAnnotations(DrawList annotations);
    /// Without the run, the bots and their rays do not hide what a tool draws.
    void setShowsRun(bool showsRun) { m_showsRun = showsRun; }
    /// Looks through the selected actor, or the bot that is being watched.
    void lookThroughSelected();
    /// Brings the surroundings of some points into view.
    void zoomTo(std::span<const Vec3> points);
    void reset();
    /// Or leaves an actor's view.
    bool putToolDown();
    [[nodiscard]] bool hasUsualTool() const { return m_tools.hasUsual(); }
    [[nodiscard]] bool hasSelectingTool() const { return m_tools.inHand()->selects; }
    /// One of the script tools.
    [[nodiscard]] QAction* patrolTool() const { return m_patrolTool; }
    [[nodiscard]] QWidget* widget() const { return m_widget; }
    [[nodiscard]] QString hint() const;

signals:
    /// The tool, an overlay or a blast map.
    void changed();
    /// A scene has come into view that was last cut at this height, which may be infinite.
    void sectionRecalled(double height);

private:
    struct View {
        SceneView* view;
        std::unique_ptr<BlastMapper> mapper;
    };

    /// Returns the file that the shown scene's view is remembered by. It is empty if there is none.
    [[nodiscard]] std::filesystem::path homeOfScene() const;
    /// If another scene has come into view, this takes up the cut that it was left with, and returns its camera.
    std::optional<Camera> recallView();
    void keepView();
    void lookThroughActor(bool isOn);
    void addView(ScenePlayback::Side side);
    [[nodiscard]] SceneView& view() const { return *m_views.front().view; }

    OpenDocument& m_open;
    ScenePlayback& m_player;
    CommandList& m_commands;
    ToolSet<SceneTool> m_tools;
    Overlays m_overlays;
    Snapping m_snapping;
    QWidget* m_widget;
    QHBoxLayout* m_viewRow;
    QVBoxLayout* m_bars;
    QGridLayout* m_layers;
    std::vector<View> m_views; ///< By side.
    QList<QAction*> m_scriptTools;
    QAction* m_patrolTool = nullptr;
    QAction* m_throughActor = nullptr;
    std::string m_viewer;
    std::string m_thinker;
    std::shared_ptr<const HeatMap> m_heat;
    CutawayControl* m_cutaway;
    std::optional<ViewMemory> m_memory;
    std::string m_shownScene;
    std::filesystem::path m_shownHome;
    double m_section = infinity;
    bool m_showsRun = true;
};

} // namespace sightline
