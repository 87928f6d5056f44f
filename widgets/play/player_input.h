#pragma once

#include "core/sim/play_session.h"

#include <QKeyEvent>
#include <QSet>
#include <QWidget>

namespace sightline {

/// Turns a player's keys and mouse into a session's input.
class PlayerInput {
public:
    /// What the keys and the mouse do.
    static QString hint();

    /// Both must outlive it. It keeps the mouse near the middle of `view`.
    PlayerInput(PlaySession& session, QWidget& view);

    void key(const QKeyEvent& event);
    void buttons(Qt::MouseButtons held);
    /// `gain` is 1 for the usual field of view.
    void mouse(QPointF position, double gain);
    void cycleWeapon(int steps);
    /// For the keys that turn while they are held.
    void pass(double seconds);

private:
    void takeWeapon(std::size_t arm);
    void centreMouse();
    [[nodiscard]] double axis(Qt::Key more, Qt::Key less) const;

    PlaySession& m_session;
    QWidget& m_view;
    QSet<int> m_held;
    std::optional<QPointF> m_lastMouse;
    bool m_awaitsCentring = false;
};

} // namespace sightline
