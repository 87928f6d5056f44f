#include "app/workspaces/answers/trial_pane.h"

#include "app/document/exports.h"
#include "app/workspaces/answers/explain_solution.h"
#include "app/workspaces/answers/stretch_row.h"
#include "app/workspaces/answers/trial_plots.h"
#include "core/analysis/checks/check_text.h"
#include "core/formats/report/answer_sheets.h"
#include "core/model/limits.h"
#include "core/model/validate/check_rules.h"
#include "widgets/common/controls.h"
#include "widgets/common/notice.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace sightline {
namespace {

/// Without what the trials replace or never read, so that trying one of them does not compute them all again.
Document asTrialsSeeIt(Document document, std::span<const Stretch> stretches) {
    if (std::ranges::none_of(stretches, [](const Stretch& each) { return each.knob.field.key(0) == "checks"; }))
        document.checks = {};
    for (const Stretch& stretch : stretches)
        if (stretch.values(document))
            document = withKnobAt(document, stretch.knob,
                                  std::abs(stretch.to) > std::abs(stretch.from) ? stretch.to : stretch.from);
    return document;
}

/// The trial that passes with the least change from `now`. None if none does, or `now` already does.
std::optional<std::size_t> nearestToPass(const Solution& solution, double now) {
    if (solution.spans.empty() ||
        std::ranges::any_of(solution.spans, [&](const auto& span) { return span.from <= now && now <= span.to; }))
        return std::nullopt;
    const auto nearest = std::ranges::min_element(solution.tried, {}, [&](const Trial& trial) {
        return solution.passes(trial) ? std::abs(trial.values.front() - now) : infinity;
    });
    return nearest - solution.tried.begin();
}

} // namespace

TrialPane::TrialPane(OpenDocument& document)
    : m_open(document), m_sweep(document, &Sweep::of, [this] { emit resultsChanged(); }),
      m_solution(document, &Solution::of, [this] { emit resultsChanged(); }),
      m_first(new StretchRow{document, tr("Vary"), false}), m_second(new StretchRow{document, tr("And"), true}),
      m_seedsBox(new NumberBox{tr("Seeds"), 1, tr("seeds")}), m_answer(yieldingLabel({}, "title")),
      m_use(new QPushButton), m_charts(new QStackedWidget), m_notice(new Notice{Notice::Look::Centered}),
      m_curve(new LinePlot{tr("Curve")}), m_cells(new HeatPlot{tr("Heat map")}),
      m_table(new FigureTable{tr("Points")}) {
    layOut();
    m_table->setEmptyText(tr("Each value that is tried is listed here."));
    for (const StretchRow* each : {m_first, m_second})
        connect(each, &StretchRow::changed, this, &TrialPane::setupChanged);
    connect(m_seedsBox, &NumberBox::misread, &document, &OpenDocument::refuse);
    connect(m_seedsBox, &NumberBox::entered, this, [this](int /*part*/, double number) {
        m_seeds = static_cast<int>(std::clamp<double>(number, 1, limits::runs));
        emit setupChanged();
    });
    connect(m_use, &QPushButton::clicked, this, [this] { tryOut(m_shown->offered); });
    connect(m_table, &FigureTable::chosen, this, &TrialPane::tryOut);
    connect(m_cells, &HeatPlot::chosen, this, &TrialPane::tryOut);
    connect(m_curve, &LinePlot::chosen, this, [this](double x) {
        const std::vector<Trial>& trials = m_shown->trials;
        tryOut(static_cast<std::size_t>(
            std::ranges::find(trials, x, [](const Trial& each) { return each.values.front(); }) - trials.begin()));
    });
}

