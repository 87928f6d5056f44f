#include "app/workspaces/scene/network_control.h"

#include "app/run/scene_playback.h"
#include "app/workspaces/editing_slider.h"
#include "widgets/common/controls.h"
#include "widgets/common/notice.h"
#include "widgets/common/number_slider.h"
#include "widgets/common/text.h"
#include "widgets/timeline/buffer_view.h"

#include <QFrame>
#include <QLabel>
#include <QVBoxLayout>

namespace sightline {

NetworkControl::NetworkControl(OpenDocument& document, ScenePlayback& player)
    : m_open(document), m_player(player), m_bar(floatingBar()), m_name(plainLabel({}, "strong")),
      m_slider(new NumberSlider{tr("Latency"), "s", {.low = 0, .high = 0.5, .step = 0.005}}), m_page(new QWidget),
      m_buffers(new BufferView), m_noNetwork(new Notice{Notice::Look::Centered}) {
    m_name->setContentsMargins(6, 0, 2, 0);
    m_bar->layout()->addWidget(m_name);
    m_bar->layout()->addWidget(m_slider);
    m_bar->hide();
    QVBoxLayout* either = column(m_page);
    either->addWidget(m_buffers);
    either->addWidget(m_noNetwork);
    m_noNetwork->setMessage(Message{tr("With a network, shots have latency and are sent through buffers."),
                                    tr("Add a network"), [this] { addNetwork(); }});

    editBySlider(*m_slider, document, tr("Set the latency"), [this](Document& edited, double seconds) {
        edited.scenes.edit(m_player.sceneName()).actors.edit(m_actor).latency = seconds;
    });
    connect(m_buffers, &BufferView::eventChosen, &player, &ScenePlayback::askEvent);
}

void NetworkControl::reflect(const SceneFrame& frame) {
    const Scene& scene = frame.scene();
    if (const std::string selected = frame.onlySelected("actors"); frame.shot || !selected.empty())
        m_actor = frame.shot ? frame.run->recording.name(frame.shot->subject()) : selected;
    if (!scene.actors.find(m_actor))
        m_actor = scene.actors.empty() ? "" : scene.actors[0].name;

    m_bar->setVisible(scene.network && !m_actor.empty());
    m_name->setText(qt(m_actor).simplified().left(20));
    m_slider->setNumber(scene.actors.findOrDefault(m_actor).latency);
    m_noNetwork->setVisible(!scene.network);
    m_buffers->setVisible(scene.network.has_value());
    m_buffers->setMoment(frame.run, m_actor, frame.time);
}

void NetworkControl::addNetwork() {
    if (m_player.sceneName().empty())
        return m_open.refuse(tr("First add a scene."));
    Document edited = m_open.document();
    edited.scenes.edit(m_player.sceneName()).network.emplace();
    m_open.apply(tr("Add a network"), {std::move(edited), Selection{m_player.scenePath()}});
}

} // namespace sightline
