#include "app/workspaces/answers/pin_button.h"

#include "app/workspaces/answers/check_list.h"
#include "core/analysis/checks/check_text.h"
#include "core/edit/thing_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/theme/icons.h"

#include <QMenu>

namespace sightline {
namespace {

/// A measure moves in steps, so an exact figure can seldom be solved for, where "this or better" can.
Check heldOnOneSide(Check check) {
    const double* exact = check.equals.number();
    if (exact) {
        check.min = check.max = *exact;
        check.equals = {};
    }
    const bool isMoreBetter = check.info().isMoreBetter;
    (isMoreBetter ? check.max : check.min).reset();
    return check;
}

} // namespace

PinButton::PinButton(OpenDocument& document, std::function<std::vector<Check>()> results, Purpose purpose)
    : m_open(document), m_results(std::move(results)), m_purpose(purpose), m_worker(document.workload()) {
    if (purpose == Purpose::Keep) {
        setAccessibleName(tr("Pin as a check"));
        setToolTip(plainTip(
            tr("Pin as a check  (Ctrl+P)\nKeep a result that is in view, and be told when an edit changes it.")));
        setIcon(themedIcon("pin", Tone::Dim));
    } else {
        setAccessibleName(tr("Solve for a result"));
        setToolTip(
            plainTip(tr("Say what a result that is in view should be, and find the values of a field that give it.")));
        setText(tr("Solve for…"));
    }
    setRole(this, purpose == Purpose::Keep ? "small" : "link");
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QToolButton::clicked, this, &PinButton::offer);
    connect(&document, &OpenDocument::loaded, &m_worker, &Worker::cancel);
    connect(&document.workload(), &Workload::cancelled, &m_worker, &Worker::cancel);
}

void PinButton::offer() {
    const std::vector<Check> results = m_results();
    if (results.empty())
        return m_open.refuse(tr("There is no result in view. A route, a weapon and an actor each have some."));
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QString caption = m_purpose == Purpose::Keep ? tr("Pin: %1") : tr("Solve for: %1");
    for (const Check& result : results)
        menu->addAction(plainCaption(caption.arg(qt(questionText(result)).simplified())), this,
                        [this, result] { pin(result); });
    menu->setActiveAction(menu->actions().front());
    menu->popup(isVisible() ? mapToGlobal(rect().bottomRight()) - QPoint{menu->sizeHint().width(), 0}
                            : window()->geometry().center());
}

void PinButton::pin(Check question) {
    // With no character in the design, a weapon's figures are against one with all the defaults.
    if (question.isOfWeapon() && question.of.empty())
        question.of = freeName(m_open.document(), {"characters"}, "target");
    const auto withTarget = [question](Document document) {
        if (question.isOfWeapon())
            document.characters.edit(question.of);
        return document;
    };
    m_worker.submit([this, question, withTarget,
                     document = withTarget(m_open.document())](const JobContext& job) -> Worker::Delivery {
        if (const Status validated = CheckEvaluator::faultOf(document, {{}, question}); !validated)
            return [this, validated] {
                m_open.refuse(tr("Nothing was pinned: %1").arg(sentenceOf(validated.error().cause)));
            };
        return [this, withTarget, check = holdingRuns(document, question, job)] {
            Document edited = withTarget(m_open.document());
            const std::string name = freeName(edited, {"checks"}, lastingNameFor(check));
            edited.checks.push_back({name, m_purpose == Purpose::Keep ? check : heldOnOneSide(check)});
            m_open.apply(accessibleName(), std::move(edited));
            emit pinned(Path{"checks", name});
        };
    });
}

} // namespace sightline