void TrialPane::follow(const NamedEntry<Check>& check, bool solves) {
    constexpr int fewSeeds = 20;
    m_solves = solves;
    NamedEntry<Check> asked{check.name, completed(m_open.document(), check.value)};
    m_first->follow(asked.value);
    m_second->follow(asked.value);
    m_first->showSteps(!solves);
    m_second->setVisible(!solves);
    m_answer->setVisible(solves);
    m_seedsBox->setVisible(!solves && asked.value.isOfScene());

    std::vector<Stretch> stretches;
    for (const StretchRow* each : {m_first, m_second})
        if (each->stretch() && (each == m_first || !solves))
            stretches.push_back(*each->stretch());
    const Document document = asTrialsSeeIt(m_open.document(), stretches);
    if (solves) {
        m_sweep.abandonIfBusy();
        Stretch stretch = m_first->stretch().value_or(Stretch{});
        stretch.steps = Solution::usualSteps;
        return m_solution.request({document, asked, stretch});
    }
    m_solution.abandonIfBusy();
    if (asked.value.isOfScene())
        asked.value.runs = m_seeds.value_or(asked.value.runs > 1 ? asked.value.runs : fewSeeds);
    m_seedsBox->setNumber(asked.value.runs);
    m_sweep.request({document, asked, stretches});
}

void TrialPane::rest() {
    m_sweep.abandonIfBusy();
    m_solution.abandonIfBusy();
}

void TrialPane::draw() {
    const auto& sweep = m_sweep.now();
    const auto& solution = m_solution.now();
    const bool hasResults = m_solves ? solution != nullptr : sweep != nullptr;
    std::optional<Message> excuse;
    if (!hasResults)
        excuse = Message{tr("Computing…")};
    else if (const std::optional<Error>& fault = m_solves ? solution->fault : sweep->fault)
        excuse = Message{tr("No results: %1.").arg(qt(fault->cause))};
    m_answer->clear();
    m_use->hide();
    m_panel->setVisible(!excuse);
    m_notice->setMessage(excuse);
    if (excuse)
        m_shown = std::make_shared<Shown>();
    else if (m_solves)
        drawSolution(*solution);
    else
        drawSweep(*sweep);
    drawTable();
}

void TrialPane::reset() {
    m_first->reset();
    m_second->reset();
    m_seeds.reset();
}

void TrialPane::addSecondField() {
    m_second->takeAnother(*m_first);
}

Explanation TrialPane::explanation() const {
    return m_solves && m_solution.now() ? explainSolution(*m_solution.now(), m_open.document()) : Explanation{};
}

