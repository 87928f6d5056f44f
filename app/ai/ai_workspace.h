#pragma once

#include "app/scene/staged_workspace.h"
#include "app/workspace/current.h"
#include "widgets/diagram/diagram_view.h"

class QLabel;

namespace sightline {

/// Edit a state machine, and watch one actor think with it.
class AiWorkspace final : public StagedWorkspace {
    Q_OBJECT
public:
    AiWorkspace(OpenDocument& document, ScenePlayer& player);

    [[nodiscard]] bool shows(const Path& thing) const override;
    [[nodiscard]] Selection subjects() const override;
    [[nodiscard]] std::vector<OutlineRow> outline() const override;
    [[nodiscard]] Readout readout() const override;
    bool putToolDown() override;

private:
    void refresh() override;
    void draw() override;
    void reset() override;

    void layOut();
    void addDiagramCommands();
    [[nodiscard]] Added withGuard(Document edited) const;
    [[nodiscard]] const Scene& scene() const;
    [[nodiscard]] Path actorsPath() const;
    /// In the run, which may be an edit behind. None if it does not think there.
    [[nodiscard]] NameId thinkerId() const;
    [[nodiscard]] DiagramView::Light light() const;
    [[nodiscard]] Explanation explanation() const;
    [[nodiscard]] std::vector<Fact> facts() const;

    Current m_machine;
    Current m_thinker;
    DiagramView* m_diagram;
    QLabel* m_diagramTitle;
    Notice* m_noScene;
    QAction* m_connect = nullptr;
    QAction* m_addState = nullptr;
    QAction* m_addMachine = nullptr;
    QAction* m_addGuard = nullptr;
};

} // namespace sightline
