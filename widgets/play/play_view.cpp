#include "widgets/play/play_view.h"

#include "core/analysis/weapons/throws.h"
#include "core/sim/bots.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/play/hud.h"
#include "widgets/scene/layers/sights.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>

namespace sightline {
namespace {

constexpr double usualFov = 60;
constexpr double aimingFov = 36;

/// From the hand rather than the eyes, from which it would be an upright line.
void addThrowPreview(DrawList& list, const SceneFrame& frame, const Projectile& projectile, const Camera& camera) {
    std::vector<Vec3> way = flightIn(*frame.level, frame.scene(), projectile, camera.eye(), camera.look);
    const Vec3 hand = camera.axes() * Vec3{0.35, -0.25, 0};
    for (std::size_t index = 0; index + 1 < way.size(); ++index)
        way[index] += hand * (1 - static_cast<double>(index) / static_cast<double>(way.size() - 1));
    list.addPolyline(way, {theme().selection, 2.2F, false, 0.3F});
    list.addPolyline(levelRing(way.back(), 0.4), selectedLook());
}

} // namespace

PlayView::PlayView() {
    setAccessibleName(tr("Play"));
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(std::chrono::milliseconds{16});
    connect(&m_frames, &QTimer::timeout, this, &PlayView::advance);
}

Status PlayView::prepare(const Document& document, const std::string& scene, const std::string& actor,
                         std::shared_ptr<const World> world) {
    stop();
    m_world = World::reusing(world ? std::move(world) : m_world, document.scenes.at(scene).objects, document.meshes);
    auto session = PlaySession::start(document, scene, actor, {.world = m_world});
    if (!session) {
        m_session.reset();
        m_frame = {};
        setDrawList({});
        return session.error();
    }
    m_session = *std::move(session);
    m_time = 0;
    m_frame = {
        .document = m_session->document(),
        .sceneName = scene,
        .viewer = actor,
        .overlays = {
            .blastMap = false, .paths = false, .noise = false, .aim = false, .blastRays = false, .sightRays = false}};
    followRecording();
    showFrame();
    return success;
}

void PlayView::play() {
    if (!m_session || isPlaying())
        return;
    setFocus();
    grabMouse(Qt::BlankCursor);
    m_input.emplace(*m_session, *this);
    m_sinceFrame.start();
    m_frames.start();
    emit advanced();
}

void PlayView::stop() {
    if (!isPlaying())
        return;
    releaseInput();
    followRecording();
    showFrame();
    emit stopped();
}

void PlayView::showShot(const Event* shot) {
    if (m_session && std::exchange(m_frame.shot, shot) != shot)
        showFrame();
}

void PlayView::releaseInput() {
    m_frames.stop();
    m_input.reset();
    releaseMouse();
}

void PlayView::drawOverlay(QPainter& painter) {
    if (!m_session)
        return;
    drawHud(painter, camera(), *m_session, m_frame);
    const QString text = isPlaying() ? tr("%1 s  ·  Esc: end").arg(m_time, 0, 'f', 1) : tr("Click to play");
    drawPill(painter, centeredOn({width() / 2.0, 26}, pillSize(text)), text, theme().selection, !isPlaying());
}

bool PlayView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut || type == QEvent::Hide)
        stop();
    if (isPlaying())
        return takeInput(*event) || Viewport::event(event);
    if (type == QEvent::MouseButtonRelease && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
        emit playWanted();
    return event->isPointerEvent() || Viewport::event(event); // Only the actor moves this camera.
}

bool PlayView::takeInput(QEvent& event) {
    switch (event.type()) {
    case QEvent::ShortcutOverride:
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (const auto& key = static_cast<QKeyEvent&>(event); key.key() == Qt::Key_Escape)
            stop();
        else
            m_input->key(key);
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        m_input->buttons(static_cast<QMouseEvent&>(event).buttons());
        break;
    case QEvent::MouseMove:
        m_input->mouse(static_cast<QMouseEvent&>(event).position(), camera().fov / usualFov);
        break;
    case QEvent::Wheel:
        m_input->cycleWeapon(-static_cast<QWheelEvent&>(event).angleDelta().y() / QWheelEvent::DefaultDeltasPerStep);
        break;
    default:
        return false;
    }
    event.accept();
    return true;
}

void PlayView::advance() {
    // A scene that is too heavy for real time slows down, rather than fall ever farther behind.
    constexpr double longestFrame = 0.1;
    const double seconds = std::min(static_cast<double>(m_sinceFrame.restart()) / 1000, longestFrame);
    try {
        m_input->pass(seconds);
        m_session->advanceTo(m_time += seconds);
        followRecording();
        showFrame();
    } catch (const std::bad_alloc&) { // The tick may be half done, so the run cannot go on. The application says why.
        releaseInput();
        emit stopped();
        throw;
    }
    emit advanced();
    if (m_session->simulation().isFinished())
        stop();
}

void PlayView::followRecording() {
    m_frame.run = std::make_shared<const SceneRun>(
        SceneRun{withBots(m_frame.document, m_frame.sceneName), m_session->simulation().recordingSoFar(), m_world});
    m_frame.time = m_session->simulation().time();
    m_frame.shot = nullptr;
    m_frame.changedObjects.clear();
    m_frame.setWorld(m_world);
}

void PlayView::showFrame() {
    const ActorStatus status = m_session->status();
    const Loadout loadout = m_session->simulation().loadout(m_session->actor());
    const Character& character = m_frame.characterOf(m_frame.scene().actors[m_session->actor()].value);
    const Camera eyes = cameraOf(character, status, loadout.isAiming ? aimingFov : usualFov);

    DrawList list = pictureOf(m_frame, m_backdrop);
    // They would hide what is aimed at, and the holes round it.
    std::erase_if(list.labels, [&](const DrawList::Label& label) {
        return !m_frame.shot &&
               std::abs(std::remainder(lookAlong(label.at - eyes.eye()).x - eyes.look.x, 360)) < eyes.fov / 15;
    });
    if (loadout.shortLanding)
        list.marks.push_back({*loadout.shortLanding, DrawList::Mark::Sign::BoldCross, theme().harm});
    for (const Motion& flying : m_session->simulation().projectiles())
        if (glm::distance(flying.position, eyes.eye()) > 1)
            list.bodies.push_back(
                {{.shape = Shape::Sphere, .center = flying.position, .half = Vec3{0.07}}, theme().reduced});
    if (const Loadout::Arm* arm = loadout.arm();
        arm && status.isAlive() && arm->weapon->projectile.isSlow() && arm->weapon->projectile.gravity > 0)
        addThrowPreview(list, m_frame, arm->weapon->projectile, eyes);
    setCamera(eyes);
    setDrawList(std::move(list));
}

} // namespace sightline
