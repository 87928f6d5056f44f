#include "app/workspaces/answers/sweep_pane.h"

#include "app/document/exports.h"
#include "app/workspaces/answers/sweep_axis_row.h"
#include "app/workspaces/answers/sweep_plots.h"
#include "core/analysis/checks/check_text.h"
#include "core/formats/report/answer_sheets.h"
#include "core/model/limits.h"
#include "core/model/validate/check_rules.h"
#include "widgets/common/controls.h"
#include "widgets/common/notice.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"

#include <QPushButton>
#include <QStackedWidget>

namespace sightline {
namespace {

/// Without what the points replace or never read, so that trying one of them does not compute them all again.
Document asSwept(Document document, std::span<const SweepAxis> axes) {
    if (std::ranges::none_of(axes, [](const SweepAxis& each) { return isIn(each.parameter.field, ThingKind::Check); }))
        document.checks = {};
    for (const SweepAxis& axis : axes)
        if (axis.values(document))
            document = withParameterAt(document, axis.parameter,
                                       std::abs(axis.to) > std::abs(axis.from) ? axis.to : axis.from);
    return document;
}

} // namespace

SweepPane::SweepPane(OpenDocument& document)
    : m_open(document), m_sweep(document, &Sweep::of, [this] { emit resultsChanged(); }),
      m_solution(document, &Solution::of, [this] { emit resultsChanged(); }),
      m_first(new SweepAxisRow{document, tr("Vary"), false}), m_second(new SweepAxisRow{document, tr("And"), true}),
      m_seedsBox(new NumberBox{tr("Seeds"), 1, tr("seeds")}), m_answer(yieldingLabel({}, "title")),
      m_use(new QPushButton), m_charts(new QStackedWidget), m_notice(new Notice{Notice::Look::Centered}),
      m_curve(new LinePlot{tr("Curve")}), m_cells(new HeatPlot{tr("Heat map")}),
      m_table(new ResultTable{tr("Points")}) {
    layOut();
    m_table->setEmptyText(tr("Each value that is tried is listed here."));
    for (const SweepAxisRow* each : {m_first, m_second})
        connect(each, &SweepAxisRow::changed, this, &SweepPane::setupChanged);
    connect(m_seedsBox, &NumberBox::misread, &document, &OpenDocument::refuse);
    connect(m_seedsBox, &NumberBox::entered, this, [this](int /*part*/, double number) {
        m_seeds = static_cast<int>(std::clamp<double>(number, 1, limits::runs));
        emit setupChanged();
    });
    connect(m_use, &QPushButton::clicked, this, [this] {
        if (const auto offered = m_shown->offered)
            take({&offered->parameter, 1}, offered->point);
    });
    connect(m_table, &ResultTable::chosen, this, &SweepPane::tryOut);
    connect(m_cells, &HeatPlot::chosen, this, &SweepPane::tryOut);
    connect(m_curve, &LinePlot::chosen, this, [this](double x) {
        const std::vector<SweepPoint>& points = m_shown->points;
        tryOut(static_cast<std::size_t>(
            std::ranges::find(points, x, [](const SweepPoint& each) { return each.values.front(); }) - points.begin()));
    });
}

void SweepPane::follow(const NamedEntry<Check>& check, bool solves) {
    constexpr int fewSeeds = 20;
    m_solves = solves;
    NamedEntry<Check> asked{check.name, completed(m_open.document(), check.value)};
    m_first->follow(asked.value);
    m_second->follow(asked.value);
    m_first->showSteps(!solves);
    m_second->setVisible(!solves);
    m_answer->setVisible(solves);
    m_seedsBox->setVisible(!solves && asked.value.isOfScene());

    std::vector<SweepAxis> axes;
    for (const SweepAxisRow* each : {m_first, m_second})
        if (each->axis() && (each == m_first || !solves))
            axes.push_back(*each->axis());
    const Document document = asSwept(m_open.document(), axes);
    if (solves) {
        m_sweep.abandonIfBusy();
        SweepAxis axis = m_first->axis().value_or(SweepAxis{});
        axis.steps = Solution::usualSteps;
        return m_solution.request({document, asked, axis});
    }
    m_solution.abandonIfBusy();
    if (asked.value.isOfScene())
        asked.value.runs = m_seeds.value_or(asked.value.runs > 1 ? asked.value.runs : fewSeeds);
    m_seedsBox->setNumber(asked.value.runs);
    m_sweep.request({document, asked, axes});
}

void SweepPane::rest() {
    m_sweep.abandonIfBusy();
    m_solution.abandonIfBusy();
}

void SweepPane::draw() {
    const auto& sweep = m_sweep.now();
    const auto& solution = m_solution.now();
    const bool hasResults = m_solves ? solution != nullptr : sweep != nullptr;
    std::optional<Message> excuse;
    if (!hasResults)
        excuse = Message{tr("Computing…")};
    else if (const std::optional<Error>& fault = m_solves ? solution->fault : sweep->fault)
        excuse = Message{tr("No results: %1").arg(sentenceOf(fault->cause))};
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

void SweepPane::reset() {
    m_first->reset();
    m_second->reset();
    m_seeds.reset();
}

void SweepPane::addSecondField() {
    m_second->takeAnother(*m_first);
}

Explanation SweepPane::explanation() const {
    return m_solves && m_solution.now() ? explainSolution(*m_solution.now(), m_open.document()) : Explanation{};
}

void SweepPane::layOut() {
    m_charts->addWidget(m_curve);
    m_charts->addWidget(m_cells);
    m_panel = new ChartPanel{m_open, tr("Sweep"), m_charts, [this] {
                                 Value::List fields;
                                 Value::List points;
                                 for (const Parameter& parameter : m_shown->parameters)
                                     fields.emplace_back(parameter.text());
                                 for (const SweepPoint& point : m_shown->points)
                                     points.push_back(pointToValue(m_shown->check, point));
                                 return pointRows(fields, points);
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

void SweepPane::drawSweep(const Sweep& sweep) {
    Shown shown{sweep.setup.check.value, {}, sweep.points};
    std::ranges::transform(sweep.setup.axes, std::back_inserter(shown.parameters), &SweepAxis::parameter);
    const bool isCurve = shown.parameters.size() == 1;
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

void SweepPane::drawSolution(const Solution& solution) {
    const Check& check = solution.setup.check.value;
    const Result<ParameterInfo> info = ParameterInfo::of(m_open.document(), solution.setup.axis.parameter);
    const auto* offered =
        info && !solution.passesAt(info->value) ? solution.nearestTo(info->value.value_or(0)) : nullptr;
    m_shown = std::make_shared<Shown>(Shown{
        check, {solution.setup.axis.parameter}, solution.tried, offered ? std::optional{*offered} : std::nullopt});
    if (offered) {
        m_use->setText(tr("Use %1").arg(qt(info->text(offered->point.values.front()))));
        m_use->show();
    }
    m_answer->setText(solution.spans.empty() ? qt(solution.reason) : tr("It takes %1").arg(qt(solution.text())));
    m_charts->setCurrentWidget(m_curve);
    m_curve->setContent(solutionCurve(solution, m_open.document()));
    m_panel->setTitle(tr("%1: wanted %2").arg(qt(questionText(check)), qt(boundsText(check))));
}

void SweepPane::drawTable() {
    const bool isPair = m_shown->parameters.size() == 2;
    m_table->setColumns(
        {{isPair ? tr("values") : tr("value"), 150}, {tr("result"), 0, Qt::AlignLeft}, {tr("check"), 130}});
    m_table->setRows(m_shown->points.size(), [shown = m_shown](std::size_t index, std::size_t part) -> ResultCell {
        const SweepPoint& point = shown->points[index];
        if (part == 0)
            return {numberText(point.values.front(), 6) +
                    (point.values.size() == 2 ? ",  " + numberText(point.values.back(), 6) : "")};
        if (part == 1)
            return {pointText(shown->check, point)};
        if (!shown->check.hasBounds() || point.fault)
            return {};
        if (point.statistics.runs == 1 || shown->check.isOfMean())
            return checkResultFigure({{}, shown->check, {}, point.statistics});
        return {tr("%1 of %2 pass").arg(point.statistics.passes()).arg(point.statistics.runs),
                point.statistics.side(shown->check) == BoundSide::Within ? Tone::Good : Tone::Harm};
    });
}

void SweepPane::tryOut(std::size_t point) {
    const auto shown = m_shown;
    if (point < shown->points.size())
        take(shown->parameters, shown->points[point]);
}

void SweepPane::take(std::span<const Parameter> parameters, const SweepPoint& chosen) {
    Document tried = m_open.document();
    QStringList values;
    QStringList settings;
    Check asked = m_shown->check;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Result<ParameterInfo> info = ParameterInfo::of(tried, parameters[index]);
        if (!info)
            return;
        // What the check asks is no part of the design.
        if (isIn(parameters[index].field, ThingKind::Check)) {
            asked = withParameterAt(asked, parameters[index], chosen.values[index]);
            continue;
        }
        tried = withParameterAt(tried, parameters[index], chosen.values[index]);
        values << qt(info->text(chosen.values[index]));
        settings << tr("%1 is now %2.").arg(qt(parameters[index].label(tried)), values.back());
    }
    const bool changes = tried != m_open.document();
    m_open.apply(tr("Try %1").arg(values.join(tr(" and "))), std::move(tried));
    emit runWanted(RunToShow::of(asked, chosen.statistics));
    if (changes)
        emit m_open.informed(tr("%1 Undo takes that back.").arg(settings.join(' ')));
}

} // namespace sightline
