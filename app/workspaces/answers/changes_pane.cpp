#include "app/workspaces/answers/changes_pane.h"

#include "core/analysis/checks/check_text.h"
#include "core/formats/committed.h"
#include "core/formats/open_file.h"
#include "core/io/document_file.h"
#include "core/model/things/thing_names.h"
#include "core/trace/event_text.h"
#include "widgets/common/calm_choice.h"
#include "widgets/common/controls.h"
#include "widgets/common/notice.h"
#include "widgets/common/text.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>

namespace sightline {

ChangesPane::ChangesPane(OpenDocument& document)
    : m_open(document), m_difference(document, &Difference::of, [this] { emit resultsChanged(); }),
      m_choice(new CalmChoice{tr("Against")}), m_notice(new Notice{Notice::Look::Centered}),
      m_fields(new FigureTable{tr("Changed fields")}), m_effects(new FigureTable{tr("Effects")}) {
    m_choice->addItems({tr("The saved version"), tr("The last commit"), tr("Another design…")});
    m_choice->setFixedWidth(220);
    for (const auto& [table, subject] : {std::pair{m_fields, tr("field")}, {m_effects, tr("result")}})
        table->setColumns(
            {{subject, 0, Qt::AlignLeft}, {tr("before"), 200, Qt::AlignLeft}, {tr("after"), 200, Qt::AlignLeft}});
    m_effects->setEmptyText(tr("No time to kill, route, actor or check comes out otherwise."));
    m_tables = stacked(titled(plainLabel(tr("WHAT CHANGED"), "heading"), m_fields),
                       titled(plainLabel(tr("WHAT THAT DID"), "heading"), m_effects), 0.38);
    QHBoxLayout* form = row(nullptr, {14, 12, 8, 4}, 8);
    form->addWidget(plainLabel(tr("Against"), "dim"));
    form->addWidget(m_choice);
    form->addStretch();
    QVBoxLayout* layout = column(this);
    layout->addLayout(form);
    layout->addWidget(m_tables, 1);
    layout->addWidget(m_notice, 1);

    connect(m_choice, &QComboBox::activated, this, [this](int index) { choose(static_cast<Against>(index)); });
    connect(&document, &OpenDocument::savedChanged, this, [this] {
        m_rival.reset();
        if (isVisible())
            QMetaObject::invokeMethod(this, &ChangesPane::setupChanged,
                                      Qt::QueuedConnection); // Once a new document is whole.
    });
    connect(m_fields, &FigureTable::chosen, this,
            [this](std::size_t index) { emit fieldWanted(Path{m_difference.now()->fields[index].path}); });
    connect(m_effects, &FigureTable::chosen, this, [this](std::size_t index) {
        if (m_rival && *m_rival)
            emit runWanted(RunToShow{m_outcomes[index].run}, ScenePlayer::Rival{**m_rival});
    });
}

void ChangesPane::follow() {
    if (!m_rival)
        m_rival = readRival();
    if (*m_rival)
        m_difference.request({(*m_rival)->document, m_open.document()});
    else
        m_difference.clear();
}

void ChangesPane::rest() {
    m_rival.reset();
    m_difference.abandonIfBusy();
}

void ChangesPane::draw() {
    const auto& found = m_difference.now();
    const bool hasChanges = found && !found->fields.empty();
    Message message{found ? tr("Nothing differs from %1. Each edit will show here, with what it does.")
                                .arg(m_rival && *m_rival ? (*m_rival)->name : "")
                          : tr("Comparing…")};
    if (m_rival && !*m_rival)
        message.text = tr("There is nothing to compare with: %1.").arg(qt(m_rival->error().message()));
    m_notice->setMessage(hasChanges ? std::nullopt : std::optional{message});
    m_tables->setVisible(hasChanges);
    m_fields->setRows(found ? found->fields.size() : 0, [found](std::size_t index, std::size_t part) -> Figure {
        const FieldChange& change = found->fields[index];
        if (part == 0)
            return {qt(placeOf(change.kind == FieldChange::Kind::Removed ? found->setup.before : found->setup.after,
                               change.path))};
        return part == 1 ? Figure{qt(change.beforeText()), Tone::Dim} : Figure{qt(change.afterText()), Tone::Accent};
    });
    m_outcomes = found ? outcomesOf(*found) : std::vector<Outcome>{};
    m_effects->setRows(m_outcomes.size(), [outcomes = m_outcomes](std::size_t index, std::size_t part) {
        return outcomes[index].figures.at(part);
    });
}

void ChangesPane::reset() {
    m_against = Against::Saved;
    m_choice->setCurrentIndex(0);
    m_rival.reset();
}

void ChangesPane::choose(Against against) {
    if (against == Against::File) {
        const QString file = QFileDialog::getOpenFileName(
            this, tr("Compare with"), QFileInfo{m_open.folder()}.filePath(), tr("Sightline designs (*.sightline)"));
        against = file.isEmpty() ? m_against : against;
        m_file = file.isEmpty() ? m_file : file;
    }
    m_against = against;
    m_choice->setCurrentIndex(static_cast<int>(against));
    m_rival.reset();
    m_difference.clear();
    emit setupChanged();
}

Result<ScenePlayer::Rival> ChangesPane::readRival() const {
    if (m_against == Against::Saved)
        return ScenePlayer::Rival{m_open.saved(), tr("the saved version")};
    const bool isCommit = m_against == Against::Committed;
    const std::filesystem::path file = isCommit ? m_open.file() : m_file.toStdU16String();
    if (file.empty())
        return Error{.cause = "this design has not been saved"};
    const Result<Document> read = isCommit ? committedDocument(file) : loadDocument(file);
    if (!read)
        return read.error();
    Document rival = m_open.meshes().stocked(*read, folderOf(file));
    followSources(rival, m_open.meshes(), isCommit ? Following::MeshesOnly : Following::All);
    return ScenePlayer::Rival{m_open.meshes().stocked(std::move(rival), folderOf(file)),
                              isCommit ? tr("the last commit") : QFileInfo{m_file}.fileName()};
}

std::vector<ChangesPane::Outcome> ChangesPane::outcomesOf(const Difference& difference) {
    const auto figureOf = [](const std::optional<Verdict>& verdict) {
        return verdict ? Figure{verdictFigure(*verdict).text + ": " + qt(resultText(*verdict)),
                                verdictFigure(*verdict).tone}
                       : Figure{"–", Tone::Dim};
    };
    const auto runOf = [&](const Check& question, double time) {
        return RunToShow{question, difference.setup.after.scenes.findOrDefault(question.scene).seed, time};
    };
    const auto orNothing = [](const std::string& event) { return event.empty() ? tr("nothing yet") : qt(event); };
    std::vector<Outcome> outcomes;
    outcomes.reserve(difference.checks.size());
    for (const Difference::CheckChange& change : difference.checks)
        outcomes.push_back(
            {{Figure{tr("check: %1").arg(qt(change.latest().name))}, figureOf(change.before), figureOf(change.after)},
             RunToShow::of(change.latest().check, change.latest().tally)});
    for (const auto& [scene, parting] : difference.partings)
        outcomes.push_back(
            {{Figure{tr("the runs of %1 part at %2").arg(qt(scene), qt(clockText(parting.time)))},
              Figure{orNothing(parting.before), Tone::Dim}, Figure{orNothing(parting.after), Tone::Reduced}},
             runOf({.scene = scene}, parting.time)});
    for (const auto& [question, text, before, after] : difference.effects)
        outcomes.push_back(
            {{Figure{qt(text)}, Figure{qt(valueText(question, before)), Tone::Dim},
              Figure{qt(valueText(question, after)) + (before.number() && after.number()
                                                           ? differenceText(*after.number(), *before.number(), 3)
                                                           : ""),
                     Tone::Reduced}},
             runOf(question, infinity)});
    return outcomes;
}

} // namespace sightline
