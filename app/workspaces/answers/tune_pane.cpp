#include "app/workspaces/answers/tune_pane.h"

#include "app/commands/command_palette.h"
#include "app/workspaces/answers/check_list.h"
#include "core/analysis/checks/check_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"

#include <QListWidget>
#include <QPushButton>

namespace sightline {

/// One field, with its bounds and its step.
class TunePane::FieldLine final : public QWidget {
public:
    FieldLine(TunePane& pane, TunedField first) : field(std::move(first)) {
        const QString name = qt(field.parameter.label(pane.m_open.document())).simplified();
        QHBoxLayout* layout = row(this, {}, 6, {{yieldingLabel(name), 1}});
        setToolTip(plainTip(name));
        for (const auto& [word, number] :
             {std::pair{tr("from"), &field.from}, {tr("to"), &field.to}, {tr("step"), &field.step}}) {
            auto* box = new NumberBox{name + " " + word, 1, {}};
            box->setFixedWidth(56);
            box->setNumber(*number);
            layout->addWidget(plainLabel(word, "dim"));
            layout->addWidget(box);
            connect(box, &NumberBox::misread, &pane.m_open, &OpenDocument::refuse);
            connect(box, &NumberBox::entered, this, [&pane, box, number = number](int /*part*/, double entered) {
                box->setNumber(*number = entered);
                emit pane.setupChanged();
            });
        }
        QToolButton* drop = iconButton("close", tr("Leave %1 as it is").arg(name));
        layout->addWidget(drop);
        connect(drop, &QToolButton::clicked, this, [this, &pane] {
            std::erase(pane.m_lines, this);
            deleteLater();
            emit pane.setupChanged();
        });
    }

    TunedField field;
};

TunePane::TunePane(OpenDocument& document)
    : m_open(document), m_tuning(document, &Tuning::of, [this] { emit resultsChanged(); }), m_checks(new QListWidget),
      m_add(new QPushButton{tr("Add a field…")}), m_answer(yieldingLabel({}, "title")),
      m_accept(new QPushButton{tr("Accept")}), m_results(new ResultTable{tr("Tuned")}) {
    layOut();
    connect(m_add, &QPushButton::clicked, this, &TunePane::offerFields);
    connect(m_checks, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const std::string name = item->data(Qt::UserRole).toString().toStdString();
        if (m_unticked.erase(name); item->checkState() != Qt::Checked)
            m_unticked.insert(name);
        emit setupChanged();
    });
    connect(m_accept, &QPushButton::clicked, this, [this] {
        if (const auto found = tuning())
            m_open.apply(tr("Tune"), found->appliedTo(m_open.document()));
    });
    connect(m_results, &ResultTable::chosen, this, [this](std::size_t index) {
        const Tuning::Setup asked = question();
        if (index >= asked.fields.size())
            m_open.select({Path{"checks", asked.checks.at(index - asked.fields.size())}});
    });
}

void TunePane::follow() {
    std::erase_if(m_lines, [this](FieldLine* line) {
        const bool isGone = !ParameterInfo::of(m_open.document(), line->field.parameter);
        if (isGone)
            line->deleteLater();
        return isGone;
    });
    showTicks();
    if (const Tuning::Setup asked = question(); asked.checks.empty() || asked.fields.empty())
        m_tuning.clear();
    else
        m_tuning.request(asked);
}

void TunePane::draw() {
    const auto found = tuning();
    const bool hasValues = found && !found->fault;
    m_add->setEnabled(m_lines.size() < Tuning::mostFields);
    m_answer->setText(verdict());
    m_accept->setVisible(hasValues && found->isFound && found->appliedTo(m_open.document()) != m_open.document());
    m_results->setColumns({{{}, 0, Qt::AlignLeft},
                           {tr("now"), 130},
                           {hasValues && !found->isFound ? tr("nearest") : tr("tuned"), 130},
                           {tr("wanted"), 190, Qt::AlignLeft}});
    m_results->setRows(
        hasValues ? found->values.size() + found->after.size() : 0, [found](std::size_t index, std::size_t part) {
            if (index < found->values.size()) {
                const Parameter& parameter = found->setup.fields[index].parameter;
                const ParameterInfo info = *ParameterInfo::of(found->setup.document, parameter);
                const double value = found->values[index];
                return std::array{ResultCell{qt(parameter.label(found->setup.document))},
                                  ResultCell{info.value ? qt(info.text(*info.value)) : tr("unset"), Tone::Dim},
                                  info.value == value ? ResultCell{tr("the same"), Tone::Dim}
                                                      : ResultCell{qt(info.text(value)), Tone::Accent},
                                  ResultCell{}}
                    .at(part);
            }
            const auto cellOf = [](const CheckResult& result) {
                return ResultCell{(result.passed() ? "✓ " : "✗ ") + qt(resultText(result)),
                                  result.passed() ? Tone::Good : Tone::Harm};
            };
            const CheckResult& after = found->after[index - found->values.size()];
            return std::array{ResultCell{qt(after.name)}, cellOf(found->before[index - found->values.size()]),
                              cellOf(after), ResultCell{qt(boundsText(after.check)), Tone::Dim}}
                .at(part);
        });
}

void TunePane::reset() {
    m_unticked.clear();
    qDeleteAll(std::exchange(m_lines, {}));
}

void TunePane::offerFields() {
    const Document& document = m_open.document();
    std::vector<Check> checks;
    for (const std::string& name : question().checks)
        checks.push_back(document.checks.at(name));
    std::vector<CommandPalette::Entry> entries;
    for (const Parameter& parameter : parametersFor(document, checks)) {
        const ParameterInfo info = *ParameterInfo::of(document, parameter);
        if (!mayChange(parameter))
            entries.push_back({qt(parameter.label(document)), info.value ? qt(info.text(*info.value)) : tr("unset"),
                               [this, parameter] { addField(parameter); }});
    }
    m_palette = m_palette ? m_palette : new CommandPalette{this, tr("Find a field that may change")};
    m_palette->offer(std::move(entries));
}

