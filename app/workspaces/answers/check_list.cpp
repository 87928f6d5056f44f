#include "app/workspaces/answers/check_list.h"

#include "app/workspaces/answers/check_names.h"
#include "core/analysis/checks/check_text.h"
#include "widgets/common/text.h"

namespace sightline {
namespace {

enum CheckColumn : std::uint8_t { VerdictColumn, CheckNameColumn, ResultColumn, WantedColumn, EditColumn };

/// Its name, and its distance or time unless the name tells that.
QString checkCaptionOf(const CheckResult& verdict) {
    const QString name = qt(verdict.name);
    const QString whereOrWhen = qt(whereOrWhenText(verdict.check));
    return name.contains(whereOrWhen) ? name : name + "," + whereOrWhen;
}

} // namespace

CheckList::CheckList(OpenDocument& document)
    : ResultTable(tr("Checks")), m_verdicts(document, &CheckResults::of, [this] { showVerdicts(); }) {
    setColumns({{{}, 86, Qt::AlignLeft},
                {tr("check"), 0, Qt::AlignLeft},
                {tr("result"), 170, Qt::AlignLeft},
                {tr("wanted"), 200, Qt::AlignLeft},
                {{}, 56}});
    setEmptyText(tr("No checks yet. Press the pin over Why to keep a result that should stay as it is."));
    connect(&document, &OpenDocument::loaded, this, &CheckList::showVerdicts);
    connect(&document, &OpenDocument::changed, this, [this, &document] {
        m_verdicts.request(document.document().checks.empty() ? Document{} : document.document());
    });
    connect(this, &ResultTable::chosen, this, [this](std::size_t index, std::size_t part) {
        const CheckResult verdict = verdicts()[index];
        if (part == EditColumn || verdict.fault)
            emit checkWanted({"checks", verdict.name});
        else
            emit runWanted(RunToShow::of(verdict.check, verdict.statistics));
    });
}

std::span<const CheckResult> CheckList::verdicts() const {
    return m_verdicts.now() ? std::span{m_verdicts.now()->all} : std::span<const CheckResult>{};
}

const CheckResult* CheckList::verdictOf(const std::string& check) const {
    const auto found = std::ranges::find(verdicts(), check, &CheckResult::name);
    return found == verdicts().end() ? nullptr : &*found;
}

void CheckList::showVerdicts() {
    setRows(verdicts().size(), [found = m_verdicts.now()](std::size_t index, std::size_t part) -> ResultCell {
        const CheckResult& verdict = found->all[index];
        switch (part) {
        case VerdictColumn:
            return verdictFigure(verdict);
        case CheckNameColumn:
            return {checkCaptionOf(verdict)};
        case ResultColumn:
            return {qt(resultText(verdict)), verdict.passed() ? Tone::Plain : Tone::Harm};
        case WantedColumn:
            return {qt(boundsText(verdict.check)), Tone::Dim};
        default:
            return {tr("Edit"), Tone::Accent};
        }
    });
    emit verdictsChanged();
}

ResultCell verdictFigure(const CheckResult& verdict) {
    return verdict.passed() ? ResultCell{QObject::tr("✓ passes"), Tone::Good}
                            : ResultCell{QObject::tr("✗ fails"), Tone::Harm};
}

} // namespace sightline
