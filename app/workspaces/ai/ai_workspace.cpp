#include "app/workspaces/ai/ai_workspace.h"

#include "app/document/library.h"
#include "core/analysis/explain/explain_machine.h"
#include "core/analysis/machines/sense_history.h"
#include "core/edit/machine_edits.h"
#include "core/edit/thing_edits.h"
#include "core/model/schema/access.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/diagram/diagram_tools.h"
#include "widgets/diagram/state_placing.h"
#include "widgets/diagram/variable_strip.h"
#include "widgets/scene/scene_view.h"

#include <QCursor>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>

#include <ranges>

namespace sightline {

AiWorkspace::AiWorkspace(OpenDocument& document, ScenePlayback& player)
    : SceneViewWorkspace(document, tr("AI"), player, {.viewCones = true}), m_sink(document, [this] { update(); }),
      m_debugger(document, player),
      m_placed(
          document,
          [](const NamedEntry<Machine>& machine, const NamedEntry<Machine>* /*earlier*/, const JobContext& job) {
              return NamedEntry<Machine>{machine.name, withStatesPlaced(machine.value, job)};
          },
          [this] { showMachine(); }),
      m_diagram(new DiagramView{m_sink}), m_variables(new VariableStrip), m_diagramTitle(yieldingLabel({}, "heading")),
      m_noScene(new Notice{Notice::Look::Centered}), m_stockNotice(new Notice{Notice::Look::Bar}) {
    layOut();
    addDiagramCommands();
    addGroup(*toolBar(), m_debugger.addCommands(commandList()));
    addThingCommands();
    QList<QAction*> sceneTools = pane().addGizmos().first(2);
    sceneTools << pane().addScriptTools().front();
    pane().patrolTool()->setPriority(QAction::NormalPriority); // Here there is room for its name.
    addGroup(*toolBar(), asIcons(sceneTools) << pane().patrolTool() << addPlayCommand());
    addViewingCommands();
    connect(toolBar()->actions().back(), &QAction::triggered, m_diagram, &Canvas::fit);
    connect(&m_debugger, &MachineDebugger::pageWanted, this, &Workspace::pageWanted);
    connect(&m_debugger, &MachineDebugger::changed, this, [this] { m_diagram->setUnused(m_debugger.unused()); });
    connect(m_variables, &VariableStrip::chosen, this, [this](const std::string& variable) {
        m_debugger.chooseVariable(variable);
        redraw();
    });
    connect(m_variables, &VariableStrip::plotWanted, &m_debugger, &MachineDebugger::plotVariable);
    commandList().addSeparator();
    addCreators();
}

void AiWorkspace::addCreators() {
    auto* kinds = new QMenu{m_diagram};
    kinds->addAction(addCreator(tr("Add an empty machine"), [](Document edited) -> AddedThings {
        const std::string name = freeName(edited, {"machines"}, "machine");
        edited.machines.edit(name).states.edit("idle");
        return {std::move(edited), {{"machines", name}}};
    }));
    for (const std::string& name : library().machines.names())
        kinds->addAction(addCreator(tr("Add the %1 machine").arg(qt(name)), [name](const Document& before) {
            return borrowed(before, library(), {"machines", name}, {"machines"});
        }));
    m_addMachine = commandList().add({tr("Add a machine"), "add"}, [kinds] { kinds->popup(QCursor::pos()); });
    m_addGuard = addCreator(tr("Add a guard"), [this](const Document& before) {
        return withThinker(before, "guard", m_sink.showsStock() ? "" : m_machine.name());
    });
    for (const char* stock : {"stealth guard", "squad soldier"})
        addCreator(tr("Add a %1").arg(stock),
                   [this, stock](const Document& before) { return withThinker(before, stock, {}); });
    m_adopt = commandList().add({tr("Copy the stock bot into the design")},
                                [this] { open().apply(m_adopt->text(), m_sink.withStockMachine()); });
    m_addVariable = commandList().add({tr("Add a variable"), "add"}, [this] {
        if (m_machine.name().empty() || m_sink.showsStock())
            return;
        const Path table{"machines", m_machine.name(), "variables"};
        const Path added = table / freeName(document(), table, "variable");
        open().apply(m_addVariable->text(), {withEntry(document(), added), Selection{added}});
        emit renameWanted();
    });
}

bool AiWorkspace::shows(const Path& thing) const {
    return isIn(thing, ThingKind::Machine) ||
           (isIn(thing, ThingKind::Scene) && (thing.size() == 2 || isIn(thing, ThingKind::Actor)));
}

Selection AiWorkspace::subjects() const {
    return {actorsPath() / m_thinker.name(), {"machines", m_machine.name()}, player().scenePath()};
}

std::vector<OutlineRow> AiWorkspace::outline() const {
    OutlineRows rows{document()};
    rows.addTable(tr("Machines"), {"machines"}, m_addMachine, m_machine.name());
    const bool isOwn = !m_machine.name().empty() && !m_sink.showsStock();
    if (isOwn) {
        rows.addHeading(tr("States"), m_addState);
        const StateChart chart{document().machines.at(m_machine.name()), {"machines", m_machine.name()}};
        for (const StateChart::Node& node : chart.states())
            if (std::ranges::none_of(std::span{node.chain}.first(node.depth()),
                                     [&](std::size_t outer) { return chart[outer].state.folded; }))
                rows.addThing(node.path).depth = static_cast<int>(node.depth());
        rows.addTable(tr("Variables"), chart.path() / "variables", m_addVariable);
    }
    for (const bool thinks : {true, false}) {
        // A match's bots are no things of the design, so an empty heading would say that nobody thinks.
        if ((thinks && !scene().match) ||
            std::ranges::any_of(scene().actors, [&](const auto& each) { return each.value.machine.empty() != thinks; }))
            rows.addHeading(thinks ? tr("Thinkers") : tr("Other actors"), thinks ? m_addGuard : nullptr);
        for (const auto& [name, actor] : scene().actors)
            if (actor.machine.empty() != thinks)
                rows.addThing(actorsPath() / name).isCurrent = name == m_thinker.name();
    }
    if (isOwn)
        m_debugger.addOutlineRows(rows);
    if (!document().scenes.empty())
        rows.addTable(tr("Scenes"), {"scenes"}, nullptr, player().sceneName());
    return std::move(rows).take();
}

PanelContents AiWorkspace::contents() const {
    const QString diagramHint =
        m_connect->isChecked() ? tr("Drag from one state to another to connect them  ·  Esc: cancel")
                               : tr("Click a transition: why, or why not  ·  Drag from a state's edge: connect  ·  "
                                    "Drop a state on another: nest it  ·  "
                                    "Double-click: edit, or add a state  ·  F9: breakpoint  ·  F10: next transition");
    const QString prompt = m_thinker.name().empty() ? tr("Give an actor this machine to see why it changes state.")
                                                    : tr("The reasons come once the scene has run.");
    return {explanation(), prompt, facts(), player().clock(),
            hintOr(pane().hasUsualTool() && !pane().widget()->hasFocus() ? diagramHint : pane().hint())};
}

std::vector<Page> AiWorkspace::pages() const {
    std::vector<Page> all = SceneViewWorkspace::pages();
    const std::vector<Page> own = m_debugger.pages();
    all.insert(all.end() - 1, own.begin(), own.end());
    return all;
}

bool AiWorkspace::putToolDown() {
    const bool wasConnecting = m_connect->isChecked();
    m_connect->setChecked(false);
    return SceneViewWorkspace::putToolDown() || wasConnecting;
}

void AiWorkspace::refresh() {
    player().refresh();
    m_followsLive = player().isLive();
    // Selecting an actor selects its machine too, and the thinker is one of those that use the machine.
    m_sink.follow(player().sceneName());
    m_followedActor = selectedActor(player().selection());
    const Named<Actor> cast =
        withBots(document(), player().sceneName()).scenes.findOrDefault(player().sceneName()).actors;
    Selection selection = open().selection();
    if (!m_followedActor.empty() && !open().isSelected(actorsPath() / m_followedActor))
        selection.push_back(actorsPath() / m_followedActor);
    selection.push_back({"machines", cast.findOrDefault(m_followedActor).machine});
    if (m_machine.name().empty())
        for (const auto& [name, actor] : cast)
            selection.push_back({"machines", actor.machine});
    m_machine.follow({"machines"}, m_sink.withStockMachine().machines.names(), selection);
    m_sink.setShown(m_machine.name());
    m_stockNotice->setMessage(
        m_sink.showsStock()
            ? std::optional{Message{tr("The stock bot"), tr("Copy it into the design"), [this] { m_adopt->trigger(); }}}
            : std::nullopt);
    // One who is being played does not think, so the diagram follows another.
    std::vector<std::string> users;
    for (const auto& [name, actor] : m_followsLive ? player().run()->scene().actors : cast)
        if (!actor.machine.empty() && actor.machine == m_machine.name())
            users.push_back(name);
    m_thinker.follow(actorsPath(), users, selection);

    const bool hasMachine = !m_machine.name().empty();
    const bool hasScene = !player().sceneName().empty();
    setEmpty(!hasMachine, inviting(tr("Nothing in this design thinks yet."), m_addGuard));
    m_noScene->setMessage(hasScene ? std::nullopt
                                   : std::optional{inviting(tr("A machine runs in a scene."), m_addGuard)});
    pane().widget()->setVisible(hasScene);
    pane().setThinker(m_thinker.name());
    showMachine();
    for (QAction* command : std::as_const(m_reorderings))
        command->setEnabled(kindOf(selectedThing()) == ThingKind::Transition);
    m_diagramTitle->setText(
        (qt(m_machine.name()) + (users.empty() ? "" : " · " + qt(m_thinker.name()))).simplified().toUpper());
}

void AiWorkspace::showMachine() {
    const Machine& machine = m_sink.document().machines.findOrDefault(m_machine.name());
    m_placed.request({m_machine.name(), machine});
    const auto& placed = m_placed.now();
    m_diagram->setMachine(m_machine.name(), placed && placed->name == m_machine.name() ? &placed->value : nullptr);
}

void AiWorkspace::showThinker() {
    const auto view = thinkerView();
    if (!view) {
        m_diagram->setLight({});
        return m_variables->setChips({}, {});
    }
    const StateChart::Node& state = view->chart[view->innermost];
    m_diagram->setLight({state.name, state.path,
                         view->lastChange ? transitionOf(view->run, *view->lastChange->as<StateEvent>()) : Path{},
                         liveGuardsOf(*view)});
    const VariableHistory history{view->run, view->actor, view->chart};
    std::vector<VariableStrip::Chip> chips;
    for (const auto& [name, value] : view->variables) {
        const Event* change = history.lastChange(chips.size(), view->time);
        chips.push_back({name, value, change ? view->time - change->time : infinity, m_debugger.breaksOn(name)});
    }
    m_variables->setChips(std::move(chips), askedVariable());
}

void AiWorkspace::draw() {
    if (m_followsLive != player().isLive() || m_followedActor != selectedActor(player().selection()))
        return update();
    drawFrame();
    showThinker();
    // Coverage takes the whole run to work out, and a breakpoint could not stop a player.
    if (!player().isLive())
        m_debugger.follow(m_machine.name(), m_thinker.name());
}

void AiWorkspace::reset() {
    m_machine = m_thinker = {};
    SceneViewWorkspace::reset();
    m_diagram->fit();
}

void AiWorkspace::layOut() {
    auto* right = new QWidget;
    QVBoxLayout* either = column(right);
    either->addWidget(pane().widget());
    either->addWidget(m_noScene);
    auto* content = new QSplitter;
    content->setChildrenCollapsible(false);
    auto* left = new QWidget;
    column(left, {}, 0, {m_stockNotice, {m_diagram, 1}, m_variables});
    content->addWidget(titled(m_diagramTitle, left));
    content->addWidget(right);
    content->setSizes({4500, 5500});
    content->setFocusProxy(m_diagram);
    setContent(content);
}

void AiWorkspace::addDiagramCommands() {
    m_addState = commandList().add({tr("Add a state"), "state"}, [this] {
        if (!m_machine.name().empty())
            m_diagram->addState({"machines", m_machine.name()});
    });
    m_connect =
        commandList().addToggle({tr("Connect"), "connect", {Qt::Key_C}, tr("Drag between states to add a transition.")},
                                false, [this](bool connecting) {
                                    m_diagram->setConnecting(connecting);
                                    redraw();
                                });
    QAction* tidy = commandList().add({tr("Tidy"), "tidy", {}, tr("Lay every state out automatically.")}, [this] {
        if (!m_machine.name().empty())
            open().apply(tr("Tidy"), withStatesTidied(m_sink.document(), m_machine.name()));
        m_diagram->fit();
    });
    toolBar()->addActions({m_addState, m_connect, tidy});
    commandList().addSeparator();
}

void AiWorkspace::addThingCommands() {
    QAction* edit = commandList().add({tr("Edit the guard or name"), {}, {}, tr("Type it in the diagram.")},
                                      [this] { m_diagram->edit(selectedThing()); });
    QAction* addInside = commandList().add({tr("Add a state inside this one")}, [this] {
        if (kindOf(selectedThing()) == ThingKind::State)
            m_diagram->addState(selectedThing());
        else
            open().refuse(tr("First select the state that is to hold it."));
    });
    QAction* fold = commandList().add({tr("Fold or unfold this state"), {}, {Qt::Key_Minus}},
                                      [this] { m_diagram->toggleFold(selectedThing()); });
    const auto addMove = [this](const CommandSpec& command, int places) {
        m_reorderings << commandList().add(command, [this, name = command.name, places] {
            auto [edited, things] = withTransitionMoved(m_sink.document(), selectedThing(), places);
            open().apply(name, {std::move(edited), std::move(things)});
        });
    };
    addMove({tr("Try this transition earlier"), {}, {Qt::ALT | Qt::Key_Up}}, -1);
    addMove({tr("Try this transition later"), {}, {Qt::ALT | Qt::Key_Down}}, 1);
    commandList().addSeparator();
    m_diagram->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_diagram->addActions(QList{edit, addInside, fold, m_debugger.breakpointCommand()} + m_reorderings);
}

Path AiWorkspace::selectedThing() const {
    const Path thing = m_sink.selection().empty() ? Path{} : m_sink.selection().front();
    return kindOf(thing) == ThingKind::Breakpoint ? thing.parent() : thing;
}

AddedThings AiWorkspace::withThinker(Document edited, const std::string& stock, const std::string& machine) const {
    Path host = player().scenePath();
    if (player().sceneName().empty()) {
        AddedThings scene = withStock(std::move(edited), "scenes");
        edited = std::move(scene.document);
        host = scene.things.front();
    }
    AddedThings added =
        borrowed(std::move(edited), library(), {"scenes", stockScene, "actors", stock}, host / "actors");
    Named<Actor>& actors = added.document.scenes.edit(host.name()).actors;
    Actor guard = actors.at(added.things.front().name());
    if (!machine.empty()) {
        guard.machine = machine;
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

NameId AiWorkspace::thinkerIn(const SceneRun* run) const {
    const bool thinks = run && !m_thinker.name().empty() &&
                        run->scene().actors.findOrDefault(m_thinker.name()).machine == m_machine.name();
    return thinks ? run->recording.idOf(m_thinker.name()) : NameId::None;
}

std::optional<ThinkerView> AiWorkspace::thinkerView() const {
    const NameId thinker = thinkerIn(player().run().get());
    return thinker == NameId::None
               ? std::nullopt
               : ThinkerView::at(*player().run(), thinker, player().time(), ThinkerView::Phase::Decided);
}

std::string AiWorkspace::askedVariable() const {
    if (selectedThing().empty())
        return m_debugger.chosenVariable();
    return kindOf(selectedThing()) == ThingKind::Variable ? selectedThing().name() : "";
}

Explanation AiWorkspace::explanation() const {
    const NameId thinker = thinkerIn(player().run().get());
    const auto* askedActor = std::get_if<std::string>(&player().question());
    const bool isAskedOtherwise = !askedActor && !std::holds_alternative<std::monostate>(player().question());
    // Selecting drops such a question, so it is newer than the selection.
    if (thinker == NameId::None || isAskedOtherwise)
        return player().answer();
    const SceneRun& run = *player().run();
    const Path selected = selectedThing();
    if (!askedVariable().empty())
        return explainVariable(run, thinker, askedVariable(), player().time());
    if (kindOf(selected) == ThingKind::Watch)
        return explainWatch(run, thinker, selected, labelOf(document(), selected), player().time());
    if (kindOf(selected) == ThingKind::Transition)
        return explainTransition(run, thinker, selected, player().time());
    if (kindOf(selected) == ThingKind::State)
        return explainOtherState(run, thinker, selected.name(), player().time());
    if (!askedActor || isIn(selected, ThingKind::Machine) || selected == actorsPath() / m_thinker.name())
        return explainState(run, thinker, player().time());
    const bool thinks = !run.scene().actors.findOrDefault(*askedActor).machine.empty();
    return thinks ? explainState(run, run.recording.idOf(*askedActor), player().time()) : player().answer();
}

std::vector<InfoRow> AiWorkspace::facts() const {
    const auto view = thinkerView();
    const bool isInspected = open().selection().empty() || open().isSelected(actorsPath() / m_thinker.name());
    if (!view || !isInspected)
        return player().facts();
    const Senses& senses = view->senses;
    const Recording& recording = player().run()->recording;
    const NameId target =
        recording.latest<ThinkEvent>(thinkerIn(player().run().get()), player().time())->as<ThinkEvent>()->target;
    const bool hasTarget = senses[Sense::HasTarget] != 0;
    std::vector<InfoRow> facts{
        {tr("state"), tr("%1, for %2 s")
                          .arg(qt(view->chart.chainText(view->chart[view->innermost])),
                               QString::number(senses[Sense::Time], 'f', 2))},
        {tr("health"), tr("%1 of %2").arg(numberText(senses[Sense::Health], 1), numberText(senses[Sense::MaxHealth]))},
        {tr("target"), hasTarget
                           ? tr("%1, at %2 m").arg(qt(recording.name(target)), numberText(senses[Sense::Distance]))
                           : tr("none")},
        {tr("sees it"), !hasTarget                       ? tr("no")
                        : senses[Sense::SeesTarget] != 0 ? tr("yes")
                        : senses[Sense::Unseen] < 0.005  ? tr("no")
                                                         : tr("not for %1 s").arg(numberText(senses[Sense::Unseen]))}};
    if (!scene().actors.find(m_thinker.name())) // For a bot, the inspector's title is the scene's.
        facts.insert(facts.begin(), {tr("watching"), qt(m_thinker.name())});
    return facts;
}

} // namespace sightline
