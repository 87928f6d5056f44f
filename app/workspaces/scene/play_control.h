#pragma once

#include "app/commands/command_list.h"
#include "app/run/scene_playback.h"

namespace sightline {

class PlayView;

/// Lets the designer take an actor of the player's scene. What they do becomes its script, as one undo step.
class PlayControl : public QObject {
    Q_OBJECT

public:
    PlayControl(OpenDocument& document, ScenePlayback& player, CommandList& commands);

    [[nodiscard]] QAction* command() const { return m_command; }
    /// It shows only during a take, and should then cover the scene's view.
    [[nodiscard]] QWidget* view() const;
    [[nodiscard]] bool isPlaying() const;

signals:
    /// A take began or ended.
    void changed();
    /// In each frame of a take, with all of it so far.
    void advanced(const sightline::SceneRun& run);

private:
    void begin();
    void finish();

    OpenDocument& m_open;
    ScenePlayback& m_player;
    PlayView* m_view;
    QAction* m_command;
    Document m_played;      ///< As it was when the take began.
    std::string m_scripted; ///< The actor that is played, if it had a script then.
};

} // namespace sightline
