#include "app/scene/staged_workspace.h"

#include <QToolBar>

namespace sightline {

StagedWorkspace::StagedWorkspace(OpenDocument& document, QString title, ScenePlayer& player, Overlays overlays)
    : Workspace(document, std::move(title)), m_player(player), m_pane(document, player, commandList(), overlays) {
    connect(&player, &ScenePlayer::changed, this, &StagedWorkspace::redraw);
    connect(&m_pane, &ScenePane::changed, this, &StagedWorkspace::redraw);
}

const Stage& StagedWorkspace::drawStage(double section) {
    setStoppedBy(m_player.stoppedBy());
    return m_pane.draw(section);
}

void StagedWorkspace::addViewingCommands() {
    for (const auto& group : {m_pane.addOverlays(), m_pane.addEventSteps(), m_pane.addCameraCommands()})
        addGroup(*toolBar(), group);
}

} // namespace sightline
