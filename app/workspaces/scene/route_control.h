#pragma once

#include "app/workspaces/workspace.h"
#include "core/analysis/levels/scene_routes.h"
#include "widgets/scene/scene_frame.h"

class QLabel;

namespace sightline {

class ResultTable;
class ScenePane;
class ScenePlayback;

/// The tool that draws routes, and the bar and commands for the route that is asked about.
class RouteControl : public QObject {
    Q_OBJECT
public:
    RouteControl(OpenDocument& document, ScenePlayback& player, ScenePane& pane, CommandList& commands);

    void reflect(const SceneFrame& frame);
    /// Adds a heading, and each of the scene's routes with its seconds.
    void listRoutes(OutlineRows& rows) const;
    /// Puts the asked route's figures, and the step of its search, in place of those of the run.
    void amend(PanelContents& contents) const;
    /// Returns the asked route's measures. There are none unless it is one of the scene's.
    [[nodiscard]] std::vector<Check> results() const;

    [[nodiscard]] QAction* tool() const { return m_tool; }
    /// It floats over the view, and shows while a route is asked about.
    [[nodiscard]] QWidget* bar() const { return m_bar; }
    [[nodiscard]] Page openListPage() const;

signals:
    void steppingChanged();

private:
    void fillBar();
    void sendActor();
    void stepSearch(bool isOn);
    void showOpenList(const SceneFrame& frame);
    /// Returns null unless the asked route is one of the scene's.
    [[nodiscard]] const RouteAnalysis::Entry* savedRoute() const;

    OpenDocument& m_open;
    ScenePlayback& m_player;
    QWidget* m_bar;
    QLabel* m_caption;
    ResultTable* m_openList;
    QAction* m_tool = nullptr;
    QAction* m_send = nullptr;
    QAction* m_step = nullptr;
    bool m_wasStepping = false;
    std::optional<Scene> m_sceneToPlay; ///< It is played once its run has come.
};

} // namespace sightline
