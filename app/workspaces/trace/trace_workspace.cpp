#include "app/workspaces/trace/trace_workspace.h"

#include "core/analysis/diff/damage_comparison.h"
#include "core/analysis/replay/resimulate.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"

#include <QToolBar>
#include <QToolButton>

namespace sightline {

TraceWorkspace::TraceWorkspace(OpenDocument& document)
    : Workspace(document, tr("Trace")), m_follower(document.workload()), m_player(document),
      m_pane(document, m_player, commandList(), {}), m_warnings(new ResultTable{tr("Bad lines")}),
      m_summary(textButton({}, "dim")) {
    setContent(m_pane.widget());
    addCommands();
    m_pane.addOtherView();
    m_pane.addFloating(m_section->bar(), Qt::AlignRight);
    m_warnings->setColumns({{tr("place"), 170, Qt::AlignLeft}, {tr("what is wrong"), 0, Qt::AlignLeft}});
    m_warnings->setEmptyText(tr("Every line was read."));
    m_summary->setAccessibleName(tr("Trace summary"));
    connect(m_summary, &QToolButton::clicked, this, [this] { emit pageWanted(m_warnings); });
    connect(&m_follower, &TraceFollower::changed, this, &TraceWorkspace::takeTrace);
    connect(&m_follower, &TraceFollower::failed, &document, &OpenDocument::refuse);
    connect(&m_player, &ScenePlayback::changed, this, &TraceWorkspace::redraw);
    connect(&m_pane, &ScenePane::changed, this, &TraceWorkspace::redraw);
    connect(&*m_section, &SectionControl::changed, this, &TraceWorkspace::redraw);
}

void TraceWorkspace::openTrace(const QString& path, double time) {
    m_wantedTime = time < infinity ? std::optional{time} : std::nullopt;
    m_follower.open(path);
    m_player.playhead().seek(infinity); // Where it stays as the file grows.
}

bool TraceWorkspace::shows(const Path& thing) const {
    if (!hasTrace())
        return false;
    const std::string& table = thing.key(0);
    if (table == "scenes")
        return thing.size() == 2 || isIn(thing, ThingKind::Object);
    return table == "weapons" || table == "explosives" || table == "materials" || table == "characters";
}

std::vector<OutlineRow> TraceWorkspace::outline() const {
    if (!hasTrace())
        return {};
    OutlineRows rows{document()};
    rows.addTable(tr("Played over"), {"scenes"}, nullptr, m_player.sceneName());
    for (const auto& [title, table] : {std::pair{tr("Weapons"), "weapons"},
                                       {tr("Explosives"), "explosives"},
                                       {tr("Characters"), "characters"},
                                       {tr("Materials"), "materials"}})
        if (!namesIn(document(), {table}).empty())
            rows.addTable(title, {table}, nullptr);
    return std::move(rows).take();
}

PanelContents TraceWorkspace::contents() const {
    if (!m_follower.trace())
        return {.whyPrompt = tr("Open a trace to ask about its events.")};
    PanelContents contents{.why = m_player.answer(),
                           .whyPrompt = tr("Click an actor, a ray or an event to see what the game said of it."),
                           .clock = m_player.clock(),
                           .hint = m_pane.hint()};
    const auto again = m_player.run(ScenePlayback::Side::Other);
    if (m_refusal)
        contents.why = {tr("It cannot be run here").toStdString(), {{m_refusal->message(), {}, Tone::Harm}}};
    else if (attack() && again && m_player.askedSide() == ScenePlayback::Side::Own)
        contents.why = explainResimulation(*m_player.run(), *attack(), *again);
    if (const double offset = m_follower.trace()->timeOffset; offset != 0)
        contents.clock += tr("    the game's clock reads %1").arg(m_player.time() + offset, 0, 'f', 3);
    return contents;
}

std::vector<Page> TraceWorkspace::pages() const {
    std::vector<Page> all = m_player.pages();
    all.push_back({tr("Bad lines"), m_warnings});
    return all;
}

bool TraceWorkspace::putToolDown() {
    const bool wasOn = m_again->isChecked();
    m_again->setChecked(false);
    return wasOn || m_pane.putToolDown();
}

void TraceWorkspace::refresh() {
    const QString invitation = hasTrace() ? tr("Reading %1…").arg(m_follower.fileName())
                                          : tr("A trace is a .jsonl file that your game writes, with an event on each "
                                               "line. It plays here over the level, even while the game runs.");
    setEmpty(!m_follower.trace(), inviting(invitation, m_openTrace));
    if (m_follower.trace())
        m_player.refresh();
}

void TraceWorkspace::draw() {
    if (!m_follower.trace())
        return;
    if (m_wantedTime && m_player.run())
        m_player.playhead().seek(*std::exchange(m_wantedTime, std::nullopt));
    followAttack();
    m_section->reflect(m_pane.draw(m_section->height()));
}

void TraceWorkspace::reset() {
    m_again->setChecked(false);
    m_pane.reset();
}

void TraceWorkspace::addCommands() {
    m_pane.addTool({tr("Look"), "select", {}, tr("Click an object to select it")}, {.selects = true})
        ->setVisible(false);
    m_openTrace = commandList().add({tr("Open a trace…"), "open"}, [this] { emit traceWanted(); });
    QAction* close = commandList().add({tr("Close the trace"), "close"}, [this] { m_follower.close(); });
    m_again = commandList().addToggle(
        {tr("Run again here"),
         "compare",
         {Qt::Key_R},
         tr("Simulate the shot or explosion in question with this design, among the actors as they stood.")},
        false, [this](bool isOn) { runAgain(isOn); });
    m_section.emplace(m_player, commandList());
    addGroup(*toolBar(), QList{m_openTrace} + asIcons({close}));
    addGroup(*toolBar(), QList{m_again} + asIcons({m_section->toggle()}));
    for (const auto& group : {m_pane.addOverlays(), m_pane.addEventSteps(), m_pane.addCameraCommands()})
        addGroup(*toolBar(), group);
    toolBar()->addSeparator();
    toolBar()->addWidget(m_summary);
}

void TraceWorkspace::takeTrace(bool isFirst) {
    const std::shared_ptr<const Trace>& trace = m_follower.trace();
    if (!trace)
        m_again->setChecked(false);
    m_player.setTrace(trace);
    if (isFirst && document().scenes.find(trace->scene))
        open().select({{"scenes", trace->scene}});
    showSummary();
    update();
    if (!isFirst)
        return;
    m_pane.reset();
    if (!trace->warnings.empty())
        open().refuse(tr("%1. The rest is shown.")
                          .arg(qt(trace->warnings.front().in(m_follower.fileName().toStdString()).message())));
    else if (document().scenes.empty())
        emit open().informed(tr("To see its level, open the design with Ctrl+O, or import the level with Ctrl+I."));
}

void TraceWorkspace::showSummary() {
    const std::shared_ptr<const Trace>& trace = m_follower.trace();
    m_warnings->setRows(trace ? trace->warnings.size() : 0, [trace](std::size_t index, std::size_t part) {
        return part == 0 ? ResultCell{qt(trace->warnings[index].place), Tone::Reduced}
                         : ResultCell{qt(trace->warnings[index].cause)};
    });

    const std::size_t bad = trace ? trace->warningCount : 0;
    const QString name = m_summary->fontMetrics().elidedText(m_follower.fileName(), Qt::ElideMiddle, 200);
    m_summary->setText(trace ? plainCaption(name + "  ·  " + qt(counted(trace->eventCount(), "event")) +
                                            (bad > 0 ? "  ·  " + qt(counted(bad, "bad line")) : ""))
                             : "");
    setRole(m_summary, bad > 0 ? "warning" : "dim");
}

void TraceWorkspace::runAgain(bool isOn) {
    m_attack.reset();
    const Event* asked = isOn && m_follower.trace() ? m_player.askedEvent() : nullptr;
    if (isOn && (!asked || !attackBehind(m_player.run()->recording, *asked))) {
        m_again->setChecked(false);
        return open().refuse(tr("First click a shot or an explosion, or something that one of them caused."));
    }
    emit open().messageOutdated();
    redraw();
}

void TraceWorkspace::followAttack() {
    const auto run = m_player.run();
    const Event* asked =
        m_again->isChecked() && m_player.askedSide() == ScenePlayback::Side::Own ? m_player.askedEvent() : nullptr;
    // Once it has one, only a click on another moves it on.
    const bool isAsked = !m_attack || !std::holds_alternative<std::monostate>(m_player.question());
    if (const Event* behind = asked && isAsked ? attackBehind(run->recording, *asked) : nullptr)
        m_attack = EventKey::of(run->recording, *behind);
    const Event* followed = attack();
    const std::pair wanted{followed ? run : nullptr, followed};
    if (std::exchange(m_resimulated, wanted) == wanted)
        return;
    m_refusal.reset();
    if (!followed)
        return m_player.setResimulation({});
    const Result<Document> scripted = resimulationOf(*run, *followed);
    if (!scripted)
        m_refusal = scripted.error();
    m_player.setResimulation(scripted ? std::optional{*scripted} : std::nullopt);
}

const Event* TraceWorkspace::attack() const {
    return m_attack && m_player.run() ? m_attack->in(m_player.run()->recording) : nullptr;
}

} // namespace sightline
