#include "app/workspaces/scene/scene_view_workspace.h"

#include "app/import/mesh_locator.h"
#include "app/workspaces/scene/run_banner.h"
#include "app/workspaces/scene/walk_advice.h"
#include "widgets/play/player_input.h"

#include <QToolBar>

namespace sightline {

SceneViewWorkspace::SceneViewWorkspace(OpenDocument& document, QString title, ScenePlayback& player, Overlays overlays)
    : Workspace(document, std::move(title)), m_player(player), m_pane(document, player, commandList(), overlays),
      m_network(document, player), m_banner(new RunBanner{document, player}),
      m_advice(new WalkAdvice{document, player}) {
    m_pane.rememberViews(this->title());
    m_locate.setText(tr("Locate the file…"));
    connect(&m_locate, &QAction::triggered, this, [this] {
        if (const auto problem = m_player.stoppedBy())
            locateMeshFile(open(), problem->path.parent(), view());
    });
    connect(&player, &ScenePlayback::changed, this, &SceneViewWorkspace::redraw);
    connect(&m_pane, &ScenePane::changed, this, &SceneViewWorkspace::redraw);
}

std::vector<Page> SceneViewWorkspace::pages() const {
    std::vector<Page> all = m_player.pages();
    all.push_back({tr("Network"), m_network.page()});
    return all;
}

std::vector<Check> SceneViewWorkspace::results() const {
    constexpr std::size_t mostActors = 6;
    const Scene& scene = document().scenes.findOrDefault(m_player.sceneName());
    const auto* asked = std::get_if<std::string>(&m_player.question());
    const std::string chosen = asked ? *asked : selectedActor(m_player.selection());
    std::vector<std::string> actors = scene.actors.names();
    actors.resize(std::min(actors.size(), mostActors));
    const std::vector<std::string> subjects = scene.actors.find(chosen) ? std::vector{chosen} : actors;
    // Rounded up, so that what has just happened is in.
    const double time = snapped(std::ceil(m_player.frame().outcomeTime() * 1000 - 1e-6) / 1000, 0.001);
    std::vector<Check> all;
    for (const std::string& actor : subjects) {
        const auto add = [&](Measure measure, const std::string& target = {}) {
            const bool isTimed = measure != Measure::TimeOfDeath && time < scene.duration;
            all.push_back({.measure = measure,
                           .scene = m_player.sceneName(),
                           .of = actor,
                           .target = target,
                           .at = isTimed ? std::optional{time} : std::nullopt});
        };
        add(Measure::Health);
        if (!scene.actors.at(actor).machine.empty())
            add(Measure::State);
        if (subjects.size() > 1)
            continue;
        add(Measure::DamageTaken);
        add(Measure::TimeOfDeath);
        for (const std::string& other : actors)
            if (other != actor)
                add(Measure::Sees, other);
    }
    return all;
}

const SceneFrame& SceneViewWorkspace::drawFrame(double section) {
    const auto problem = m_player.stoppedBy();
    setStoppedBy(problem, problem && problem->path.name() == "file" ? &m_locate : nullptr);
    const SceneFrame& frame = m_pane.draw(section);
    m_network.reflect(frame);
    m_banner->reflect();
    m_advice->reflect(frame);
    return frame;
}

QAction* SceneViewWorkspace::addPlayCommand() {
    m_play = std::make_unique<PlayControl>(open(), m_player, commandList());
    connect(m_play.get(), &PlayControl::changed, this, &SceneViewWorkspace::redraw);
    return m_play->command();
}

void SceneViewWorkspace::addViewingCommands() {
    for (const auto& group : {m_pane.addOverlays(), m_pane.addEventSteps(), m_pane.addCameraCommands()})
        addGroup(*toolBar(), group);
    m_pane.addFloating(m_banner, Qt::AlignHCenter);
    m_pane.addFloating(m_advice, Qt::AlignHCenter);
    connect(m_advice, &WalkAdvice::patrolToolWanted, m_pane.patrolTool(), &QAction::trigger);
    m_pane.addFloating(m_network.bar(), Qt::AlignRight);
    m_pane.cover(m_play->view());
}

QString SceneViewWorkspace::hintOr(const QString& usual) const {
    return m_play->isPlaying() ? PlayerInput::hint() : usual;
}

} // namespace sightline
