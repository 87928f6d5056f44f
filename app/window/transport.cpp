#include "app/window/transport.h"

#include "core/base/math.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/playhead.h"

namespace sightline {

Transport::Transport()
    : m_play(add({tr("Play or pause"), "play", {Qt::Key_Space}}, [this] { m_playhead->togglePlaying(); })) {
    m_play->setAutoRepeat(false);
    QAction* back = add({tr("Step back"), "step-back", {Qt::Key_Comma}}, [this] { m_playhead->step(-1); });
    QAction* forward = add({tr("Step forward"), "step-forward", {Qt::Key_Period}}, [this] { m_playhead->step(1); });
    QAction* first = add({tr("Go to the start"), "first", {Qt::CTRL | Qt::Key_Home}}, [this] { m_playhead->seek(0); });
    QAction* last =
        add({tr("Go to the end"), "last", {Qt::CTRL | Qt::Key_End}}, [this] { m_playhead->seek(infinity); });
    m_buttons = {first, back, m_play, forward, last};
    addSpeeds();
    drive(nullptr);
}

void Transport::drive(Playhead* playhead) {
    if (m_playhead && m_playhead != playhead) {
        m_playhead->pause();
        m_playhead->disconnect(this);
    }
    m_playhead = playhead;
    for (QAction* action : actions())
        action->setEnabled(playhead != nullptr);
    if (playhead) {
        playhead->setSpeed(m_speed);
        connect(playhead, &Playhead::changed, this, &Transport::showPlaying, Qt::UniqueConnection);
    }
    showPlaying();
}

void Transport::addSpeeds() {
    constexpr double farthest = 4096;
    addSeparator();
    m_speedMenu = addMenu({tr("Speed")}, [this] {
        add({tr("Slower"), {}, {Qt::Key_Less}}, [this] { setSpeed(std::max(m_speed / 2, 1 / farthest)); });
        add({tr("Faster"), {}, {Qt::Key_Greater}}, [this] { setSpeed(std::min(m_speed * 2, +farthest)); });
        addSeparator();
        for (const double speed : {0.01, 0.1, 0.25, 1.0, 4.0, 16.0})
            add({tr("Speed × %1").arg(speed)}, [this, speed] { setSpeed(speed); });
    });
    m_buttons << m_speedMenu;
    setSpeed(m_speed);
}

void Transport::setSpeed(double speed) {
    m_speed = speed;
    m_speedMenu->setIconText(tr("× %1").arg(speed, 0, 'g', 4));
    if (m_playhead)
        m_playhead->setSpeed(speed);
}

void Transport::showPlaying() {
    const bool isPlaying = m_playhead && m_playhead->isPlaying();
    if (std::exchange(m_showsPlaying, isPlaying) != isPlaying) // This is called for every tick.
        m_play->setIcon(themedIcon(isPlaying ? "pause" : "play", Tone::Accent));
}

} // namespace sightline
