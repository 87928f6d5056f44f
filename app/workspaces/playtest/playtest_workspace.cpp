#include "app/workspaces/playtest/playtest_workspace.h"

#include "app/workspaces/playtest/level_panel.h"
#include "app/workspaces/playtest/lineup_control.h"
#include "app/workspaces/scene/heat_control.h"
#include "core/analysis/explain/explain_playtest.h"
#include "core/analysis/playtest/matches.h"
#include "core/base/overloaded.h"
#include "core/edit/machine_edits.h"
#include "core/model/limits.h"
#include "core/model/sides.h"
#include "core/world/world.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"
#include "widgets/scene/layers/playtest_layer.h"
#include "widgets/scene/picking.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/timeline.h"

#include <QFileDialog>
#include <QLabel>
#include <QToolBar>

namespace sightline {
namespace {

enum Annotation : std::uint8_t { ContactLine, ExposedLines, LongLines, FindingNumbers };

} // namespace

PlaytestWorkspace::PlaytestWorkspace(OpenDocument& document, ScenePlayback& player)
    : SceneViewWorkspace(document, tr("Playtest"), player, {.blastMap = false, .paths = false, .routes = false}),
      m_timings(document, &Timings::of, [this] { redraw(); }), m_runner(document),
      m_traced(document, &Playtest::of, [this] { redraw(); }), m_panel(new LevelPanel),
      m_seeds(new NumberBox{tr("Seeds to play"), 1, tr("seeds")}), m_status(plainLabel({}, "dim")) {
    setContent(pane().widget());
    addCommands();
    connectPanels();
}

PlaytestWorkspace::~PlaytestWorkspace() = default;

void PlaytestWorkspace::openTraces(const QStringList& files) {
    m_traces.clear();
    for (const QString& file : files)
        m_traces.emplace_back(file.toStdU16String());
    m_traced.clear();
    m_showTraces->setVisible(true);
    m_showTraces->setChecked(true);
    update();
}

QWidget* PlaytestWorkspace::sidePanel() const {
    return m_panel;
}

PanelContents PlaytestWorkspace::contents() const {
    PanelContents contents{player().answer(),
                           tr("Click a finding, a timing, a score or a spot on the level to see why."),
                           player().facts(), player().clock(), hintOr(pane().hint())};
    const Explanation own = std::visit(
        Overloaded{[](std::monostate) { return Explanation{}; },
                   [&](const Finding& finding) { return explainFinding(*shown(), finding); },
                   [&](SpawnPair) {
                       return contactInView() ? explainContact(*m_timings.now(), *contactInView()) : Explanation{};
                   },
                   [&](const Spot&) { return explainDeaths(*shown(), deathsInFocus()); },
                   [&](const std::string& name) { return explainScore(*shown(), name); }},
        shown() ? m_focus : Focus{});
    if (m_lineups->isInHand())
        contents.whyPrompt = m_lineups->hasTarget() ? tr("Click a coloured square, or a row, to see its throw.")
                                                    : tr("Click where the grenade should go off.");
    if (m_lineups->isInHand() || !own.title.empty())
        contents.why = m_lineups->isInHand() ? m_lineups->explanation() : own;
    return contents;
}

std::vector<Page> PlaytestWorkspace::pages() const {
    std::vector<Page> all = m_scores.pages();
    all.push_back({tr("Line-ups"), m_lineups->page()});
    std::ranges::move(player().pages(), std::back_inserter(all));
    return all;
}

std::vector<Check> PlaytestWorkspace::results() const {
    constexpr std::size_t mostSides = 6;
    const std::string& name = player().sceneName();
    const Scene& scene = document().scenes.findOrDefault(name);
    std::vector<Check> all;
    const auto addOfSide = [&](Measure measure, const std::string& side) {
        all.push_back({.measure = measure, .scene = name, .of = side, .runs = m_runner.seeds()});
    };
    if (const auto* side = std::get_if<std::string>(&m_focus); side && !showsTraces()) {
        if (std::ranges::count(sidesOf(playersOf(scene)), *side) > 0)
            addOfSide(Measure::Wins, *side);
        addOfSide(Measure::Kills, *side);
        addOfSide(Measure::Deaths, *side);
        return all;
    }
    if (const Contact* contact = std::holds_alternative<SpawnPair>(m_focus) ? contactInView() : nullptr)
        all.push_back({.measure = Measure::FirstContact,
                       .scene = name,
                       .of = m_timings.now()->spawns[contact->spawns[0]].name,
                       .target = m_timings.now()->spawns[contact->spawns[1]].name});
    if (!rivalsAmong(spawnsOf(scene)).empty())
        for (const Measure measure : {Measure::FirstContact, Measure::ExposedSpawns})
            all.push_back({.measure = measure, .scene = name});
    all.push_back({.measure = Measure::LongestSightline, .scene = name});
    const std::vector<std::string> sides = scene.match ? sidesOf(playersOf(scene)) : std::vector<std::string>{};
    for (const std::string& side : sides | std::views::take(mostSides))
        addOfSide(Measure::Wins, side);
    return all;
}

void PlaytestWorkspace::refresh() {
    const std::string before = m_timings.now() ? m_timings.now()->setup.scene : player().sceneName();
    player().refresh();
    const std::string& scene = player().sceneName();
    setEmpty(scene.empty(),
             inviting(tr("A playtest needs a level. Add a scene, or import one with Ctrl+I."), m_addScene));
    if (scene != before) {
        m_timings.clear();
        m_focus = {};
    }
    if (std::exchange(m_isResting, false))
        emit pageWanted(std::holds_alternative<Spot>(m_focus) ? m_scores.deathsPage() : pages().front().widget);
    m_design = withoutDebugging(document());
    m_design.checks = {};
    m_world = World::reusing(m_world, m_design.scenes.findOrDefault(scene).objects, m_design.meshes);
    m_runner.follow(m_design, scene, m_world);
    if (scene.empty())
        return;
    m_timings.request({m_design, scene, {}, m_world});
    if (!m_traces.empty() && !open().isDragging())
        m_traced.request({m_design, scene, {}, m_traces, m_world, true});
}

void PlaytestWorkspace::draw() {
    const std::shared_ptr<const Playtest> playtest = shown();
    const bool isStale = !showsTraces() && m_runner.isStale();
    static const auto nothing = std::make_shared<const Tally>();
    chooseFirstMap();
    m_heat->setTally(playtest ? playtest->tally : nothing);
    const auto map = m_heat->map();
    m_heat->bar()->setVisible(m_heat->kind() && !m_lineups->isInHand());
    pane().setHeatMap(m_lineups->isInHand() ? nullptr : map);
    DrawList drawn = m_lineups->isInHand() ? DrawList{} : annotations();
    m_lineups->draw(drawn, m_design, m_world);
    pane().setAnnotations(std::move(drawn));
    pane().setShowsRun(!m_lineups->isInHand());
    drawFrame();

    m_panel->showFindings(playtest, isStale);
    m_panel->showTimings(m_timings.now(), m_timings.before());
    if (m_traces.empty())
        m_scores.show({playtest, m_runner.before() == playtest ? nullptr : m_runner.before(), tr("before"), isStale});
    else
        m_scores.show({playtest, showsTraces() ? m_runner.now() : m_traced.now(),
                       showsTraces() ? tr("bots") : tr("traces"), isStale});
    m_scores.showDeaths(deathsInFocus());
    m_scores.markSeed(player().seed().value_or(document().scenes.findOrDefault(player().sceneName()).seed));
    showStatus();
}

void PlaytestWorkspace::reset() {
    SceneViewWorkspace::reset();
    m_heat->turnOff();
    m_offeredMap.reset();
    m_focus = {};
    m_traces.clear();
    m_showTraces->setChecked(false);
    m_showTraces->setVisible(false);
}

void PlaytestWorkspace::rest() {
    m_isResting = true;
    m_runner.rest();
}

void PlaytestWorkspace::addCommands() {
    QAction* inspector =
        pane().addTool({tr("Inspect"),
                        "select",
                        {Qt::Key_I},
                        tr("Click a spot to list the deaths there, or a bot to watch it  ·  W: move things")},
                       {.staysInHand = true, .sketch = [this](const SceneFrame& frame, const ScenePointer& down) {
                            inspect(frame, down);
                            return PreviewDrag{};
                        }});
    const QList<QAction*> gizmos = pane().addGizmos();
    pane().addScriptTools();
    m_lineups = std::make_unique<LineupControl>(open(), player(), pane());
    addGroup(*toolBar(), QList{inspector, gizmos[0]} + asIcons(gizmos.mid(1, 2)) + QList{m_lineups->tool()});
    addMatchCommands();

    m_heat = std::make_unique<HeatControl>(open(), player(), commandList());
    QAction* layers = commandList().addMenu({tr("Lines"), "line"}, [this] {
        const std::array names{tr("Show the first contact"), tr("Show exposed spawns"), tr("Show long sightlines"),
                               tr("Number the findings")};
        for (std::size_t layer = 0; layer < names.size(); ++layer)
            m_layers.at(layer) = commandList().addToggle({names.at(layer)}, true, [this](bool) { redraw(); });
    });
    addGroup(*toolBar(), QList{m_heat->menu()} + asIcons({layers, addPlayCommand()}));
    pane().addFloating(m_heat->bar(), Qt::AlignHCenter);
    pane().addFloating(m_lineups->bar(), Qt::AlignHCenter);
    addViewingCommands();
    m_addScene = addStockCreator(tr("Add a scene"), "scenes");
}

void PlaytestWorkspace::addMatchCommands() {
    commandList().addSeparator();
    m_addMatch = commandList().add({tr("Add a match"), "add", {}, tr("Have six stock bots play this level.")}, [this] {
        constexpr int usualBots = 6;
        const std::string& scene = player().sceneName();
        if (scene.empty() || document().scenes.at(scene).match)
            return;
        const Scene before = document().scenes.at(scene);
        const bool needsBots = !spawnsOf(before).empty() || sidesOf(before.actors).size() < 2;
        // A few seconds suit a script, but no match.
        Document edited = document();
        edited.scenes.edit(scene).duration = std::max(before.duration, Scene{}.duration);
        open().apply(m_addMatch->text(),
                     {withMatch(std::move(edited), scene, needsBots ? usualBots : 0), Selection{player().scenePath()}});
        if (const std::size_t gone = before.actors.size() - document().scenes.at(scene).actors.size(); gone > 0)
            emit open().informed(tr("The level's %1 had no machine, and made way for the bots. Undo brings them back.")
                                     .arg(qt(counted(gone, "actor"))));
    });
    m_stop = commandList().add({tr("Stop"), "pause", {}, tr("Stop playing matches, or go on.")},
                               [this] { m_runner.setStopped(!m_runner.isStopped()); });
    QAction* openTraces = commandList().add(
        {tr("Traces…"), "open", {}, tr("Take the maps and the scores from your game's traces.")}, [this] {
            const QStringList files =
                QFileDialog::getOpenFileNames(view(), tr("Open traces"), QFileInfo{open().folder()}.filePath(),
                                              tr("Traces (*.jsonl);;All files (*)"));
            if (!files.empty())
                this->openTraces(files);
        });
    m_showTraces = commandList().addToggle(
        {tr("Show traces"), "compare", {}, tr("Show what the traces tell, in place of what the bots did.")}, false,
        [this](bool) { setFocus({}); });
    m_showTraces->setVisible(false);
    m_seeds->setFixedWidth(96);
    addGroup(*toolBar(), {m_addMatch});
    m_status->setAccessibleName(tr("Matches played"));
    m_status->setContentsMargins(6, 0, 6, 0);
    m_matchTools = {toolBar()->addWidget(m_seeds), m_stop};
    toolBar()->addAction(m_stop);
    toolBar()->addWidget(m_status);
    toolBar()->addActions({openTraces, m_showTraces});
    connect(m_seeds, &NumberBox::misread, &open(), &OpenDocument::refuse);
    connect(m_seeds, &NumberBox::entered, this, [this](int /*part*/, double number) {
        m_runner.setSeeds(static_cast<int>(std::clamp<double>(number, 1, limits::runs)));
    });
}

void PlaytestWorkspace::connectPanels() {
    connect(&m_runner, &MatchRunner::changed, this, &PlaytestWorkspace::redraw);
    connect(m_heat.get(), &HeatControl::changed, this, &PlaytestWorkspace::redraw);
    connect(m_lineups.get(), &LineupControl::changed, this, &PlaytestWorkspace::redraw);
    connect(m_lineups->tool(), &QAction::triggered, this, [this] { emit pageWanted(m_lineups->page()); });
    connect(&open(), &OpenDocument::chosen, this, [this] { m_focus = {}; });
    connect(&player().timeline(), &Timeline::eventChosen, this, [this] { setFocus({}); });

    connect(m_panel, &LevelPanel::findingChosen, this, &PlaytestWorkspace::showFinding);
    connect(m_panel, &LevelPanel::contactChosen, this, [this](const Contact& contact) { setFocus(contact.spawns); });
    connect(m_panel, &LevelPanel::wayChosen, this, [this](const std::string& from, const std::string& to) {
        m_focus = {};
        player().ask(RouteKey{from + " to " + to, SceneRoute{.from = from, .to = to}});
    });
    connect(&m_scores, &ScorePages::sideChosen, this, [this](const std::string& side) { setFocus(side); });
    connect(&m_scores, &ScorePages::weaponChosen, this,
            [this](const std::string& weapon) { m_heat->show(HeatKind::Kills, weapon); });
    connect(&m_scores, &ScorePages::pickupChosen, this,
            [this](const std::string& pickup) { open().select({player().scenePath() / "pickups" / pickup}); });
    connect(&m_scores, &ScorePages::seedChosen, this, [this](std::int64_t seed) { showMoment(seed, 0, {}); });
    connect(&m_scores, &ScorePages::deathChosen, this, [this](const Tally::Death& death) {
        const Focus spot = m_focus;
        showMoment(death.moment.seed, death.moment.time, death.killer.empty() ? death.victim : death.killer,
                   death.victim);
        if (!showsTraces())
            emit killerWanted();
        m_focus = spot; // The list is there to come back to.
    });
}

void PlaytestWorkspace::inspect(const SceneFrame& frame, const ScenePointer& down) {
    if (const auto thing = down.thingIn(frame); thing && isIn(thing->thing, ThingKind::Actor)) {
        open().select({thing->thing});
        return player().ask(thing->thing.name());
    }
    if (const auto surface = pickSurface(frame, down.ray)) {
        setFocus(Spot{surface->point});
        emit pageWanted(m_scores.deathsPage());
    }
}

void PlaytestWorkspace::setFocus(Focus focus) {
    m_focus = std::move(focus);
    redraw();
}

void PlaytestWorkspace::showFinding(const Finding& finding) {
    if (!showsTraces() && shown()->scores.runs > 0)
        showMoment(finding.seed, finding.time, finding.player);
    pane().zoomTo({&finding.place, 1});
    setFocus(finding);
}

void PlaytestWorkspace::showMoment(std::int64_t seed, double time, const std::string& watched,
                                   const std::string& victim) {
    if (showsTraces())
        emit traceWanted(
            QString::fromStdU16String(shown()->setup.traces.at(static_cast<std::size_t>(seed - 1)).u16string()), time);
    else
        player().showMoment(seed, time, watched, victim);
}

void PlaytestWorkspace::showStatus() {
    const bool hasMatch = document().scenes.findOrDefault(player().sceneName()).match.has_value();
    m_addMatch->setVisible(!hasMatch);
    for (QAction* tool : std::as_const(m_matchTools))
        tool->setVisible(hasMatch);
    m_stop->setText(m_runner.isStopped() ? tr("Go on") : tr("Stop"));
    m_stop->setIcon(themedIcon(m_runner.isStopped() ? "play" : "pause"));
    m_stop->setEnabled(m_runner.isStopped() || m_runner.hasMoreToPlay());
    m_seeds->setNumber(m_runner.seeds());

    const int played = shown() ? shown()->scores.runs : 0;
    const bool isStale = hasMatch && !showsTraces() && m_runner.isStale();
    QString text = hasMatch ? tr("%1 of %2 played").arg(played).arg(m_runner.seeds()) : QString{};
    if (showsTraces())
        text = shown() ? qt(counted(static_cast<std::size_t>(played), "trace")) : tr("Reading…");
    m_status->setMinimumWidth(
        hasMatch ? m_status->fontMetrics().horizontalAdvance(tr("%1 of %1 played").arg(m_runner.seeds())) + 16 : 0);
    m_status->setText(isStale ? tr("These are stale") : text);
    setRole(m_status, isStale ? "warning" : "dim");
}

/// It shows who is first, and the deaths once there are any, unless the designer has chosen a map.
void PlaytestWorkspace::chooseFirstMap() {
    const bool hasDeaths = shown() && !shown()->tally->deaths.empty();
    const HeatKind wanted = hasDeaths ? HeatKind::Deaths : HeatKind::Arrival;
    if (m_heat->kind() == m_offeredMap && m_offeredMap != wanted && m_offeredMap != HeatKind::Deaths &&
        (hasDeaths || !spawnsOf(document().scenes.findOrDefault(player().sceneName())).empty())) {
        const QSignalBlocker quiet{*m_heat};
        m_heat->show(*(m_offeredMap = wanted));
    }
}

bool PlaytestWorkspace::showsTraces() const {
    return m_showTraces->isChecked() && !m_traces.empty();
}

std::vector<Tally::Death> PlaytestWorkspace::deathsInFocus() const {
    constexpr double reach = 1.5;
    std::vector<Tally::Death> deaths;
    const Spot* spot = std::get_if<Spot>(&m_focus);
    if (!spot || !shown())
        return deaths;
    const Tally& tally = *shown()->tally;
    const bool isOfKillers = m_heat->kind() == HeatKind::Kills;
    const std::string side = m_heat->kind() == HeatKind::Arrival ? "" : m_heat->side();
    const std::string weapon = m_heat->weapon();
    std::ranges::copy_if(tally.deaths, std::back_inserter(deaths), [&](const Tally::Death& death) {
        const std::string& who = isOfKillers ? death.killer : death.victim;
        return glm::distance(isOfKillers ? death.from : death.moment.place, spot->place) <= reach && !who.empty() &&
               (side.empty() || tally.sides.at(who) == side) && (weapon.empty() || death.weapon == weapon);
    });
    return deaths;
}

const Contact* PlaytestWorkspace::contactInView() const {
    const auto* pair = std::get_if<SpawnPair>(&m_focus);
    const Contact* best = nullptr;
    for (const Contact& contact : m_timings.now() ? std::span{m_timings.now()->contacts} : std::span<const Contact>{})
        if ((pair ? contact.spawns == *pair : contact.seconds > 0) &&
            contact.seconds < (best ? best->seconds : infinity))
            best = &contact;
    return best;
}

DrawList PlaytestWorkspace::annotations() const {
    DrawList list;
    const auto isOn = [&](Annotation layer) { return m_layers.at(layer)->isChecked(); };
    if (const auto& timings = m_timings.now()) {
        if (const Contact* contact = contactInView(); contact && isOn(ContactLine))
            addContact(list, *timings, *contact);
        if (isOn(ExposedLines))
            addExposedSpawns(list, *timings);
        if (isOn(LongLines))
            addSightlines(list, *timings);
    }
    if (shown() && isOn(FindingNumbers))
        addFindings(list, shown()->findings);
    addDeaths(list, deathsInFocus());
    if (const Spot* spot = std::get_if<Spot>(&m_focus))
        list.addPolyline(levelRing(spot->place + worldUp * 0.06, 1.5), {theme().selection, 2, false, 0.5F});
    return list;
}

} // namespace sightline
