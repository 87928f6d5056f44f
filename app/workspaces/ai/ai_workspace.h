#pragma once

#include "app/workspaces/ai/machine_debugger.h"
#include "app/workspaces/current_thing.h"
#include "app/workspaces/scene/scene_view_workspace.h"
#include "widgets/diagram/diagram_view.h"

class QLabel;

namespace sightline {

/// Edit a state machine, and watch one actor think with it.
class AiWorkspace final : public SceneViewWorkspace {
    Q_OBJECT
public:
    AiWorkspace(OpenDocument& document, ScenePlayback& player);

    [[nodiscard]] bool shows(const Path& thing) const override;
    [[nodiscard]] Selection subjects() const override;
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
    [[nodiscard]] AddedThings withGuard(Document edited) const;
    [[nodiscard]] const Scene& scene() const;
    [[nodiscard]] Path actorsPath() const;
    /// In a run, which may be null or an edit behind. None if it does not think there.
    [[nodiscard]] NameId thinkerIn(const SceneRun* run) const;
    [[nodiscard]] DiagramView::Light lightAt(const SceneRun* run, double time) const;
    [[nodiscard]] Explanation explanation() const;
    [[nodiscard]] std::vector<InfoRow> facts() const;

    CurrentThing m_machine;
    CurrentThing m_thinker;
    MachineDebugger m_debugger;
    DiagramView* m_diagram;
    QLabel* m_diagramTitle;
    Notice* m_noScene;
    QAction* m_connect = nullptr;
    QAction* m_addState = nullptr;
    QAction* m_addMachine = nullptr;
    QAction* m_addGuard = nullptr;
    QList<QAction*> m_reorderings;
};

} // namespace sightline
