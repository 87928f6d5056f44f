#include "app/workspaces/answers/sweep_axis_row.h"

#include "app/commands/command_palette.h"
#include "app/document/open_document.h"
#include "core/model/limits.h"
#include "core/model/validate/check_rules.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace sightline {

SweepAxisRow::SweepAxisRow(OpenDocument& document, const QString& label, bool isOptional)
    : m_open(document), m_isOptional(isOptional), m_field(new QPushButton), m_numbers(new QWidget),
      m_from(new NumberBox{tr("%1 from").arg(label), 1, {}}), m_to(new NumberBox{tr("%1 to").arg(label), 1, {}}),
      m_steps(new NumberBox{tr("%1 steps").arg(label), 1, tr("steps")}) {
    QLabel* caption = plainLabel(label, "dim");
    caption->setFixedWidth(34);
    m_field->setObjectName("finder");
    m_field->setAccessibleName(label);
    m_field->setFixedWidth(fieldWidth);
    QHBoxLayout* numbers = row(m_numbers, {}, 6);
    for (QWidget* part : std::initializer_list<QWidget*>{plainLabel(tr("from"), "dim"), m_from,
                                                         plainLabel(tr("to"), "dim"), m_to, m_steps})
        numbers->addWidget(part);
    if (isOptional) {
        QToolButton* drop = iconButton("close", tr("Vary only one field"));
        numbers->addWidget(drop);
        connect(drop, &QToolButton::clicked, this, [this] {
            take({});
            emit changed();
        });
    }
    QHBoxLayout* layout = row(this, {}, 6);
    for (QWidget* part : std::initializer_list<QWidget*>{caption, m_field, m_numbers})
        layout->addWidget(part);

    const auto wire = [this](NumberBox* box, void (*change)(SweepAxis&, const ParameterInfo&, double)) {
        box->setFixedWidth(box == m_steps ? 76 : 68);
        connect(box, &NumberBox::misread, &m_open, &OpenDocument::refuse);
        connect(box, &NumberBox::entered, this, [this, change](int /*part*/, double number) {
            if (!m_axis)
                return; // Its field was dropped while the number was being typed.
            if (const Result<ParameterInfo> info = ParameterInfo::of(m_open.document(), m_axis->parameter))
                change(*m_axis, *info, number);
            showAxis();
            emit changed();
        });
    };
    wire(m_from, [](SweepAxis& axis, const ParameterInfo& info, double number) {
        axis.from = info.isWhole ? std::round(number) : number;
    });
    wire(m_to, [](SweepAxis& axis, const ParameterInfo& info, double number) {
        axis.to = info.isWhole ? std::round(number) : number;
    });
    wire(m_steps, [](SweepAxis& axis, const ParameterInfo&, double number) {
        axis.steps = static_cast<int>(std::clamp<double>(number, 2, limits::sweepSteps));
    });
    connect(m_field, &QPushButton::clicked, this, &SweepAxisRow::offerFields);
    connect(&document, &OpenDocument::chosen, this, [this] {
        if (const Selection& selected = m_open.selection();
            selected.size() == 1 && isIn(selected.front(), ThingKind::Scene) && selected.front().key(2) != "routes")
            m_favoured = selected;
    });
    showAxis();
}

void SweepAxisRow::follow(const Check& check) {
    const Document& document = m_open.document();
    const auto subjectOf = [&](const Check& each) { return thingMeasuredBy(completed(document, each)).first(2); };
    const bool isSameSubject = m_check && subjectOf(*m_check) == subjectOf(check);
    m_check = check;
    const bool isOfCheck = m_axis && isIn(m_axis->parameter.field, ThingKind::Check);
    if (isSameSubject && !isOfCheck &&
        (m_axis ? static_cast<bool>(ParameterInfo::of(document, m_axis->parameter)) : m_isOptional))
        return;
    const std::vector<Parameter> parameters = parametersFor(document, check, m_favoured);
    if (!m_axis || std::ranges::count(parameters, m_axis->parameter) == 0)
        take(m_isOptional || parameters.empty() ? std::nullopt : std::optional{parameters.front()});
}

void SweepAxisRow::takeAnother(const SweepAxisRow& other) {
    const std::vector<Parameter> parameters =
        m_check ? parametersFor(m_open.document(), *m_check, m_favoured) : std::vector<Parameter>{};
    const auto found = std::ranges::find_if(parameters, [&](const Parameter& parameter) {
        return !other.axis() || parameter.field.name() != other.axis()->parameter.field.name();
    });
    if (found != parameters.end())
        take(*found);
    emit changed();
}

void SweepAxisRow::reset() {
    m_check.reset();
    m_favoured.clear();
    take({});
}

void SweepAxisRow::showSteps(bool shown) {
    m_steps->setVisible(shown);
}

void SweepAxisRow::offerFields() {
    const Document& document = m_open.document();
    std::vector<CommandPalette::Entry> entries;
    for (const Parameter& parameter :
         m_check ? parametersFor(document, *m_check, m_favoured) : std::vector<Parameter>{}) {
        const ParameterInfo info = *ParameterInfo::of(document, parameter);
        entries.push_back(
            {qt(parameter.label(document)), info.value ? qt(info.text(*info.value)) : tr("unset"), [this, parameter] {
                 if (ParameterInfo::of(m_open.document(), parameter))
                     take(parameter);
                 emit changed();
             }});
    }
    m_palette = m_palette ? m_palette : new CommandPalette{this, tr("Find the field to vary")};
    m_palette->offer(std::move(entries));
}

void SweepAxisRow::take(std::optional<Parameter> parameter) {
    m_axis.reset();
    if (parameter) {
        const Vec2 span = ParameterInfo::of(m_open.document(), *parameter)->likelySpan();
        m_axis = {*std::move(parameter), span.x, span.y};
    }
    showAxis();
}

void SweepAxisRow::showAxis() {
    const QString name = m_axis         ? qt(m_axis->parameter.label(m_open.document())).simplified()
                         : m_isOptional ? tr("Add a second field…")
                                        : tr("Choose a field…");
    m_field->setText(plainCaption(fontMetrics().elidedText(name, Qt::ElideMiddle, fieldWidth - 24)));
    m_field->setToolTip(plainTip(name));
    setRole(m_field, m_axis ? "chosen" : "");
    m_numbers->setVisible(m_axis.has_value());
    const SweepAxis shown = m_axis.value_or(SweepAxis{});
    m_from->setNumber(shown.from);
    m_to->setNumber(shown.to);
    m_steps->setNumber(shown.steps);
}

} // namespace sightline