void TunePane::addLikelyFields() {
    constexpr std::size_t forEachCheck = 2;
    const Document& document = m_open.document();
    for (const std::string& name : question().checks) {
        std::vector<Parameter> likely = parametersFor(document, std::span{&document.checks.at(name), 1});
        likely.resize(std::min(likely.size(), forEachCheck));
        for (const Parameter& parameter : likely)
            if (!mayChange(parameter))
                addField(parameter);
    }
}

bool TunePane::mayChange(const Parameter& parameter) const {
    return std::ranges::any_of(m_lines, [&](const FieldLine* line) { return line->field.parameter == parameter; });
}

Explanation TunePane::explanation() const {
    const auto found = tuning();
    if (!found || found->fault || found->isFound)
        return {};
    Explanation why{found->conflict.size() > 1 ? "These pull against each other" : "No values meet this"};
    for (const CheckResult& result : found->after) {
        if (std::ranges::count(found->conflict, result.name) == 0)
            continue;
        why.add(result.name, boundsText(result.check), Tone::Plain, {"checks", result.name});
        why.add("with the nearest values", resultText(result), result.passed() ? Tone::Good : Tone::Harm,
                {"checks", result.name});
    }
    return why;
}

void TunePane::layOut() {
    m_checks->setAccessibleName(tr("Checks to meet"));
    m_checks->setSelectionMode(QAbstractItemView::NoSelection);
    m_checks->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_answer->setAccessibleName(tr("Answer"));
    m_answer->setWordWrap(true);
    setRole(m_accept, "primary");
    auto* lines = new QWidget;
    m_fields = column(nullptr, {}, 4);
    column(lines, {14, 2, 8, 2}, 6, {m_fields, flexibleSpace});
    auto* scroll = new QScrollArea;
    scrollVertically(*scroll, lines);
    auto* asked = new QWidget;
    auto* ticks = new QWidget;
    column(ticks, {12, 4, 0, 0}, 0, {m_checks});
    m_checks->setSpacing(3);
    auto* likely = new QPushButton{tr("Add the likeliest")};
    likely->setToolTip(tr("For each ticked check, the two fields that are likeliest to change it."));
    connect(likely, &QPushButton::clicked, this, &TunePane::addLikelyFields);
    QHBoxLayout* heading = row(nullptr, {14, 5, 8, 4}, 10,
                               {plainLabel(tr("FIELDS THAT MAY CHANGE"), "heading"), m_add, likely, flexibleSpace});
    row(asked, {}, 0,
        {{titled(plainLabel(tr("CHECKS TO MEET"), "heading"), ticks), 2},
         {column(nullptr, {}, 0, {heading, {scroll, 1}}), 5}});
    auto* answered = new QWidget;
    column(answered, {}, 0, {row(nullptr, {14, 10, 14, 8}, 10, {{m_answer, 1}, m_accept}), {m_results, 1}});
    column(this, {}, 0, {stacked(asked, answered, 0.42)});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void TunePane::addField(const Parameter& parameter) {
    const auto info = ParameterInfo::of(m_open.document(), parameter);
    if (!info || m_lines.size() >= Tuning::mostFields)
        return;
    TunedField field = TunedField::between(parameter, *info, info->likelySpan().x, info->likelySpan().y);
    field.to = snapped(std::floor(field.to / field.step + 1e-9) * field.step, field.step);
    m_fields->addWidget(m_lines.emplace_back(new FieldLine{*this, field}));
    emit setupChanged();
}

void TunePane::showTicks() {
    const QSignalBlocker quiet{m_checks};
    const Named<Check>& checks = m_open.document().checks;
    while (m_checks->count() > std::ssize(checks))
        delete m_checks->takeItem(m_checks->count() - 1);
    for (int index = 0; const auto& [name, check] : checks) {
        QListWidgetItem* item = index < m_checks->count() ? m_checks->item(index) : new QListWidgetItem{m_checks};
        item->setText(qt(name).simplified());
        item->setToolTip(plainTip(qt(questionText(check) + ": " + boundsText(check))));
        item->setData(Qt::UserRole, qt(name));
        item->setCheckState(m_unticked.contains(name) ? Qt::Unchecked : Qt::Checked);
        ++index;
    }
}

Tuning::Setup TunePane::question() const {
    Tuning::Setup asked{m_open.document()};
    std::ranges::copy_if(asked.document.checks.names(), std::back_inserter(asked.checks),
                         [this](const std::string& name) { return !m_unticked.contains(name); });
    for (const FieldLine* line : m_lines)
        asked.fields.push_back(line->field);
    return asked;
}

std::shared_ptr<const Tuning> TunePane::tuning() const {
    return m_tuning.now() && m_tuning.now()->setup == question() ? m_tuning.now() : nullptr;
}

QString TunePane::verdict() const {
    const auto found = tuning();
    if (question().checks.empty())
        return tr("Tick the checks that must pass.");
    if (m_lines.empty())
        return tr("Add the fields that may change.");
    if (!found || found->fault)
        return found ? tr("No results: %1").arg(sentenceOf(found->fault->message())) : tr("Searching…");
    if (!found->isFound)
        return qt(found->reason());
    return found->appliedTo(m_open.document()) == m_open.document()
               ? tr("Every ticked check passes as it is.")
               : tr("With these values, every ticked check passes.");
}

} // namespace sightline
