#include "app/answers/pin_button.h"

#include "core/answers/check_text.h"
#include "core/model/things.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/theme/icons.h"

#include <QMenu>

namespace sightline {

PinButton::PinButton(OpenDocument& document, std::function<std::vector<Check>()> results)
    : m_open(document), m_results(std::move(results)), m_worker(document.workload()) {
    setAccessibleName(tr("Pin as a check"));
    setToolTip(
        plainTip(tr("Pin as a check  (Ctrl+P)\nKeep a result that is in view, and be told when an edit changes it.")));
    setIcon(themedIcon("pin", Tone::Dim));
    setFocusPolicy(Qt::TabFocus);
    setRole(this, "small");
    connect(this, &QToolButton::clicked, this, &PinButton::offer);
    connect(&document, &OpenDocument::loaded, &m_worker, &Worker::cancel);
    connect(&document.workload(), &Workload::cancelled, &m_worker, &Worker::cancel);
}

void PinButton::offer() {
    const std::vector<Check> results = m_results();
    if (results.empty())
        return m_open.refuse(tr("There is no result here to pin. A route, a weapon and an actor each have some."));
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Check& result : results)
        menu->addAction(plainCaption(tr("Pin: %1").arg(qt(questionText(result)).simplified())), this,
                        [this, result] { pin(result); });
    menu->setActiveAction(menu->actions().front());
    menu->popup(isVisible() ? mapToGlobal(rect().bottomRight()) - QPoint{menu->sizeHint().width(), 0}
                            : window()->geometry().center());
}

void PinButton::pin(const Check& question) {
    m_worker.submit([this, question, document = m_open.document()](const Effort& effort) -> Worker::Delivery {
        if (const Status sound = Gauge::faultOf(document, {{}, question}); !sound)
            return [this, sound] { m_open.refuse(tr("Nothing was pinned: %1.").arg(qt(sound.error().cause))); };
        return [this, check = holding(question, Gauge{document, {question}}.read(0, effort).front().value)] {
            Document edited = m_open.document();
            edited.checks.push_back({freeName(edited, {"checks"}, questionText(check)), check});
            m_open.apply(accessibleName(), std::move(edited));
            emit pinned();
        };
    });
}

} // namespace sightline
