#pragma once

#include "core/sim/play_session.h"
#include "widgets/play/player_input.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/viewport/viewport.h"

#include <QElapsedTimer>

namespace sightline {

/// A scene through the eyes of an actor that the designer plays, in real time.
class PlayView : public Viewport {
    Q_OBJECT

public:
    PlayView();

    /// Shows the scene at its start. `world` is used if it holds the scene's objects.
    Status prepare(const Document& document, const std::string& scene, const std::string& actor,
                   std::shared_ptr<const World> world = nullptr);
    /// Starts the session that was prepared, and holds the mouse and the keyboard until it ends.
    void play();
    void stop();
    /// Draws one shot of the run in full, until the next is prepared. It may be null.
    void showShot(const Event* shot);

    [[nodiscard]] bool isPlaying() const { return m_input.has_value(); }
    /// Each is null unless a scene has been prepared.
    [[nodiscard]] const PlaySession* session() const { return m_session ? &*m_session : nullptr; }
    [[nodiscard]] const std::shared_ptr<const SceneRun>& run() const { return m_frame.run; }

signals:
    /// It was clicked while it stood still.
    void playWanted();
    void advanced();
    void stopped();

protected:
    void drawOverlay(QPainter& painter) override;
    bool event(QEvent* event) override;

private:
    bool takeInput(QEvent& event);
    void releaseInput();
    void advance();
    void followRecording();
    void showFrame();

    std::optional<PlaySession> m_session;
    std::optional<PlayerInput> m_input;
    SceneFrame m_frame;
    std::shared_ptr<const World> m_world;
    Backdrop m_backdrop;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
    double m_time = 0;
};

} // namespace sightline
