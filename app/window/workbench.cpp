#include "app/window/workbench.h"

#include "app/window/bottom_panel.h"
#include "app/window/problem_list.h"
#include "app/workspaces/ai/ai_workspace.h"
#include "app/workspaces/answers/answers_workspace.h"
#include "app/workspaces/answers/design_exports.h"
#include "app/workspaces/answers/pin_button.h"
#include "app/workspaces/grid/grid_workspace.h"
#include "app/workspaces/playtest/playtest_workspace.h"
#include "app/workspaces/scene/scene_workspace.h"
#include "app/workspaces/trace/trace_workspace.h"
#include "app/workspaces/weapon/weapon_workspace.h"
#include "core/model/attachments.h"
#include "core/model/state_chart.h"
#include "core/model/things/thing_names.h"
#include "core/model/validate/check_rules.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/outline/outline.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/timeline.h"
#include "widgets/why/why_panel.h"

#include <QDockWidget>
#include <QGridLayout>
#include <QStackedWidget>
#include <QToolBar>

namespace sightline {
namespace {

constexpr int outlineWidth = 210;
constexpr int bottomHeight = 164;
constexpr int tallBottomHeight = 220; ///< It goes with a side panel.

/// A dock's title bar, cut down to a strip to drag it by. Its dots show while the mouse is over it.
class DockGrip final : public QWidget {
public:
    DockGrip() {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::OpenHandCursor);
        setToolTip(tr("Drag to move this panel"));
    }

    [[nodiscard]] QSize sizeHint() const override { return {40, 8}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!underMouse())
            return;
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        for (int dot = -2; dot <= 2; ++dot)
            drawDisc(painter, QRectF{rect()}.center() + QPointF{dot * 6.0, 0}, 1.3, theme().dim);
    }
};

} // namespace

Workbench::Workbench(OpenDocument& document)
    : m_open(document), m_player(document), m_toolBars(new QStackedWidget), m_views(new QStackedWidget),
      m_outline(new Outline{document}), m_inspector(new Inspector{document}), m_why(new WhyPanel),
      m_problems(new ProblemList{document}), m_checks(new CheckList{document}),
      m_pin(new PinButton{document, [this] { return active().results(); }}),
      m_bottom(new BottomPanel{m_transport.buttons()}), m_outlineDock(addDock("outline", tr("Outline"), new QWidget)),
      m_inspectorDock(addDock("inspector", tr("Inspector"), m_inspector)), m_whyDock(addDock("why", tr("Why"), m_why)),
      m_bottomDock(addDock("timeline", tr("Timeline and problems"), m_bottom)) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setMenuWidget(m_toolBars);
    setCentralWidget(new QWidget);
    auto* layers = new QGridLayout{centralWidget()};
    layers->setContentsMargins({});
    layers->addWidget(m_views, 0, 0);
    column(m_outlineDock->widget(), {}, 0, {m_outline});

    auto grids = std::make_unique<GridWorkspace>(document);
    connect(
        &m_player, &ScenePlayback::searchWanted, this,
        [this, shown = grids.get()](const WalkerSearch& search, const std::string& name) {
            goTo({"grids", search.grid});
            shown->showSearch(search, name);
        },
        Qt::QueuedConnection); // Once the view has done with the click.
    addWorkspace(std::move(grids));
    addWorkspace(std::make_unique<WeaponWorkspace>(document));
    addWorkspace(std::make_unique<SceneWorkspace>(document, m_player));
    auto machines = std::make_unique<AiWorkspace>(document, m_player);
    AiWorkspace& debugger = *machines;
    addWorkspace(std::move(machines));
    addAnswers();
    addPlaytest(debugger);
    m_bottom->adopt(m_problems);
    resetPanels();

    connect(m_bottom, &BottomPanel::unfolded, this, [this](int height) {
        resizeDocks({m_bottomDock},
                    {std::max(height > 0 ? height : bottomHeight, m_outline->isHidden() ? tallBottomHeight : 0)},
                    Qt::Vertical);
    });
    connect(m_inspector, &Inspector::entered, this, [this] { active().view()->setFocus(); });
    connect(&document, &OpenDocument::changed, this, &Workbench::showFields);
    connect(&document, &OpenDocument::revealed, this, [this](const Path& field) {
        m_inspectorDock->show();
        m_inspectorDock->raise();
        m_inspector->reveal(field);
    });
    connect(m_why, &WhyPanel::fieldChosen, &document, [&document](const Path& field) { document.reveal(Path{field}); });
    connect(m_problems, &ProblemList::problemsChanged, this, [this] { m_inspector->setProblems(problems()); });
    connect(m_problems, &ProblemList::problemsChanged, this, &Workbench::problemsChanged);
    connect(&m_player, &ScenePlayback::changed, m_problems,
            [this] { m_problems->setLevelAnalysis(m_player.levelAnalysis().get()); });
    connect(m_problems, &ProblemList::fieldChosen, this, &Workbench::showField);
}

