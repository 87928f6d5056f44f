#include "app/workspaces/scene/walk_advice.h"

#include "app/run/scene_playback.h"
#include "core/edit/machine_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QPushButton>

namespace sightline {

WalkAdvice::WalkAdvice(OpenDocument& document, ScenePlayback& player)
    : m_open(document), m_baker(document, player),
      m_blindWalk(
          document,
          [](const auto& run, const auto* /*earlier*/, const JobContext& job) {
              return PathThroughWall::in(*run, job);
          },
          [this, &player] { reflect(player.frame()); }),
      m_text(plainLabel()), m_remedy(new QPushButton) {
    setObjectName("floating");
    m_text->setAccessibleName(tr("Advice"));
    m_text->setMinimumWidth(1); // Or it would widen a narrow view.
    setRole(m_remedy, "primary");
    m_remedy->setFocusPolicy(Qt::TabFocus);
    QHBoxLayout* layout = row(this, {10, 3, 4, 3}, 8);
    layout->addWidget(m_text);
    layout->addWidget(m_remedy);
    hide();
    // A copy, since the remedy replaces the message.
    connect(m_remedy, &QPushButton::clicked, this, [this] { std::function{m_message.run}(); });
    connect(&m_baker, &GridBaker::baked, this, [this](const std::string& grid, bool hasChanged) {
        if (!hasChanged)
            m_open.refuse(tr("%1 is up to date. The way may leave it, or end too near the wall.").arg(qt(grid)));
    });
}

void WalkAdvice::reflect(const SceneFrame& frame) {
    // The navmesh follows the objects by itself, so only grids can be missing or stale.
    const bool isOnGrids = frame.run && !frame.run->scene().grids.empty();
    if (std::exchange(m_sceneName, frame.sceneName) != frame.sceneName || !isOnGrids)
        m_blindWalk.clear();
    if (isOnGrids)
        m_blindWalk.request(frame.run);
    std::optional<Message> message = aboutGrid();
    if (!message)
        message = aboutPatrol(frame);
    setVisible(message.has_value());
    m_message = std::move(message).value_or(Message{});
    m_text->setText(m_message.text);
    m_text->setToolTip(plainTip(m_message.text));
    m_remedy->setText(m_message.remedy);
}

std::optional<Message> WalkAdvice::aboutPatrol(const SceneFrame& frame) {
    const std::string name = frame.onlySelected("actors");
    const Actor& actor = frame.scene().actors.findOrDefault(name);
    const bool wouldPatrol = patrols(frame.document.machines.findOrDefault(actor.machine));
    if (wouldPatrol && actor.patrol.empty())
        return Message{tr("%1 has no points to patrol").arg(qt(name)), tr("Add points"),
                       [this] { emit patrolToolWanted(); }};
    if (!wouldPatrol && !actor.patrol.empty())
        return Message{tr("%1 has no state that patrols").arg(qt(name)), tr("Make it patrol"),
                       [this, name, scene = frame.sceneName] {
                           m_open.apply(tr("Make it patrol"), withActorPatrolling(m_open.document(), scene, name));
                       }};
    return std::nullopt;
}

std::optional<Message> WalkAdvice::aboutGrid() {
    if (!m_blindWalk.now() || !*m_blindWalk.now())
        return std::nullopt;
    const PathThroughWall& walk = **m_blindWalk.now();
    const QString text =
        walk.grid.empty() ? tr("%1 walks into %2: there is no walk grid") : tr("%1 walks into %2: the grid is stale");
    return Message{text.arg(qt(walk.actor), qt(walk.wall)), tr("Bake"), [this, walk] {
                       if (walk.grid.empty())
                           m_baker.bakeNew(walk.height, walk.character);
                       else
                           m_baker.bakeAgain(walk.grid, walk.character);
                   }};
}

} // namespace sightline