void TrialPane::layOut() {
    m_charts->addWidget(m_curve);
    m_charts->addWidget(m_cells);
    m_panel = new ChartPanel{m_open, tr("Sweep"), m_charts, [this] {
                                 Value::List fields;
                                 Value::List points;
                                 for (const Knob& knob : m_shown->knobs)
                                     fields.emplace_back(knob.text());
                                 for (const Trial& trial : m_shown->trials)
                                     points.push_back(trialToValue(m_shown->check, trial));
                                 return trialRows(fields, points);
                             }};
    m_seedsBox->setFixedWidth(92);
    m_answer->setAccessibleName(tr("Answer"));
    m_answer->setWordWrap(true);
    QHBoxLayout* first = row(nullptr, {}, 6);
    first->addWidget(m_first);
    first->addWidget(m_seedsBox);
    first->addStretch();
    QVBoxLayout* form = column(nullptr, {14, 12, 8, 4}, 6);
    form->addLayout(first);
    form->addWidget(m_second, 0, Qt::AlignLeft);
    QHBoxLayout* answer = row(nullptr, {}, 10);
    answer->addWidget(m_answer, 1);
    answer->addWidget(m_use);
    setRole(m_use, "primary");
    form->addLayout(answer);
    QVBoxLayout* layout = column(this);
    layout->addLayout(form);
    layout->addWidget(m_panel, 1);
    layout->addWidget(m_notice, 1);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void TrialPane::drawSweep(const Sweep& sweep) {
    Shown shown{sweep.setup.check.value, {}, sweep.points};
    std::ranges::transform(sweep.setup.stretches, std::back_inserter(shown.knobs), &Stretch::knob);
    const bool isCurve = shown.knobs.size() == 1;
    m_charts->setCurrentIndex(isCurve ? 0 : 1);
    isCurve ? m_curve->setContent(sweepCurve(sweep, m_sweep.before().get(), m_open.document()))
            : m_cells->setContent(sweepCells(sweep));
    const int runs = runsOf(shown.check);
    const QString what =
        qt(questionText(shown.check)) +
        (shown.check.measure == Measure::State ? tr(" is %1").arg(qt(valueText(shown.check, shown.check.equals))) : "");
    m_panel->setTitle(runs == 1 ? what
                                : tr("%1: %2 of %3 seeds, with its 95% confidence")
                                      .arg(what, shown.check.isOfNumber() ? tr("mean") : tr("share"))
                                      .arg(runs));
    m_shown = std::make_shared<Shown>(std::move(shown));
}

void TrialPane::drawSolution(const Solution& solution) {
    const Check& check = solution.setup.check.value;
    const Result<Dial> dial = Dial::of(m_open.document(), solution.setup.stretch.knob);
    const auto offered = dial ? nearestToPass(solution, dial->value.value_or(0)) : std::nullopt;
    m_shown = std::make_shared<Shown>(Shown{check, {solution.setup.stretch.knob}, solution.tried, offered.value_or(0)});
    if (offered) {
        m_use->setText(tr("Use %1").arg(qt(dial->text(solution.tried[*offered].values.front()))));
        m_use->show();
    }
    m_answer->setText(solution.spans.empty() ? qt(solution.reason) : tr("It takes %1").arg(qt(solution.text())));
    m_charts->setCurrentWidget(m_curve);
    m_curve->setContent(solutionCurve(solution, m_open.document()));
    m_panel->setTitle(tr("%1: wanted %2").arg(qt(questionText(check)), qt(boundsText(check))));
}

void TrialPane::drawTable() {
    const bool isPair = m_shown->knobs.size() == 2;
    m_table->setColumns(
        {{isPair ? tr("values") : tr("value"), 150}, {tr("result"), 0, Qt::AlignLeft}, {tr("check"), 130}});
    m_table->setRows(m_shown->trials.size(), [shown = m_shown](std::size_t index, std::size_t part) -> Figure {
        const Trial& trial = shown->trials[index];
        if (part == 0)
            return {numberText(trial.values.front(), 6) +
                    (trial.values.size() == 2 ? ",  " + numberText(trial.values.back(), 6) : "")};
        if (part == 1)
            return {trialText(shown->check, trial)};
        if (!shown->check.hasBounds() || trial.fault)
            return {};
        if (trial.tally.runs == 1)
            return verdictFigure({{}, shown->check, {}, trial.tally});
        return {tr("%1 of %2 pass").arg(trial.tally.passes()).arg(trial.tally.runs),
                trial.tally.side(shown->check) == Side::Within ? Tone::Good : Tone::Harm};
    });
}

void TrialPane::tryOut(std::size_t trial) {
    const auto shown = m_shown;
    if (trial >= shown->trials.size())
        return;
    const Trial& chosen = shown->trials[trial];
    Document tried = m_open.document();
    QStringList values;
    QStringList settings;
    Check asked = shown->check;
    for (std::size_t index = 0; index < shown->knobs.size(); ++index) {
        const Result<Dial> dial = Dial::of(tried, shown->knobs[index]);
        if (!dial)
            return;
        // What the check asks is no part of the design.
        if (shown->knobs[index].field.key(0) == "checks") {
            asked = withKnobAt(asked, shown->knobs[index], chosen.values[index]);
            continue;
        }
        tried = withKnobAt(tried, shown->knobs[index], chosen.values[index]);
        values << qt(dial->text(chosen.values[index]));
        settings << tr("%1 is now %2.").arg(qt(shown->knobs[index].label(tried)), values.back());
    }
    const bool changes = tried != m_open.document();
    m_open.apply(tr("Try %1").arg(values.join(tr(" and "))), std::move(tried));
    emit runWanted(RunToShow::of(asked, chosen.tally));
    if (changes)
        emit m_open.informed(tr("%1 Undo takes that back.").arg(settings.join(' ')));
}

} // namespace sightline