Workbench::~Workbench() = default;

void Workbench::activate(std::size_t index) {
    active().setActive(false);
    m_active = index;
    Workspace& workspace = active();
    // What is selected elsewhere would fill the inspector, and Delete would remove it unseen.
    Selection kept = m_open.selection();
    if (std::erase_if(kept, [&](const Path& thing) { return !workspace.shows(thing); }) > 0)
        m_open.select(std::move(kept));

    m_inspector->dropFacts();
    m_toolBars->setCurrentWidget(workspace.toolBar());
    m_views->setCurrentWidget(workspace.view());
    m_outline->setTools(workspace.palette());
    showSidePanel();
    showPages();
    m_transport.drive(workspace.playhead());
    workspace.setActive(true);
    workspace.view()->setFocus();
    showFields();
    emit activeChanged();
}

void Workbench::activateFor(const Path& thing) {
    if (const std::size_t index = firstShowing(thing); !active().shows(thing) && index < m_workspaces.size())
        activate(index);
}

void Workbench::activateLikeliest() {
    const Document& document = m_open.document();
    if (&active() == m_trace && m_trace->hasTrace())
        return activate(m_active);
    if (!document.scenes.empty() && document.scenes[0].value.match && document.scenes[0].value.routes.empty())
        return activate(*m_playtest);
    const auto hasChoices = [](const auto& machine) {
        return StateChart{machine.value, {"machines", machine.name}}.states().size() > 1;
    };
    const char* table = "grids";
    if (!document.scenes.empty())
        table = std::ranges::any_of(document.machines, hasChoices) ? "machines" : "scenes";
    else if (document.grids.empty() && !document.weapons.empty())
        table = "weapons";
    else if (document.grids.empty() && !document.machines.empty())
        table = "machines";
    activate(firstShowing({table, ""}));
}

void Workbench::goTo(const Path& thing) {
    activateFor(thing);
    m_open.select({thing});
}

void Workbench::beginRename() {
    if (!m_outline->beginRename())
        m_inspector->beginRename();
}

void Workbench::showWhy() {
    m_whyDock->show();
    m_whyDock->raise();
    m_why->focusFirstLine();
}

void Workbench::showProblems() {
    showPage(m_problems);
    m_problems->setFocus();
}

void Workbench::showChecks() {
    showPage(m_checks);
}

void Workbench::showFirstFailure() {
    const auto failure = std::ranges::find(checkResults(), false, &CheckResult::passed);
    if (failure == checkResults().end())
        return emit m_open.informed(tr("No check fails."));
    emit m_checks->chosen(static_cast<std::size_t>(failure - checkResults().begin()), 0);
    showChecks();
}

void Workbench::offerToPin() {
    m_pin->offer();
}

void Workbench::openTrace(const QString& path, double time) {
    m_trace->openTrace(path, time);
    activate(*m_trace);
}

void Workbench::showPage(QWidget* page) {
    m_bottomDock->show();
    m_bottomDock->raise();
    m_bottom->showPage(page);
}

void Workbench::floatOverView(QWidget* panel) {
    QHBoxLayout* padded = row(nullptr, {8, 8, 8, 8}, 0, {{panel, 0, Qt::AlignRight | Qt::AlignBottom}});
    static_cast<QGridLayout*>(centralWidget()->layout())->addLayout(padded, 0, 0);
}

void Workbench::coverView(QWidget* panel) {
    static_cast<QGridLayout*>(centralWidget()->layout())->addWidget(panel, 0, 0);
}

int Workbench::foldedHeight() const {
    const bool isFolded =
        m_bottom->isVisible() && !m_bottomDock->isFloating() && m_bottom->maximumHeight() < QWIDGETSIZE_MAX;
    return isFolded ? m_bottom->maximumHeight() : 0;
}

std::span<const Problem> Workbench::problems() const {
    return m_problems->problems();
}

std::span<const CheckResult> Workbench::checkResults() const {
    return m_checks->checkResults();
}

QList<QAction*> Workbench::panelToggles() const {
    return {m_outlineDock->toggleViewAction(), m_inspectorDock->toggleViewAction(), m_whyDock->toggleViewAction(),
            m_bottomDock->toggleViewAction()};
}

