#include "app/window/status_line.h"

#include "app/document/worker.h"
#include "widgets/common/controls.h"

#include <QProgressBar>

namespace sightline {

StatusLine::StatusLine(Workload& workload) : m_hint(yieldingLabel({}, "dim")) {
    setSizeGripEnabled(false);
    setFixedHeight(26);
    m_hint->setContentsMargins(8, 0, 0, 0);
    addWidget(m_hint, 1);

    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setFixedWidth(140);
    QToolButton* cancel = textButton(tr("Cancel"), "link");
    auto* progress = new QWidget;
    QHBoxLayout* layout = row(progress, {0, 0, 8, 0}, 10);
    layout->addWidget(plainLabel(tr("Computing"), "dim"));
    layout->addWidget(bar);
    layout->addWidget(cancel);
    addPermanentWidget(progress);
    progress->hide();

    auto* delay = new QTimer{this};
    delay->setSingleShot(true);
    delay->setInterval(std::chrono::milliseconds{400});
    connect(delay, &QTimer::timeout, progress, &QWidget::show);
    connect(&workload, &Workload::busyChanged, this, [delay, progress](bool busy) {
        progress->hide();
        busy ? delay->start() : delay->stop();
    });
    connect(cancel, &QToolButton::clicked, &workload, &Workload::cancelled);
}

void StatusLine::setHint(const QString& hint) {
    m_hint->setText(hint);
}

} // namespace sightline
