#pragma once

#include "app/commands/command_list.h"
#include "app/run/scene_playback.h"

#include <QDeadlineTimer>

namespace sightline {

class PlayView;

/// Lets the designer take an actor of the player's scene. What they do becomes its script, as one undo step.
class PlayControl : public QObject {
    Q_OBJECT

public:
    PlayControl(OpenDocument& document, ScenePlayback& player, CommandList& commands);

    [[nodiscard]] QAction* command() const { return m_command; }
    /// It shows only during a session, and should then cover the scene's view.
    [[nodiscard]] QWidget* view() const;
    [[nodiscard]] bool isPlaying() const;

signals:
    /// A session began or ended.
    void changed();

private:
    void begin();
    void showLive();
    void finish();

    OpenDocument& m_open;
    ScenePlayback& m_player;
    PlayView* m_view;
    QAction* m_command;
    QDeadlineTimer m_nextShown;
    Document m_played;      ///< As it was when the session began.
    std::string m_scripted; ///< The actor that is played, if it had a script then.
    bool m_hasAddedPlayer = false;
};

} // namespace sightline
