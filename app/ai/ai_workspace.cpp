#include "app/ai/ai_workspace.h"

#include "app/document/library.h"
#include "core/analysis/explain_machine.h"
#include "core/model/edits/borrowing.h"
#include "core/model/thing_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/diagram/diagram_tools.h"
#include "widgets/scene/scene_view.h"

#include <QSplitter>
#include <QToolBar>

#include <ranges>

namespace sightline {

AiWorkspace::AiWorkspace(OpenDocument& document, ScenePlayer& player)
    : StagedWorkspace(document, tr("AI"), player, {.viewCones = true}), m_diagram(new DiagramView{document}),
      m_diagramTitle(yieldingLabel({}, "heading")), m_noScene(new Notice{Notice::Look::Centered}) {
    layOut();
    addDiagramCommands();
    toolBar()->addSeparator();
    toolBar()->addActions(pane().addGizmos().first(2));
    toolBar()->addAction(pane().addScriptTools().front());
    addViewingCommands();
    connect(toolBar()->actions().back(), &QAction::triggered, m_diagram, &Canvas::fit);
    commandList().addSeparator();
    m_addMachine = addStockCreator(tr("Add a machine"), "machines");
    m_addGuard = addCreator(tr("Add a guard"), [this](const Document& before) { return withGuard(before); });
}

bool AiWorkspace::shows(const Path& thing) const {
    return thing.key(0) == "machines" || (thing.key(0) == "scenes" && (thing.size() == 2 || thing.key(2) == "actors"));
}

Selection AiWorkspace::subjects() const {
    return {actorsPath() / m_thinker.name(), {"machines", m_machine.name()}, player().scenePath()};
}

std::vector<OutlineRow> AiWorkspace::outline() const {
    OutlineRows rows{document()};
    rows.addTable(tr("Machines"), {"machines"}, m_addMachine, m_machine.name());
    if (!m_machine.name().empty())
        rows.addTable(tr("States"), {"machines", m_machine.name(), "states"}, m_addState);
    for (const bool thinks : {true, false}) {
        if (thinks || std::ranges::any_of(scene().actors, [](const auto& each) { return each.value.machine.empty(); }))
            rows.addHeading(thinks ? tr("Thinkers") : tr("Other actors"), thinks ? m_addGuard : nullptr);
        for (const auto& [name, actor] : scene().actors)
            if (actor.machine.empty() != thinks)
                rows.addThing(actorsPath() / name).isCurrent = name == m_thinker.name();
    }
    if (!document().scenes.empty())
        rows.addTable(tr("Scenes"), {"scenes"}, nullptr, player().sceneName());
    return std::move(rows).take();
}

Readout AiWorkspace::readout() const {
    const QString diagramHint = m_connect->isChecked()
                                    ? tr("Drag from one state to another to connect them  ·  Esc: cancel")
                                    : tr("Click a transition to see why it is or is not taken  ·  Drag from a state's "
                                         "edge to connect  ·  Double-click: add a state  ·  , and . step a tick");
    const QString prompt = m_thinker.name().empty() ? tr("Give an actor this machine to see why it changes state.")
                                                    : tr("The reasons come once the scene has run.");
    return {explanation(), prompt, facts(), player().clock(), pane().hasUsualTool() ? diagramHint : pane().hint()};
}

bool AiWorkspace::putToolDown() {
    const bool wasConnecting = m_connect->isChecked();
    m_connect->setChecked(false);
    return StagedWorkspace::putToolDown() || wasConnecting;
}

void AiWorkspace::refresh() {
    player().refresh();
    // Selecting an actor selects its machine too, and the thinker is one of those that use the machine.
    Selection selection = open().selection();
    selection.push_back({"machines", scene().actors.findOrDefault(selectedActor(selection)).machine});
    if (m_machine.name().empty())
        for (const auto& [name, actor] : scene().actors)
            selection.push_back({"machines", actor.machine});
    m_machine.follow({"machines"}, document().machines.names(), selection);
    std::vector<std::string> users;
    for (const auto& [name, actor] : scene().actors)
        if (!actor.machine.empty() && actor.machine == m_machine.name())
            users.push_back(name);
    m_thinker.follow(actorsPath(), users, selection);

    const bool hasMachine = !m_machine.name().empty();
    const bool hasScene = !player().sceneName().empty();
    setEmpty(!hasMachine, inviting(tr("Nothing in this design thinks yet."), m_addGuard));
    m_noScene->setMessage(hasScene ? std::nullopt
                                   : std::optional{inviting(tr("A machine runs in a scene."), m_addGuard)});
    pane().widget()->setVisible(hasScene);
    m_diagram->setMachine(m_machine.name());
    m_diagramTitle->setText(
        (qt(m_machine.name()) + (users.empty() ? "" : " · " + qt(m_thinker.name()))).simplified().toUpper());
}

void AiWorkspace::draw() {
    drawStage();
    m_diagram->setLight(light());
}

void AiWorkspace::reset() {
    m_machine = m_thinker = {};
    StagedWorkspace::reset();
    m_diagram->fit();
}

void AiWorkspace::layOut() {
    auto* right = new QWidget;
    QVBoxLayout* either = column(right);
    either->addWidget(pane().widget());
    either->addWidget(m_noScene);
    auto* content = new QSplitter;
    content->setChildrenCollapsible(false);
    content->addWidget(titled(m_diagramTitle, m_diagram));
    content->addWidget(right);
    content->setSizes({4500, 5500});
    content->setFocusProxy(m_diagram);
    setContent(content);
}

void AiWorkspace::addDiagramCommands() {
    const auto addEdit = [this](const Command& command, Edit (*edit)(const Document&, const std::string&)) {
        return commandList().add(command, [this, label = command.name, edit] {
            if (!m_machine.name().empty())
                open().apply(label, edit(document(), m_machine.name()));
        });
    };
    m_addState = addEdit({tr("Add a state"), "state"}, [](const Document& before, const std::string& machine) {
        return withNewState(before, machine, std::nullopt);
    });
    m_connect =
        commandList().addToggle({tr("Connect"), "connect", {Qt::Key_C}, tr("Drag between states to add a transition.")},
                                false, [this](bool connecting) {
                                    m_diagram->setConnecting(connecting);
                                    redraw();
                                });
    QAction* tidy = addEdit(
        {tr("Tidy"), "tidy", {}, tr("Lay every state out automatically.")},
        [](const Document& before, const std::string& machine) { return Edit{withStatesTidied(before, machine)}; });
    toolBar()->addActions({m_addState, m_connect, tidy});
    commandList().addSeparator();
}

Added AiWorkspace::withGuard(Document edited) const {
    Path host = player().scenePath();
    if (player().sceneName().empty()) {
        Added stock = withStock(std::move(edited), "scenes");
        edited = std::move(stock.document);
        host = stock.things.front();
    }
    Added added = borrowed(std::move(edited), library(), {"scenes", prefabScene, "actors", "guard"}, host / "actors");
    Named<Actor>& actors = added.document.scenes.edit(host.name()).actors;
    Actor guard = actors.at(added.things.front().name());
    if (!m_machine.name().empty()) {
        guard.machine = m_machine.name();
        added.document.machines = document().machines; // Without the one that came with the guard.
    }
    while (std::ranges::any_of(actors | std::views::take(actors.size() - 1), [&](const auto& other) {
        return glm::distance(other.value.position, guard.position) < 1;
    }))
        guard.position.x += 1.5;
    actors.edit(added.things.front().name()) = guard;
    return added;
}

const Scene& AiWorkspace::scene() const {
    return document().scenes.findOrDefault(player().sceneName());
}

Path AiWorkspace::actorsPath() const {
    return player().scenePath() / "actors";
}

NameId AiWorkspace::thinkerId() const {
    const auto run = player().run();
    const bool thinks = run && !m_thinker.name().empty() &&
                        run->scene().actors.findOrDefault(m_thinker.name()).machine == m_machine.name();
    return thinks ? run->recording.idOf(m_thinker.name()) : NameId::None;
}

DiagramView::Light AiWorkspace::light() const {
    const NameId thinker = thinkerId();
    if (thinker == NameId::None)
        return {};
    const SceneRun& run = *player().run();
    const double time = player().time();
    const Event* change = run.recording.latest<StateEvent>(thinker, time);
    return {run.recording.name(run.recording.statusAt(thinker, time).value_or(ActorStatus{}).state),
            change ? transitionOf(run, *change->as<StateEvent>()) : Path{}, sensesAt(run.recording, thinker, time),
            run.document.characters.findOrDefault(run.actor(thinker).character).variables};
}

Explanation AiWorkspace::explanation() const {
    const NameId thinker = thinkerId();
    const auto* askedActor = std::get_if<std::string>(&player().question());
    const bool isAskedOtherwise = !askedActor && !std::holds_alternative<std::monostate>(player().question());
    if (thinker == NameId::None || isAskedOtherwise)
        return player().answer();
    const SceneRun& run = *player().run();
    const Path selected = open().selection().empty() ? Path{} : open().selection().front();
    if (nounFor(selected) == "transition")
        return explainTransition(run, thinker, selected, player().time());
    if (nounFor(selected) == "state")
        return explainOtherState(run, thinker, selected.name(), player().time());
    if (!askedActor || selected.key(0) == "machines")
        return explainState(run, thinker, player().time());
    const bool thinks = !run.scene().actors.findOrDefault(*askedActor).machine.empty();
    return thinks ? explainState(run, run.recording.idOf(*askedActor), player().time()) : player().answer();
}

std::vector<Fact> AiWorkspace::facts() const {
    const DiagramView::Light lit = light();
    const bool isInspected = open().selection().empty() || open().isSelected(actorsPath() / m_thinker.name());
    if (!lit.senses || !isInspected)
        return player().facts();
    const Senses& senses = *lit.senses;
    const Recording& recording = player().run()->recording;
    const NameId target = recording.latest<ThinkEvent>(thinkerId(), player().time())->as<ThinkEvent>()->target;
    const bool hasTarget = senses[Sense::HasTarget] != 0;
    return {
        {tr("state"), tr("%1, for %2 s").arg(qt(lit.state), QString::number(senses[Sense::Time], 'f', 2))},
        {tr("health"), tr("%1 of %2").arg(numberText(senses[Sense::Health], 1), numberText(senses[Sense::MaxHealth]))},
        {tr("target"), hasTarget
                           ? tr("%1, at %2 m").arg(qt(recording.name(target)), numberText(senses[Sense::Distance]))
                           : tr("none")},
        {tr("sees it"), !hasTarget                       ? tr("no")
                        : senses[Sense::SeesTarget] != 0 ? tr("yes")
                                                         : tr("not for %1 s").arg(numberText(senses[Sense::Unseen]))}};
}

} // namespace sightline
