#pragma once

#include "app/commands/command_list.h"

#include <optional>

namespace sightline {

class Playhead;

/// The Run menu: the commands that move whichever playhead is in view.
class Transport : public CommandList {
    Q_OBJECT
public:
    Transport();

    /// With none, the commands are disabled. The one that it leaves is paused.
    void drive(Playhead* playhead);
    [[nodiscard]] const QList<QAction*>& buttons() const { return m_buttons; }

private:
    void addSpeeds();
    void setSpeed(double speed);
    void showPlaying();

    Playhead* m_playhead = nullptr;
    double m_speed = 1;
    std::optional<bool> m_showsPlaying;
    QAction* m_play;
    QAction* m_speedMenu = nullptr;
    QList<QAction*> m_buttons;
};

} // namespace sightline
