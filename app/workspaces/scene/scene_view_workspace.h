#pragma once

#include "app/run/scene_playback.h"
#include "app/workspaces/scene/network_control.h"
#include "app/workspaces/scene/play_control.h"
#include "app/workspaces/scene/scene_pane.h"

namespace sightline {

class RunBanner;
class WalkAdvice;

/// A workspace with a 3D view of the player's scene, on the player's timeline.
class SceneViewWorkspace : public Workspace {
    Q_OBJECT
public:
    [[nodiscard]] std::vector<Page> pages() const override;
    [[nodiscard]] Playhead* playhead() override { return &m_player.playhead(); }
    [[nodiscard]] std::vector<Check> results() const override;
    bool putToolDown() override { return m_pane.putToolDown(); }

    void lookThroughSelected() { m_pane.lookThroughSelected(); }

protected:
    SceneViewWorkspace(OpenDocument& document, QString title, ScenePlayback& player, Overlays overlays);

    void reset() override { m_pane.reset(); }

    /// Gives the frame that is now shown.
    const SceneFrame& drawFrame(double section = infinity);
    QAction* addPlayCommand();
    /// Ends the toolbar with the overlays, the steps by event and the camera. Call it after all floating bars are
    /// added.
    void addViewingCommands();

    /// What the keys do during play, and otherwise `usual`.
    [[nodiscard]] QString hintOr(const QString& usual) const;
    [[nodiscard]] ScenePlayback& player() const { return m_player; }
    [[nodiscard]] const PlayControl& play() const { return *m_play; }
    [[nodiscard]] ScenePane& pane() { return m_pane; }
    [[nodiscard]] const ScenePane& pane() const { return m_pane; }

private:
    ScenePlayback& m_player;
    ScenePane m_pane;
    NetworkControl m_network;
    RunBanner* m_banner;
    WalkAdvice* m_advice;
    std::unique_ptr<PlayControl> m_play;
    QAction m_locate;
};

} // namespace sightline
