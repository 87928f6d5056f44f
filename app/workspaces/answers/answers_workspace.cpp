#include "app/workspaces/answers/answers_workspace.h"

#include "app/workspaces/answers/sweep_pane.h"
#include "app/workspaces/answers/tune_pane.h"
#include "core/analysis/checks/check_text.h"
#include "core/model/validate/check_rules.h"
#include "widgets/common/text.h"

#include <QActionGroup>
#include <QStackedWidget>
#include <QToolBar>

namespace sightline {
namespace {

/// Of the first kind that the design has something for.
AddedThings withLikelyCheck(Document document) {
    const auto hasActors = [](const auto& scene) { return !scene.value.actors.empty(); };
    const auto scene = std::ranges::find_if(document.scenes, hasActors);
    Check check = withMeasure(document, {.scene = scene == document.scenes.end() ? "" : scene->name}, Measure::Health);
    check.min = 1;
    const auto routed =
        std::ranges::find_if(document.scenes, [](const auto& each) { return !each.value.routes.empty(); });
    if (routed != document.scenes.end()) {
        check = withMeasure(document, {.scene = routed->name}, Measure::RouteTime);
        check.max = 10;
    } else if (!document.weapons.empty() && !document.characters.empty()) {
        check = withMeasure(document, {.distance = 20}, Measure::TimeToKill);
        check.max = 0.5;
    } else if (check.of.empty() && !document.grids.empty()) {
        check = withMeasure(document, {}, Measure::PathCost);
        check.max = 100;
    }
    const std::string name = freeName(document, {"checks"}, "check");
    document.checks.push_back({name, check});
    return {std::move(document), {{"checks", name}}};
}

} // namespace

AnswersWorkspace::AnswersWorkspace(OpenDocument& document, const CheckList& checks)
    : Workspace(document, tr("Answers")), m_checks(checks), m_panes(new QStackedWidget),
      m_sweepPane(new SweepPane{document}), m_tunePane(new TunePane{document}), m_changes(new ChangesPane{document}) {
    m_panes->addWidget(m_sweepPane);
    m_panes->addWidget(m_tunePane);
    m_panes->addWidget(m_changes);
    setContent(m_panes);
    auto* modes = new QActionGroup{this};
    const auto addMode = [&](const CommandSpec& command, Mode mode) {
        return commandList().addAlternative(*modes, command, [this, mode] {
            rest();
            m_mode = mode;
            update();
            emit pagesChanged();
        });
    };
    addMode({tr("Sweep"),
             "sweep",
             {Qt::ALT | Qt::Key_1},
             tr("The check's measure against one or two fields, over many seeds.")},
            Mode::Sweep);
    m_solveMode =
        addMode({tr("Solve"), "aim", {Qt::ALT | Qt::Key_2}, tr("The values of a field for which the check passes.")},
                Mode::Solve);
    QAction* tune = addMode(
        {tr("Tune"), "tune", {Qt::ALT | Qt::Key_4}, tr("Values of several fields for which several checks pass.")},
        Mode::Tune);
    addMode(
        {tr("Changes"), "compare", {Qt::ALT | Qt::Key_3}, tr("What differs from another version, and what that did.")},
        Mode::Changes);
    addGroup(*toolBar(), modes->actions());
    commandList().addSeparator();
    commandList().add({tr("Sweep a second field")}, [this, modes] {
        modes->actions().front()->trigger();
        m_sweepPane->addSecondField();
    });
    commandList().add({tr("Tune the likeliest fields")}, [this, tune] {
        tune->trigger();
        m_tunePane->addLikelyFields();
    });
    m_addCheck = addCreator(tr("Add a check"), withLikelyCheck);
    addGroup(*toolBar(), {m_addCheck});

    connect(&checks, &CheckList::checkResultsChanged, this, &AnswersWorkspace::update);
    connect(m_sweepPane, &SweepPane::setupChanged, this, &AnswersWorkspace::update);
    connect(m_sweepPane, &SweepPane::resultsChanged, this, &AnswersWorkspace::redraw);
    connect(m_sweepPane, &SweepPane::runWanted, this, [this](const RunToShow& run) { emit runWanted(run, nullptr); });
    connect(m_tunePane, &TunePane::setupChanged, this, &AnswersWorkspace::update);
    connect(m_tunePane, &TunePane::resultsChanged, this, &AnswersWorkspace::redraw);
    connect(m_changes, &ChangesPane::setupChanged, this, &AnswersWorkspace::update);
    connect(m_changes, &ChangesPane::resultsChanged, this, &AnswersWorkspace::redraw);
    connect(m_changes, &ChangesPane::fieldWanted, this, &AnswersWorkspace::fieldWanted);
    connect(
        m_changes, &ChangesPane::runWanted, this,
        [this](const RunToShow& run, const ScenePlayback::Comparison& compared) { emit runWanted(run, &compared); });
}

void AnswersWorkspace::solve(const Path& check) {
    const Check& asked = document().checks.at(check.name());
    const Path bound = check / (asked.max ? "max" : asked.min ? "min" : "equals");
    m_solveMode->trigger();
    emit fieldWanted(bound);
}

std::vector<OutlineRow> AnswersWorkspace::outline() const {
    OutlineRows rows{document()};
    rows.addHeading(tr("Checks"), m_addCheck);
    for (const auto& check : document().checks) {
        OutlineRow& row = rows.addThing({"checks", check.name});
        const CheckResult* checkResult = m_checks.checkResultOf(check.name);
        row.isCurrent = check.name == m_check.name();
        row.note = checkResult && !checkResult->passed() ? tr("fails") : QString{};
    }
    return std::move(rows).take();
}

PanelContents AnswersWorkspace::contents() const {
    PanelContents contents{
        .why = m_mode == Mode::Solve  ? m_sweepPane->explanation()
               : m_mode == Mode::Tune ? m_tunePane->explanation()
                                      : Explanation{},
        .whyPrompt = tr("Select a check to see why it passes or fails."),
        .hint = m_mode == Mode::Tune ? tr("Tick checks, add fields, and accept the values as one undo step  ·  A "
                                          "check's bounds are in the inspector")
                : m_mode == Mode::Changes
                    ? tr("Click a field to go to it  ·  Click a result of a scene to see both runs at once")
                    : tr("Click a point to try its values in the design, and see that run  ·  The measure "
                         "and the wanted result are the selected check's, in the inspector")};
    if (const CheckResult* checkResult = m_checks.checkResultOf(m_check.name())) {
        contents.facts = {{tr("now"), checkResultFigure(*checkResult).text +
                                          (checkResult->fault ? "" : ": " + qt(resultText(*checkResult)))}};
        if (contents.why.title.empty())
            contents.why = explainCheckResult(*checkResult);
    }
    return contents;
}

std::vector<Page> AnswersWorkspace::pages() const {
    return m_mode >= Mode::Tune ? std::vector<Page>{} : std::vector<Page>{{tr("Points"), m_sweepPane->table()}};
}

void AnswersWorkspace::refresh() {
    m_check.follow({"checks"}, open());
    m_panes->setCurrentIndex(m_mode == Mode::Changes ? 2 : m_mode == Mode::Tune ? 1 : 0);
    setEmpty(m_mode != Mode::Changes && m_check.name().empty(),
             inviting(tr("A check says what to measure, and what result you want. Add one here, or pin a result in any "
                         "workspace with Ctrl+P."),
                      m_addCheck));
    toolBar()->setEnabled(true);
    if (m_mode == Mode::Changes)
        m_changes->follow();
    else if (m_mode == Mode::Tune)
        m_tunePane->follow();
    else if (!m_check.name().empty())
        m_sweepPane->follow({m_check.name(), document().checks.at(m_check.name())}, m_mode == Mode::Solve);
}

void AnswersWorkspace::draw() {
    m_mode == Mode::Changes ? m_changes->draw() : m_mode == Mode::Tune ? m_tunePane->draw() : m_sweepPane->draw();
}

void AnswersWorkspace::reset() {
    m_check = {};
    m_sweepPane->reset();
    m_tunePane->reset();
    m_changes->reset();
}

void AnswersWorkspace::rest() {
    m_sweepPane->rest();
    m_tunePane->rest();
    m_changes->rest();
}

} // namespace sightline
