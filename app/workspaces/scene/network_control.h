#pragma once

#include <QObject>

#include <string>

class QLabel;

namespace sightline {

class BufferView;
class Notice;
class NumberSlider;
class OpenDocument;
class ScenePlayback;
struct SceneFrame;

/// For a scene with a network: one actor's latency on a slider, and the page of its buffers. That is whoever fired the
/// picked shot, or else the selected actor.
class NetworkControl : public QObject {
    Q_OBJECT

public:
    NetworkControl(OpenDocument& document, ScenePlayback& player);

    void reflect(const SceneFrame& frame);
    /// To float over the view.
    [[nodiscard]] QWidget* bar() const { return m_bar; }
    [[nodiscard]] QWidget* page() const { return m_page; }

private:
    void addNetwork();

    OpenDocument& m_open;
    ScenePlayback& m_player;
    std::string m_actor;
    QWidget* m_bar;
    QLabel* m_name;
    NumberSlider* m_slider;
    QWidget* m_page;
    BufferView* m_buffers;
    Notice* m_noNetwork;
};

} // namespace sightline
