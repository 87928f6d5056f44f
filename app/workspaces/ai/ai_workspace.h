#pragma once

#include "app/workspaces/ai/bot_machine_sink.h"
#include "app/workspaces/ai/machine_debugger.h"
#include "app/workspaces/current_thing.h"
#include "app/workspaces/scene/scene_view_workspace.h"
#include "core/analysis/machines/thinker_view.h"
#include "widgets/diagram/diagram_view.h"

class QLabel;

namespace sightline {

class VariableStrip;

/// Edit a state machine, and watch one actor think with it.
class AiWorkspace final : public SceneViewWorkspace {
    Q_OBJECT
public:
    AiWorkspace(OpenDocument& document, ScenePlayback& player);

    [[nodiscard]] bool shows(const Path& thing) const override;
    [[nodiscard]] Selection subjects() const override;
    [[nodiscard]] QString manualPage() const override { return "machines.md"; }
    [[nodiscard]] std::vector<OutlineRow> outline() const override;
    [[nodiscard]] PanelContents contents() const override;
    [[nodiscard]] std::vector<Page> pages() const override;
    bool putToolDown() override;

private:
    void refresh() override;
    void draw() override;
    void reset() override;

    void layOut();
    void addDiagramCommands();
    void addThingCommands();
    [[nodiscard]] Path selectedThing() const;
    /// Adds one of the library's actors. With no `machine`, it brings its own.
    [[nodiscard]] AddedThings withThinker(Document edited, const std::string& stock, const std::string& machine) const;
    [[nodiscard]] const Scene& scene() const;
    [[nodiscard]] Path actorsPath() const;
    /// In a run, which may be null or an edit behind. None if it does not think there.
    [[nodiscard]] NameId thinkerIn(const SceneRun* run) const;
    /// Returns the thinker in view, at the playhead.
    [[nodiscard]] std::optional<ThinkerView> thinkerView() const;
    [[nodiscard]] std::string askedVariable() const;
    void showMachine();
    void showThinker();
    void addCreators();
    [[nodiscard]] Explanation explanation() const;
    [[nodiscard]] std::vector<InfoRow> facts() const;

    CurrentThing m_machine;
    CurrentThing m_thinker;
    bool m_followsLive = false;
    std::string m_followedActor;
    BotMachineSink m_sink;
    MachineDebugger m_debugger;
    LiveResult<NamedEntry<Machine>, NamedEntry<Machine>> m_placed;
    DiagramView* m_diagram;
    VariableStrip* m_variables;
    QLabel* m_diagramTitle;
    Notice* m_noScene;
    Notice* m_stockNotice;
    QAction* m_adopt = nullptr;
    QAction* m_connect = nullptr;
    QAction* m_addState = nullptr;
    QAction* m_addMachine = nullptr;
    QAction* m_addGuard = nullptr;
    QAction* m_addVariable = nullptr;
    QList<QAction*> m_reorderings;
};

} // namespace sightline
