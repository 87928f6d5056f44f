#include "app/scene/staged_workspace.h"

#include "app/scene/mesh_locator.h"

#include <QToolBar>

namespace sightline {

StagedWorkspace::StagedWorkspace(OpenDocument& document, QString title, ScenePlayer& player, Overlays overlays)
    : Workspace(document, std::move(title)), m_player(player), m_pane(document, player, commandList(), overlays) {
    m_locate.setText(tr("Locate the file…"));
    connect(&m_locate, &QAction::triggered, this, [this] {
        if (const auto problem = m_player.stoppedBy())
            locateMeshFile(open(), problem->path.parent(), view());
    });
    connect(&player, &ScenePlayer::changed, this, &StagedWorkspace::redraw);
    connect(&m_pane, &ScenePane::changed, this, &StagedWorkspace::redraw);
}

const Stage& StagedWorkspace::drawStage(double section) {
    const auto problem = m_player.stoppedBy();
    setStoppedBy(problem, problem && problem->path.name() == "file" ? &m_locate : nullptr);
    return m_pane.draw(section);
}

void StagedWorkspace::addViewingCommands() {
    for (const auto& group : {m_pane.addOverlays(), m_pane.addEventSteps(), m_pane.addCameraCommands()})
        addGroup(*toolBar(), group);
}

} // namespace sightline
