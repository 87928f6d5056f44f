#include "widgets/play/player_input.h"

#include <QCursor>

namespace sightline {

QString PlayerInput::hint() {
    return QObject::tr("WASD: walk  ·  Shift: sprint  ·  C: crouch  ·  Space: jump  ·  Left: fire, or hold to cook  ·  "
                       "Right: sights  ·  "
                       "R: reload  ·  1–9: switch  ·  G: drop  ·  E: pick up  ·  Esc: end");
}

PlayerInput::PlayerInput(PlaySession& session, QWidget& view) : m_session(session), m_view(view) {
    centreMouse();
}

void PlayerInput::key(const QKeyEvent& event) {
    constexpr std::array<std::pair<int, Verb>, 4> verbs{
        {{Qt::Key_Space, Verb::Jump}, {Qt::Key_R, Verb::Reload}, {Qt::Key_G, Verb::Drop}, {Qt::Key_E, Verb::Pickup}}};
    if (event.isAutoRepeat())
        return;
    const int key = event.key();
    if (event.type() == QEvent::KeyRelease) {
        m_held.remove(key);
    } else {
        m_held.insert(key);
        for (const auto& [bound, verb] : verbs)
            if (bound == key)
                m_session.act(verb);
        if (key >= Qt::Key_1 && key <= Qt::Key_9)
            takeWeapon(static_cast<std::size_t>(key - Qt::Key_1));
    }
    m_session.setStride({axis(Qt::Key_D, Qt::Key_A), axis(Qt::Key_W, Qt::Key_S)});
    const bool sprints = m_held.contains(Qt::Key_Shift) && m_held.contains(Qt::Key_W);
    m_session.setPosture(m_held.contains(Qt::Key_C) ? Posture::Crouched
                         : sprints                  ? Posture::Sprinting
                                                    : Posture::Standing);
}

void PlayerInput::buttons(Qt::MouseButtons held) {
    m_session.setTrigger(held.testFlag(Qt::LeftButton));
    m_session.setSights(held.testFlag(Qt::RightButton));
}

void PlayerInput::mouse(QPointF position, double gain) {
    constexpr double degreesPerPixel = 0.1;
    const QPointF centre = m_view.rect().center();
    const bool isNearCentre = (position - centre).manhattanLength() < std::min(centre.x(), centre.y()) / 2;
    // Moves that were queued before the mouse was put back still count from where it was.
    if (m_awaitsCentring && isNearCentre) {
        m_awaitsCentring = false;
        m_lastMouse = centre;
    }
    const QPointF moved = position - std::exchange(m_lastMouse, position).value_or(position);
    m_session.turn(Vec2{moved.x(), -moved.y()} * degreesPerPixel * gain);
    if (!isNearCentre && !m_awaitsCentring)
        centreMouse();
}

void PlayerInput::cycleWeapon(int steps) {
    const Loadout loadout = m_session.simulation().loadout(m_session.actor());
    if (const auto count = std::ssize(loadout.arms); count > 0)
        takeWeapon(
            static_cast<std::size_t>((static_cast<std::ptrdiff_t>(loadout.inHand) + steps % count + count) % count));
}

void PlayerInput::pass(double seconds) {
    constexpr double degreesPerSecond = 60;
    m_session.turn(Vec2{axis(Qt::Key_Right, Qt::Key_Left), axis(Qt::Key_Up, Qt::Key_Down)} * degreesPerSecond *
                   seconds);
}

void PlayerInput::takeWeapon(std::size_t arm) {
    if (const Loadout loadout = m_session.simulation().loadout(m_session.actor());
        arm < loadout.arms.size() && arm != loadout.inHand)
        m_session.act(Verb::Switch, loadout.arms[arm].name);
}

void PlayerInput::centreMouse() {
    m_awaitsCentring = true;
    QCursor::setPos(m_view.mapToGlobal(m_view.rect().center()));
}

double PlayerInput::axis(Qt::Key more, Qt::Key less) const {
    return static_cast<double>(m_held.contains(more)) - static_cast<double>(m_held.contains(less));
}

} // namespace sightline
