#include "app/workspaces/answers/check_list.h"

#include "core/analysis/checks/check_text.h"
#include "widgets/common/text.h"

namespace sightline {
namespace {

enum CheckColumn : std::uint8_t { StatusColumn, CheckNameColumn, ResultColumn, WantedColumn, EditColumn };

/// Its name, and its distance or time unless the name tells that.
QString checkCaptionOf(const CheckResult& checkResult) {
    const QString name = qt(checkResult.name);
    const QString whereOrWhen = qt(questionText(checkResult.check).substr(lastingNameFor(checkResult.check).size()));
    return name.contains(whereOrWhen) ? name : name + "," + whereOrWhen;
}

} // namespace

CheckList::CheckList(OpenDocument& document)
    : ResultTable(tr("Checks")), m_results(document, &CheckResults::of, [this] { showCheckResults(); }) {
    setColumns({{{}, 86, Qt::AlignLeft},
                {tr("check"), 0, Qt::AlignLeft},
                {tr("result"), 170, Qt::AlignLeft},
                {tr("wanted"), 200, Qt::AlignLeft},
                {{}, 56}});
    setEmptyText(tr("No checks yet. Press the pin over Why to keep a result that should stay as it is."));
    connect(&document, &OpenDocument::loaded, this, [this] {
        m_marked.clear();
        showCheckResults();
    });
    connect(&document, &OpenDocument::changed, this, [this, &document] {
        m_results.request(document.document().checks.empty() ? Document{} : document.document());
    });
    connect(this, &ResultTable::chosen, this, [this](std::size_t index, std::size_t part) {
        const CheckResult checkResult = checkResults()[index];
        mark(checkResult.name);
        if (part == EditColumn || checkResult.fault)
            emit checkWanted({"checks", checkResult.name});
        else
            emit runWanted(RunToShow::of(checkResult.check, checkResult.statistics));
    });
}

std::span<const CheckResult> CheckList::checkResults() const {
    return m_results.now() ? std::span{m_results.now()->all} : std::span<const CheckResult>{};
}

const CheckResult* CheckList::checkResultOf(const std::string& check) const {
    const auto found = std::ranges::find(checkResults(), check, &CheckResult::name);
    return found == checkResults().end() ? nullptr : &*found;
}

void CheckList::mark(const std::string& check) {
    m_marked = check;
    const CheckResult* result = checkResultOf(check);
    setMarkedRow(result ? std::optional{static_cast<std::size_t>(result - checkResults().data())} : std::nullopt);
}

void CheckList::showCheckResults() {
    setRows(checkResults().size(), [found = m_results.now()](std::size_t index, std::size_t part) -> ResultCell {
        const CheckResult& checkResult = found->all[index];
        switch (part) {
        case StatusColumn:
            return checkResultFigure(checkResult);
        case CheckNameColumn:
            return {checkCaptionOf(checkResult)};
        case ResultColumn:
            return {qt(resultText(checkResult)), checkResult.passed() ? Tone::Plain : Tone::Harm};
        case WantedColumn:
            return {qt(boundsText(checkResult.check)), Tone::Dim};
        default:
            return {tr("Edit"), Tone::Accent};
        }
    });
    mark(m_marked);
    emit checkResultsChanged();
}

ResultCell checkResultFigure(const CheckResult& checkResult) {
    return checkResult.passed() ? ResultCell{QObject::tr("✓ passes"), Tone::Good}
                                : ResultCell{QObject::tr("✗ fails"), Tone::Harm};
}

std::string lastingNameFor(const Check& check) {
    const std::string question = questionText(check);
    const bool endsInNumber = !check.versus && (check.isOfWeapon() || (check.isOfScene() && check.at));
    return endsInNumber ? question.substr(0, question.rfind(" at ")) : question;
}

} // namespace sightline