void Workbench::resetPanels() {
    for (const auto& [dock, area] : {std::pair{m_outlineDock, Qt::LeftDockWidgetArea},
                                     {m_inspectorDock, Qt::RightDockWidgetArea},
                                     {m_whyDock, Qt::RightDockWidgetArea},
                                     {m_bottomDock, Qt::BottomDockWidgetArea}}) {
        dock->setFloating(false);
        removeDockWidget(dock);
        addDockWidget(area, dock);
        dock->show();
    }
    resizeDocks({m_outlineDock, m_inspectorDock}, {outlineWidth, 320}, Qt::Horizontal);
    const int whyHeight = std::min(height() * 2 / 5, 320);
    resizeDocks({m_inspectorDock, m_whyDock, m_bottomDock},
                {height() - whyHeight, whyHeight, m_outline->isHidden() ? tallBottomHeight : bottomHeight},
                Qt::Vertical);
}

std::size_t Workbench::firstShowing(const Path& thing) const {
    const auto found = std::ranges::find_if(m_workspaces, [&](const auto& each) { return each->shows(thing); });
    return static_cast<std::size_t>(found - m_workspaces.begin());
}

void Workbench::addAnswers() {
    m_exports = std::make_unique<DesignExports>(m_open, m_player, *this);
    auto answers = std::make_unique<AnswersWorkspace>(m_open, *m_checks);
    answers->addToToolBar({m_exports->report(), m_exports->menu()});
    connect(answers.get(), &AnswersWorkspace::runWanted, this, &Workbench::showRun);
    connect(answers.get(), &AnswersWorkspace::fieldWanted, this, &Workbench::showField);
    auto* solve = new PinButton{m_open, [this] { return active().results(); }, PinButton::Purpose::Solve};
    m_why->addButton(solve);
    connect(solve, &PinButton::pinned, answers.get(), &AnswersWorkspace::solve);
    connect(this, &Workbench::activeChanged, solve,
            [this, solve, home = answers.get()] { solve->setVisible(&active() != home && &active() != m_trace); });
    addWorkspace(std::move(answers));
    addWorkspace(std::unique_ptr<Workspace>{m_trace = new TraceWorkspace{m_open}});
    connect(m_trace, &TraceWorkspace::traceWanted, this, &Workbench::traceWanted);

    m_bottom->adopt(m_checks);
    m_why->addButton(m_pin);
    connect(m_pin, &PinButton::pinned, this, [this](const Path& check) {
        showChecks();
        m_checks->mark(check.name());
    });
    connect(m_checks, &CheckList::checkResultsChanged, this, &Workbench::checkResultsChanged);
    connect(m_checks, &CheckList::checkWanted, this, &Workbench::goTo);
    connect(m_checks, &CheckList::runWanted, this, [this](const RunToShow& run) { showRun(run, nullptr); });
}

void Workbench::addPlaytest(AiWorkspace& debugger) {
    auto playtest = std::make_unique<PlaytestWorkspace>(m_open, m_player);
    m_playtest = playtest.get();
    connect(playtest.get(), &PlaytestWorkspace::traceWanted, this, &Workbench::openTrace);
    connect(playtest.get(), &PlaytestWorkspace::killerWanted, this, [this, &debugger] {
        activate(debugger);
        debugger.lookThroughSelected();
        showPage(&m_player.timeline());
    });
    addWorkspace(std::move(playtest));
}

void Workbench::activate(const Workspace& workspace) {
    activate(static_cast<std::size_t>(std::ranges::find(m_workspaces, &workspace, &std::unique_ptr<Workspace>::get) -
                                      m_workspaces.begin()));
}

void Workbench::showSidePanel() {
    const bool hadPanel = m_outline->isHidden();
    const QSize now{m_outlineDock->width(), m_bottomDock->height()};
    for (const auto& workspace : m_workspaces)
        if (QWidget* panel = workspace->sidePanel())
            panel->setVisible(workspace.get() == &active());
    m_outline->setHidden(active().sidePanel() != nullptr);
    if (hadPanel == m_outline->isHidden() || !isVisible())
        return;
    m_outlineDock->widget()->layout()->activate();
    m_outlineDock->layout()->activate();
    const QSize usual = m_usualPanels.isValid() ? m_usualPanels : QSize{outlineWidth, bottomHeight};
    const QSize wanted = hadPanel ? usual : QSize{now.width(), std::max(now.height(), tallBottomHeight)};
    m_usualPanels = now.expandedTo({0, bottomHeight});
    resizeDocks({m_outlineDock}, {wanted.width()}, Qt::Horizontal);
    resizeDocks({m_bottomDock}, {wanted.height()}, Qt::Vertical);
}

