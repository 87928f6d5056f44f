#include "app/workspaces/answers/changes_pane.h"

#include "core/analysis/checks/check_text.h"
#include "core/formats/git_revision.h"
#include "core/formats/open_file.h"
#include "core/io/document_file.h"
#include "core/model/things/thing_names.h"
#include "core/trace/event_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/notice.h"
#include "widgets/common/text.h"

#include <QFileDialog>

namespace sightline {
namespace {

bool hasMatch(const Document& document) {
    return std::ranges::any_of(document.scenes, [](const auto& scene) { return scene.value.match.has_value(); });
}

/// A line of what the changes did.
struct Outcome {
    std::array<ResultCell, 3> figures;
    RunToShow run;
};

std::vector<Outcome> outcomesOf(const Difference& difference) {
    const auto figureOf = [](const std::optional<CheckResult>& checkResult) {
        return checkResult ? ResultCell{checkResultFigure(*checkResult).text + ": " + qt(resultText(*checkResult)),
                                        checkResultFigure(*checkResult).tone}
                           : ResultCell{"–", Tone::Dim};
    };
    const auto runOf = [&](const Check& question, double time) {
        return RunToShow{question, difference.setup.after.scenes.findOrDefault(question.scene).seed, time};
    };
    const auto orNothing = [](const std::string& event) {
        return event.empty() ? QObject::tr("nothing yet") : qt(event);
    };
    std::vector<Outcome> outcomes;
    outcomes.reserve(difference.checks.size());
    for (const Difference::CheckChange& change : difference.checks)
        outcomes.push_back({{ResultCell{QObject::tr("check: %1").arg(qt(change.latest().name))},
                             figureOf(change.before), figureOf(change.after)},
                            RunToShow::of(change.latest().check, change.latest().statistics)});
    for (const auto& [scene, divergence] : difference.divergences)
        outcomes.push_back(
            {{ResultCell{QObject::tr("the runs of %1 part at %2").arg(qt(scene), qt(clockText(divergence.time)))},
              ResultCell{orNothing(divergence.before), Tone::Dim},
              ResultCell{orNothing(divergence.after), Tone::Reduced}},
             runOf({.scene = scene}, divergence.time)});
    for (const PlaytestChange& change : difference.playtests) {
        const bool isChance = change.certainty == PlaytestChange::Certainty::WithinChance;
        const QString figure = change.after || !isChance ? qt(change.textOf(change.after)) : QString{};
        const QString separator = figure.isEmpty() || change.certaintyText().empty() ? "" : ", ";
        outcomes.push_back(
            {{ResultCell{qt(change.scene + ": " + change.what)},
              ResultCell{qt(change.textOf(change.before)), Tone::Dim},
              ResultCell{figure + separator + qt(change.certaintyText()), isChance ? Tone::Dim : Tone::Reduced}},
             runOf({.measure = Measure::FirstContact, .scene = change.scene}, 0)});
    }
    for (const auto& [question, text, before, after] : difference.effects)
        outcomes.push_back(
            {{ResultCell{qt(text)}, ResultCell{qt(valueText(question, before)), Tone::Dim},
              ResultCell{qt(valueText(question, after)) + (before.number() && after.number()
                                                               ? differenceText(*after.number(), *before.number(), 3)
                                                               : ""),
                         Tone::Reduced}},
             runOf(question, infinity)});
    return outcomes;
}

} // namespace

ChangesPane::ChangesPane(OpenDocument& document)
    : m_open(document), m_difference(document, &Difference::of, [this] { takeDifference(); }),
      m_choice(new NoWheelComboBox{tr("Against")}), m_notice(new Notice{Notice::Look::Centered}),
      m_fields(new ResultTable{tr("Changed fields")}), m_effects(new ResultTable{tr("Effects")}) {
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
        m_compared.reset();
        if (isVisible())
            QMetaObject::invokeMethod(this, &ChangesPane::setupChanged,
                                      Qt::QueuedConnection); // Once a new document is whole.
    });
    connect(m_fields, &ResultTable::chosen, this,
            [this](std::size_t index) { emit fieldWanted(Path{m_difference.now()->fields[index].path}); });
    connect(m_effects, &ResultTable::chosen, this, [this](std::size_t index) {
        if (m_compared && *m_compared)
            emit runWanted(outcomesOf(*m_difference.now())[index].run, ScenePlayback::Comparison{**m_compared});
    });
}

void ChangesPane::follow() {
    if (!m_compared)
        m_compared = readCompared();
    if (!*m_compared)
        return m_difference.clear();
    // Matches take long, so all the rest is shown before they are played.
    Difference::Setup setup{(*m_compared)->document, m_open.document()};
    const auto& known = m_difference.now();
    const bool isKnown = known && known->setup.before == setup.before && known->setup.after == setup.after;
    setup.runs = isKnown && hasMatch(setup.after) ? setup.runs : 0;
    m_difference.request(std::move(setup));
}

void ChangesPane::takeDifference() {
    emit resultsChanged();
    if (isVisible())
        follow();
}

void ChangesPane::rest() {
    m_compared.reset();
    m_difference.abandonIfBusy();
}

void ChangesPane::draw() {
    const auto& found = m_difference.now();
    const bool hasChanges = found && !found->fields.empty();
    Message message{found ? tr("Nothing differs from %1. Each edit will show here, with what it does.")
                                .arg(m_compared && *m_compared ? (*m_compared)->name : "")
                          : tr("Comparing…")};
    if (m_compared && !*m_compared)
        message.text = tr("There is nothing to compare with: %1").arg(sentenceOf(m_compared->error().message()));
    m_notice->setMessage(hasChanges ? std::nullopt : std::optional{message});
    m_tables->setVisible(hasChanges);
    m_fields->setRows(found ? found->fields.size() : 0, [found](std::size_t index, std::size_t part) -> ResultCell {
        const FieldChange& change = found->fields[index];
        if (part == 0)
            return {qt(placeOf(change.kind == FieldChange::Kind::Removed ? found->setup.before : found->setup.after,
                               change.path))};
        return part == 1 ? ResultCell{qt(change.beforeText()), Tone::Dim}
                         : ResultCell{qt(change.afterText()), Tone::Accent};
    });
    const std::vector<Outcome> outcomes = found ? outcomesOf(*found) : std::vector<Outcome>{};
    m_effects->setRows(outcomes.size(),
                       [outcomes](std::size_t index, std::size_t part) { return outcomes[index].figures.at(part); });
}

void ChangesPane::reset() {
    m_against = Against::Saved;
    m_choice->setCurrentIndex(0);
    m_compared.reset();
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
    m_compared.reset();
    m_difference.clear();
    emit setupChanged();
}

Result<ScenePlayback::Comparison> ChangesPane::readCompared() const {
    if (m_against == Against::Saved)
        return ScenePlayback::Comparison{m_open.saved(), tr("the saved version")};
    const bool isCommit = m_against == Against::Committed;
    const std::filesystem::path file = isCommit ? m_open.file() : m_file.toStdU16String();
    if (file.empty())
        return Error{.cause = "this design has not been saved"};
    const Result<Document> read = isCommit ? committedDocument(file) : loadDocument(file);
    if (!read)
        return read.error();
    Document compared = m_open.meshes().withFilesRead(*read, folderOf(file));
    if (!isCommit)
        followSources(compared, m_open.meshes());
    return ScenePlayback::Comparison{m_open.meshes().withFilesRead(std::move(compared), folderOf(file)),
                                     isCommit ? tr("the last commit") : QFileInfo{m_file}.fileName()};
}

} // namespace sightline
