#include "app/workspaces/ai/machine_debugger.h"

#include "app/run/scene_playback.h"
#include "core/analysis/machines/sense_history.h"
#include "core/edit/machine_edits.h"
#include "core/model/schema/access.h"
#include "core/model/schema/properties.h"
#include "core/model/things/thing_names.h"
#include "core/trace/event_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/plot/watch_plot.h"
#include "widgets/timeline/timeline.h"

#include <QAction>
#include <QVBoxLayout>

namespace sightline {
namespace {

bool isSameBreak(const MachineAnalysis::Break& one, const MachineAnalysis::Break& other) {
    return one.time == other.time && one.actor == other.actor && one.thing == other.thing;
}

struct CoverageRow {
    Path thing;
    std::string actor; ///< Empty for a thing that was never used.
    double time = 0;
    std::array<ResultCell, 5> figures;
};

CoverageRow coverageRow(const SceneRun& run, const Coverage::Flicker& flicker) {
    const Recording& recording = run.recording;
    const Event& first = recording[flicker.first];
    const StateEvent& change = *first.as<StateEvent>();
    return {transitionOf(run, change),
            recording.name(change.actor),
            first.time,
            {{{qt(recording.name(change.from) + " ⇄ " + recording.name(change.to))},
              {QString::number(flicker.changes)},
              {qt(clockText(flicker.until - first.time))},
              {},
              {QObject::tr("%1 flickers between them from %2")
                   .arg(qt(recording.name(change.actor)), qt(clockText(first.time))),
               Tone::Harm}}}};
}

CoverageRow coverageRow(const SceneRun& run, const Coverage::Use& use, double allSeconds) {
    const bool isState = kindOf(use.thing) == ThingKind::State;
    const std::string& actor = run.recording.name(use.firstBy);
    const ResultCell note =
        use.count > 0 ? ResultCell{QObject::tr("first by %1 at %2").arg(qt(actor), qt(clockText(use.first))), Tone::Dim}
                      : ResultCell{isState ? QObject::tr("never entered") : QObject::tr("never taken"), Tone::Reduced};
    return {use.thing,
            actor,
            use.first,
            {{{qt(labelOf(run.document, use.thing))},
              {QString::number(use.count)},
              {isState ? qt(clockText(use.seconds)) : ""},
              {isState ? numberText(use.seconds / allSeconds * 100, 0) + "%" : ""},
              note}}};
}

/// Flickers and what was never used come first, and then the time in each state. `analysis` may be null.
std::vector<CoverageRow> coverageRows(const MachineAnalysis* analysis) {
    constexpr std::size_t mostFlickers = 20;
    if (!analysis || analysis->coverage.seconds <= 0)
        return {};
    const SceneRun& run = *analysis->setup.run;
    std::vector<CoverageRow> rows;
    for (const Coverage::Flicker& flicker : analysis->coverage.flickers | std::views::take(mostFlickers))
        rows.push_back(coverageRow(run, flicker));
    const auto firstUse = std::ssize(rows);
    for (const auto* uses : {&analysis->coverage.states, &analysis->coverage.transitions})
        for (const Coverage::Use& use : *uses)
            rows.push_back(coverageRow(run, use, analysis->coverage.seconds));
    std::stable_partition(rows.begin() + firstUse, rows.end(),
                          [](const CoverageRow& row) { return row.actor.empty(); });
    return rows;
}

} // namespace

MachineDebugger::MachineDebugger(OpenDocument& document, ScenePlayback& player)
    : m_open(document), m_player(player), m_analysis(document, &MachineAnalysis::of, [this] { takeAnalysis(); }),
      m_watchPage(new QWidget), m_watches(new WatchPlot{player.playhead()}),
      m_noWatches(new Notice{Notice::Look::Centered}), m_coverage(new ResultTable{tr("Coverage")}) {
    QVBoxLayout* either = column(m_watchPage);
    either->addWidget(m_watches);
    either->addWidget(m_noWatches);
    m_coverage->setColumns({{tr("state or transition"), 220, Qt::AlignLeft},
                            {tr("times"), 64},
                            {tr("time in it"), 96},
                            {tr("share"), 64},
                            {{}, 0, Qt::AlignLeft}});
    m_coverage->setEmptyText(tr("Give an actor this machine to see which of its states and transitions a run uses."));
    connect(&document, &OpenDocument::changed, this, [this] {
        if (!m_open.selection().empty())
            m_variable.clear();
    });
    connect(&document, &OpenDocument::loaded, this, &MachineDebugger::takeAnalysis);
    connect(m_watches, &WatchPlot::watchChosen, this, [this](std::size_t watch) {
        m_open.select({{"machines", m_machine, "watches", watch}});
    });
    connect(m_coverage, &ResultTable::chosen, this, [this](std::size_t index) {
        const CoverageRow row = coverageRows(m_analysis.now().get())[index];
        goTo(row.thing, row.actor, row.time);
    });
}

QList<QAction*> MachineDebugger::addCommands(CommandList& commands) {
    m_toggle = commands.add({tr("Breakpoint"),
                             "breakpoint",
                             {Qt::Key_F9},
                             tr("Set or clear one on the selected state, transition, variable or watch.")},
                            [this] { toggleBreakpoint(); });
    const QList<QAction*> steps{
        commands.add({tr("Previous break"), "break-back", {Qt::SHIFT | Qt::Key_F5}}, [this] { runToBreak(-1); }),
        commands.add({tr("Next break"), "break-forward", {Qt::Key_F5}}, [this] { runToBreak(1); }),
        commands.add({tr("Previous transition"), "transition-back", {Qt::SHIFT | Qt::Key_F10}},
                     [this] { stepByTransition(-1); }),
        commands.add({tr("Next transition"), "transition-forward", {Qt::Key_F10}}, [this] { stepByTransition(1); })};
    for (QAction* step : steps)
        step->setPriority(step == steps[1] ? QAction::NormalPriority : QAction::LowPriority);
    m_addWatch = commands.add({tr("Add a watch"), "watch"}, [this] {
        addWatch({});
        emit pageWanted(m_watchPage);
    });
    m_addCondition = commands.add({tr("Break on a condition"), "breakpoint"},
                                  [this] { addWatch({.expression = "hurt > 0", .breakpoint = true}); });
    commands.addToggle({tr("Break for every thinker"), {}, {}, tr("Otherwise only for the one in view.")},
                       m_breaksForAll, [this](bool isOn) {
                           m_breaksForAll = isOn;
                           follow(m_machine, m_thinker);
                       });
    commands.addSeparator();
    return QList{m_toggle} + steps;
}

void MachineDebugger::follow(const std::string& machineName, const std::string& thinker) {
    m_machine = machineName;
    m_thinker = thinker;
    if (const auto run = m_player.run(); run && run->document.machines.find(m_machine)) {
        m_analysis.request({run, {m_machine, machine()}, m_thinker, m_breaksForAll});
    } else if (m_analysis.now()) {
        m_analysis.clear();
        takeAnalysis();
    }
    const bool isEmpty = machine().watches.empty() || m_thinker.empty();
    m_watches->setVisible(!isEmpty);
    const Message message =
        m_thinker.empty() ? Message{tr("Give an actor this machine to watch it think.")}
                          : inviting(tr("Plot anything that a guard can say, such as distance or health."), m_addWatch);
    m_noWatches->setMessage(isEmpty ? std::optional{message} : std::nullopt);
}

void MachineDebugger::addOutlineRows(OutlineRows& rows) const {
    const Path path{"machines", m_machine};
    rows.addHeading(tr("Breakpoints"), m_addCondition);
    for (const Path& thing : breakpointsOf(machine(), path))
        rows.addThing(thing / "breakpoint");
    rows.addHeading(tr("Watches"), m_addWatch);
    for (std::size_t watch = 0; watch < machine().watches.size(); ++watch)
        rows.addThing(path / "watches" / watch);
}

void MachineDebugger::chooseVariable(const std::string& variable) {
    m_open.select({});
    m_variable = variable;
    emit changed();
}

void MachineDebugger::plotVariable(const std::string& variable) {
    editWatchOf(variable, m_addWatch->text(), [](Watch& /*watch*/) {});
    emit pageWanted(m_watchPage);
}

bool MachineDebugger::breaksOn(const std::string& variable) const {
    return std::ranges::any_of(machine().watches,
                               [&](const Watch& watch) { return watch.breakpoint && watch.expression == variable; });
}

void MachineDebugger::editWatchOf(const std::string& variable, const QString& label,
                                  const std::function<void(Watch&)>& change) {
    Document edited = m_open.document();
    std::vector<Watch>& watches = edited.machines.edit(m_machine).watches;
    const auto own = std::ranges::find(watches, variable, &Watch::expression);
    change(own == watches.end() ? watches.emplace_back(Watch{.expression = variable, .onChange = true}) : *own);
    m_open.apply(label, std::move(edited));
}

std::vector<Page> MachineDebugger::pages() const {
    return {{tr("Watches"), m_watchPage}, {tr("Coverage"), m_coverage}};
}

std::set<Path> MachineDebugger::unused() const {
    std::set<Path> things;
    if (const auto& analysis = m_analysis.now(); analysis && analysis->coverage.seconds > 0)
        for (const auto* uses : {&analysis->coverage.states, &analysis->coverage.transitions})
            for (const Coverage::Use& use : *uses)
                if (use.count == 0)
                    things.insert(use.thing);
    return things;
}

void MachineDebugger::toggleBreakpoint() {
    const Path first = m_open.selection().empty() ? Path{} : m_open.selection().front();
    if (const std::string variable = kindOf(first) == ThingKind::Variable ? first.name() : m_variable;
        !variable.empty() && !m_machine.empty())
        return editWatchOf(variable, tr("Breakpoint"), [](Watch& watch) { watch.breakpoint = !watch.breakpoint; });
    Document edited = m_open.document();
    for (const Path& thing : m_open.selection())
        if (const auto flag = propertyAt(edited, kindOf(thing) == ThingKind::Breakpoint ? thing : thing / "breakpoint");
            flag && isIn(thing, ThingKind::Machine))
            edited = *withValue(edited, flag->path, flag->value != Value{true});
    if (edited == m_open.document())
        m_open.refuse(tr("First select the state, transition or watch to break on."));
    else
        m_open.apply(tr("Breakpoint"), std::move(edited));
}

void MachineDebugger::addWatch(Watch watch) {
    if (m_machine.empty())
        return;
    const Path added{"machines", m_machine, "watches", machine().watches.size()};
    const QString label = (watch.breakpoint ? m_addCondition : m_addWatch)->text();
    Document edited = m_open.document();
    edited.machines.edit(m_machine).watches.push_back(std::move(watch));
    m_open.apply(label, {std::move(edited), Selection{added}});
    m_open.reveal(added / "expression");
}

void MachineDebugger::runToBreak(int direction) {
    const auto analysis = m_analysis.now();
    if (!analysis || breakpointsOf(machine(), {}).empty())
        return m_open.refuse(tr("There is no breakpoint. Select a state or a transition, and press F9."));
    const std::vector<MachineAnalysis::Break>& breaks = analysis->breaks;
    const double now = m_player.time();
    // From the start, a break in the very first tick is still ahead.
    const double edge = direction > 0 && now > 0 ? now + tolerance : now - tolerance;
    std::ptrdiff_t next = std::ranges::upper_bound(breaks, edge, {}, &MachineAnalysis::Break::time) - breaks.begin() -
                          (direction < 0 ? 1 : 0);
    if (m_lastBreak && *m_lastBreak < breaks.size() && breaks[*m_lastBreak].time == now)
        next = static_cast<std::ptrdiff_t>(*m_lastBreak) + direction;
    if (next < 0 || next >= std::ssize(breaks))
        return m_open.refuse(direction > 0 ? tr("No breakpoint is hit after this.")
                                           : tr("No breakpoint is hit before this."));
    m_lastBreak = next;
    const auto& [time, actor, thing] = breaks[*m_lastBreak];
    goTo(thing, analysis->setup.run->recording.name(actor), time);
}

void MachineDebugger::stepByTransition(int direction) {
    const auto run = m_player.run();
    if (!run || m_thinker.empty())
        return;
    const auto changes = run->recording.history<StateEvent>(run->recording.idOf(m_thinker));
    const std::size_t passed = run->recording.upTo(changes, m_player.time() + (direction - 1) * tolerance).size();
    if (passed == (direction > 0 ? changes.size() : 0))
        return m_open.refuse(
            (direction > 0 ? tr("%1 takes no transition after this.") : tr("%1 takes no transition before this."))
                .arg(qt(m_thinker)));
    const Event& change = run->recording[changes[direction > 0 ? passed : passed - 1]];
    goTo(transitionOf(*run, *change.as<StateEvent>()), std::string{m_thinker}, change.time);
}

void MachineDebugger::goTo(const Path& thing, const std::string& actor, double time) {
    if (!actor.empty()) {
        m_open.select({m_player.scenePath() / "actors" / actor});
        m_player.playhead().seek(time);
    }
    if (hasThing(m_open.document(), thing))
        m_open.select({thing});
}

void MachineDebugger::takeAnalysis() {
    const auto& analysis = m_analysis.now();
    m_watches->setAnalysis(analysis);
    const std::vector<CoverageRow> rows = coverageRows(analysis.get());
    m_coverage->setRows(rows.size(),
                        [rows](std::size_t index, std::size_t part) { return rows[index].figures.at(part); });
    // Going to another actor's break brings a new analysis with the same breaks, and the place among them must last.
    const auto earlier = std::exchange(m_breaks, analysis ? analysis->breaks : std::vector<MachineAnalysis::Break>{});
    if (!std::ranges::equal(earlier, m_breaks, isSameBreak))
        m_lastBreak.reset();
    std::vector<double> times(m_breaks.size());
    std::ranges::transform(m_breaks, times.begin(), &MachineAnalysis::Break::time);
    m_player.timeline().setBreaks(std::move(times));
    emit changed();
}

} // namespace sightline