void Workbench::showRun(const RunToShow& run, const ScenePlayback::Comparison* compared) {
    const Check& check = run.check;
    const Document& document = m_open.document();
    const Path measured =
        check.isOfWeapon() ? Path{"weapons", fittingNames(document, check.weapon).front()} : thingMeasuredBy(check);
    const Path thing = hasThing(document, measured) ? measured : measured.first(2);
    const bool isOfThought = !check.isOfNumber() &&
                             !document.scenes.findOrDefault(check.scene).actors.findOrDefault(check.of).machine.empty();
    const Path home = isOfThought ? Path{"machines", ""} : thing.first(2);
    if (!hasThing(document, thing))
        return;
    if (check.isOfLevel() || check.isOfSide())
        activate(*m_playtest);
    else
        activate(firstShowing(home));
    m_open.select({thing});
    active().showResult(check);
    if (!check.isOfScene())
        return;
    m_player.setSeed(run.seed);
    m_player.setCompared(compared ? std::optional{*compared} : std::nullopt);
    m_player.playhead().seek(run.time);
    if (compared)
        showPage(&m_player.timeline());
}

void Workbench::showField(const Path& field) {
    activateFor(thingOwning(field));
    m_open.reveal(field);
}

void Workbench::addWorkspace(std::unique_ptr<Workspace> workspace) {
    m_toolBars->addWidget(workspace->toolBar());
    m_views->addWidget(workspace->view());
    if (QWidget* panel = workspace->sidePanel()) {
        m_outlineDock->widget()->layout()->addWidget(panel);
        panel->hide();
    }
    for (const Page& page : workspace->pages())
        m_bottom->adopt(page.widget);
    connect(workspace.get(), &Workspace::outlineChanged, this, &Workbench::showOutline);
    connect(workspace.get(), &Workspace::contentsChanged, this, &Workbench::showContents);
    connect(workspace.get(), &Workspace::pageWanted, this, &Workbench::showPage);
    connect(workspace.get(), &Workspace::importWanted, this, &Workbench::importWanted);
    connect(workspace.get(), &Workspace::thingWanted, this, &Workbench::goTo);
    connect(workspace.get(), &Workspace::renameWanted, this, &Workbench::beginRename);
    connect(workspace.get(), &Workspace::thinkerWanted, this, [this](const Path& actor) {
        activate(firstShowing({"machines", ""}));
        m_open.select({actor});
    });
    connect(m_outline, &Outline::filterChanged, workspace.get(), &Workspace::setFilter);
    connect(workspace.get(), &Workspace::pagesChanged, this, [this] {
        showPages();
        m_transport.drive(active().playhead());
        showFields();
        active().view()->setFocus();
    });
    m_workspaces.push_back(std::move(workspace));
}

QDockWidget* Workbench::addDock(const char* name, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget{title, this};
    dock->setObjectName(name);
    dock->toggleViewAction()->setText(tr("Show or hide %1").arg(title));
    dock->setTitleBarWidget(new DockGrip);
    dock->setWidget(panel);
    return dock;
}

void Workbench::showPages() {
    std::vector<Page> pages = active().pages();
    pages.push_back({tr("Problems"), m_problems});
    pages.push_back({tr("Checks"), m_checks});
    for (const Page& page : pages)
        m_bottom->adopt(page.widget);
    m_bottom->setPages(std::move(pages), active().playhead() != nullptr);
}

void Workbench::showOutline() {
    constexpr std::size_t mostRowsLive = 300; // A longer outline waits for a drag to end, so as not to slow it.
    if (!m_open.isDragging() || m_outline->rowCount() <= mostRowsLive)
        m_outline->setRows(active().outline());
}

void Workbench::showFields() {
    Selection things;
    for (const Path& selected : m_open.selection()) {
        const Path thing = kindOf(selected) == ThingKind::Breakpoint ? selected.parent() : selected;
        things.push_back(kindOf(thing) == ThingKind::Transition ? thing : thingOwning(thing));
    }
    things.erase(std::ranges::unique(things).begin(), things.end()); // Many holes are one weapon's.
    const Selection subjects = active().subjects();
    const auto subject =
        std::ranges::find_if(subjects, [&](const Path& each) { return hasThing(m_open.document(), each); });
    if (things.empty())
        things.push_back(subject == subjects.end() ? Path{} : *subject);
    m_inspector->inspect(things);
}

void Workbench::showContents() {
    PanelContents contents = active().contents();
    m_why->setExplanation(std::move(contents.why), active().isStopped()
                                                       ? tr("There is nothing to explain until the problem is fixed.")
                                                       : contents.whyPrompt);
    m_inspector->setFacts(contents.facts);
    m_bottom->setClock(contents.clock);
    if (!m_open.isDragging()) // Folding resizes the view, which must hold still under a drag.
        m_bottom->setIdlePage(contents.idlePage);
    emit hintChanged(contents.hint);
}

} // namespace sightline
