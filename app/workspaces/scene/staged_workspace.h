#pragma once

#include "app/run/scene_player.h"
#include "app/workspaces/scene/network_control.h"
#include "app/workspaces/scene/scene_pane.h"
#include "app/workspaces/scene/scene_play.h"

namespace sightline {

class RunBanner;
class WalkAdvice;

/// A workspace with a 3D view of the player's scene, on the player's timeline.
class StagedWorkspace : public Workspace {
    Q_OBJECT
public:
    [[nodiscard]] std::vector<Page> pages() const override;
    [[nodiscard]] Playhead* playhead() override { return &m_player.playhead(); }
    [[nodiscard]] std::vector<Check> results() const override;
    bool putToolDown() override { return m_pane.putToolDown(); }

protected:
    StagedWorkspace(OpenDocument& document, QString title, ScenePlayer& player, Overlays overlays);

    void reset() override { m_pane.reset(); }

    /// Gives the stage that is now shown.
    const Stage& drawStage(double section = infinity);
    QAction* addPlayCommand();
    /// Ends the toolbar with the overlays, the steps by event and the camera. Call it after all floating bars are
    /// added.
    void addViewingCommands();

    /// What the keys do during a take, and otherwise `usual`.
    [[nodiscard]] QString hintOr(const QString& usual) const;
    [[nodiscard]] ScenePlayer& player() const { return m_player; }
    [[nodiscard]] const ScenePlay& play() const { return *m_play; }
    [[nodiscard]] ScenePane& pane() { return m_pane; }
    [[nodiscard]] const ScenePane& pane() const { return m_pane; }

private:
    ScenePlayer& m_player;
    ScenePane m_pane;
    NetworkControl m_network;
    RunBanner* m_banner;
    WalkAdvice* m_advice;
    std::unique_ptr<ScenePlay> m_play;
    QAction m_locate;
};

} // namespace sightline
