#include "app/workspaces/scene/play_control.h"

#include "core/edit/thing_edits.h"
#include "core/model/places.h"
#include "widgets/common/text.h"
#include "widgets/play/play_view.h"

namespace sightline {

namespace {

/// Returns the selected marker, or in a scene with no actors the first spawn. It is null if there is neither.
const Marker* startingMarker(const SceneFrame& frame) {
    const Named<Marker>& markers = frame.scene().markers;
    if (const Marker* selected = markers.find(frame.onlySelected("markers")))
        return selected;
    const auto spawn =
        std::ranges::find(markers, MarkerKind::Spawn, [](const auto& entry) { return entry.value.kind; });
    return frame.scene().actors.empty() && spawn != markers.end() ? &spawn->value : nullptr;
}

} // namespace

PlayControl::PlayControl(OpenDocument& document, ScenePlayback& player, CommandList& commands)
    : m_open(document), m_player(player), m_view(new PlayView),
      m_command(commands.add({tr("Play as the selected actor"),
                              "controller",
                              {Qt::Key_P},
                              tr("Walk, shoot and throw from the start of the scene. What you do becomes its script.")},
                             [this] { begin(); })) {
    m_command->setIconText(tr("Play as"));
    m_view->hide();
    connect(m_view, &PlayView::stopped, this, &PlayControl::finish);
    connect(m_view, &PlayView::advanced, this, &PlayControl::showLive);
}

QWidget* PlayControl::view() const {
    return m_view;
}

bool PlayControl::isPlaying() const {
    return m_view->isPlaying();
}

void PlayControl::begin() {
    m_hasAddedPlayer = false;
    // An imported deathmatch level has spawns and no actors.
    if (const SceneFrame before = m_player.frame(); const Marker* start = startingMarker(before)) {
        const std::string name = freeName(before.document, {"scenes", before.sceneName, "actors"}, "player");
        Document document = before.document;
        document.scenes.edit(before.sceneName)
            .actors.push_back({name,
                               {.character = before.scene().player,
                                .position = start->position,
                                .yaw = start->yaw,
                                .team = start->team,
                                .weapons = walkerOf(document, before.scene()).weapons}});
        m_open.apply(tr("Add a player"), {document, Selection{before.pathOf("actors", name)}});
        m_hasAddedPlayer = true;
    }
    const SceneFrame frame = m_player.frame();
    const Named<Actor>& actors = frame.scene().actors;
    const std::string actor = actors.size() == 1 ? actors[0].name : selectedActor(m_open.selection());
    if (actor.empty())
        return m_open.refuse(tr("First select the actor to play as, or a spawn to start from."));
    if (const Status ready = m_view->prepare(frame.document, frame.sceneName, actor, frame.world); !ready)
        return m_open.refuse(tr("The scene cannot be played: %1").arg(sentenceOf(ready.error().message())));
    m_played = frame.document;
    m_scripted = std::ranges::count(frame.scene().script, actor, &Action::actor) > 0 ? actor : "";
    m_player.playhead().seek(0);
    m_view->show();
    m_view->raise();
    m_view->play();
    emit changed();
}

void PlayControl::showLive() {
    // The panels are only read, so they need not keep up with the view.
    if (!m_nextShown.hasExpired())
        return;
    m_player.setLive(m_view->run());
    m_nextShown.setRemainingTime(std::chrono::milliseconds{100});
}

void PlayControl::finish() {
    m_view->parentWidget()->setFocus();
    m_view->hide();
    m_player.setLive(nullptr);
    const PlaySession& session = *m_view->session();
    if (session.hasActed() && m_played == m_open.document()) {
        m_open.apply(tr("Play"), session.writtenInto(m_played));
        m_player.playhead().seek(session.simulation().time());
        if (!m_scripted.empty())
            emit m_open.informed(
                tr("What you played has replaced the script of %1. Undo brings that back.").arg(qt(m_scripted)));
    } else if (session.hasActed()) {
        m_open.refuse(tr("The design changed during play, so what you played was not written into the script."));
    } else if (m_hasAddedPlayer && m_played == m_open.document()) {
        m_open.undo(); // It would stand idle in every later match.
    }
    emit changed();
}

} // namespace sightline
