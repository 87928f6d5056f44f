#include "app/workspaces/answers/stretch_row.h"

#include "app/commands/finder.h"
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

StretchRow::StretchRow(OpenDocument& document, const QString& label, bool isOptional)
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

    const auto wire = [this](NumberBox* box, void (*change)(Stretch&, const Dial&, double)) {
        box->setFixedWidth(box == m_steps ? 76 : 68);
        connect(box, &NumberBox::misread, &m_open, &OpenDocument::refuse);
        connect(box, &NumberBox::entered, this, [this, change](int /*part*/, double number) {
            if (!m_stretch)
                return; // Its field was dropped while the number was being typed.
            if (const Result<Dial> dial = Dial::of(m_open.document(), m_stretch->knob))
                change(*m_stretch, *dial, number);
            showStretch();
            emit changed();
        });
    };
    wire(m_from, [](Stretch& stretch, const Dial& dial, double number) {
        stretch.from = dial.isWhole ? std::round(number) : number;
    });
    wire(m_to, [](Stretch& stretch, const Dial& dial, double number) {
        stretch.to = dial.isWhole ? std::round(number) : number;
    });
    wire(m_steps, [](Stretch& stretch, const Dial&, double number) {
        stretch.steps = static_cast<int>(std::clamp<double>(number, 2, limits::sweepSteps));
    });
    connect(m_field, &QPushButton::clicked, this, &StretchRow::offerFields);
    connect(&document, &OpenDocument::chosen, this, [this] {
        if (const Selection& selected = m_open.selection();
            selected.size() == 1 && selected.front().key(0) == "scenes" && selected.front().key(2) != "routes")
            m_favoured = selected;
    });
    showStretch();
}

void StretchRow::follow(const Check& check) {
    const Document& document = m_open.document();
    const auto subjectOf = [&](const Check& each) { return thingMeasuredBy(completed(document, each)).first(2); };
    const bool isSameSubject = m_check && subjectOf(*m_check) == subjectOf(check);
    m_check = check;
    const bool isOfCheck = m_stretch && m_stretch->knob.field.key(0) == "checks";
    if (isSameSubject && !isOfCheck &&
        (m_stretch ? static_cast<bool>(Dial::of(document, m_stretch->knob)) : m_isOptional))
        return;
    const std::vector<Knob> knobs = knobsFor(document, check, m_favoured);
    if (!m_stretch || std::ranges::count(knobs, m_stretch->knob) == 0)
        take(m_isOptional || knobs.empty() ? std::nullopt : std::optional{knobs.front()});
}

void StretchRow::takeAnother(const StretchRow& other) {
    const std::vector<Knob> knobs = m_check ? knobsFor(m_open.document(), *m_check, m_favoured) : std::vector<Knob>{};
    const auto found = std::ranges::find_if(knobs, [&](const Knob& knob) {
        return !other.stretch() || knob.field.name() != other.stretch()->knob.field.name();
    });
    if (found != knobs.end())
        take(*found);
    emit changed();
}

void StretchRow::reset() {
    m_check.reset();
    m_favoured.clear();
    take({});
}

void StretchRow::showSteps(bool shown) {
    m_steps->setVisible(shown);
}

void StretchRow::offerFields() {
    const Document& document = m_open.document();
    std::vector<Finder::Entry> entries;
    for (const Knob& knob : m_check ? knobsFor(document, *m_check, m_favoured) : std::vector<Knob>{}) {
        const Dial dial = *Dial::of(document, knob);
        entries.push_back(
            {qt(knob.label(document)), dial.value ? qt(dial.text(*dial.value)) : tr("unset"), [this, knob] {
                 if (Dial::of(m_open.document(), knob))
                     take(knob);
                 emit changed();
             }});
    }
    m_finder = m_finder ? m_finder : new Finder{this, tr("Find the field to vary")};
    m_finder->offer(std::move(entries));
}

void StretchRow::take(std::optional<Knob> knob) {
    m_stretch.reset();
    if (knob) {
        const Vec2 span = Dial::of(m_open.document(), *knob)->likelySpan();
        m_stretch = {*std::move(knob), span.x, span.y};
    }
    showStretch();
}

void StretchRow::showStretch() {
    const QString name = m_stretch      ? qt(m_stretch->knob.label(m_open.document())).simplified()
                         : m_isOptional ? tr("Add a second field…")
                                        : tr("Choose a field…");
    m_field->setText(plainCaption(fontMetrics().elidedText(name, Qt::ElideMiddle, fieldWidth - 24)));
    m_field->setToolTip(plainTip(name));
    setRole(m_field, m_stretch ? "chosen" : "");
    m_numbers->setVisible(m_stretch.has_value());
    const Stretch shown = m_stretch.value_or(Stretch{});
    m_from->setNumber(shown.from);
    m_to->setNumber(shown.to);
    m_steps->setNumber(shown.steps);
}

} // namespace sightline
