#include "app/scene/staged_workspace.h"

#include <QToolBar>

namespace sightline {

StagedWorkspace::StagedWorkspace(OpenDocument& document, QString title, ScenePlayer& player, Overlays overlays)
    : Workspace(document, std::move(title)), m_player(player), m_pane(document, player, commandList(), overlays) {
    connect(&player, &ScenePlayer::changed, this, &StagedWorkspace::redraw);
    connect(&m_pane, &ScenePane::changed, this, &Workspace::update);
}

void StagedWorkspace::draw() {
    m_pane.draw();
    setStoppedBy(m_player.stoppedBy());
}

void StagedWorkspace::addViewingCommands() {
    for (const auto& group : {m_pane.addOverlays(), m_pane.addEventSteps(), m_pane.addCameraCommands()}) {
        toolBar()->addSeparator();
        toolBar()->addActions(group);
    }
}

} // namespace sightline
