#include "app/window/status_line.h"

#include "app/run/worker.h"
#include "widgets/common/controls.h"

#include <QProgressBar>

namespace sightline {

QStatusBar* statusLine(QWidget* hint, Workload& workload) {
    auto* line = new QStatusBar;
    line->setSizeGripEnabled(false);
    line->setFixedHeight(26);
    hint->setContentsMargins(8, 0, 0, 0);
    line->addWidget(hint, 1);

    auto* bar = new QProgressBar;
    bar->setAccessibleName(QObject::tr("Progress"));
    bar->setTextVisible(false);
    bar->setFixedWidth(140);
    QToolButton* cancel = textButton(QObject::tr("Cancel"), "link");
    auto* progress = new QWidget;
    QLabel* activity = plainLabel({}, "dim");
    row(progress, {0, 0, 8, 0}, 10, {activity, bar, cancel});
    line->addPermanentWidget(progress);
    progress->hide();

    // Its first beat comes late enough that quick work shows nothing.
    auto* beat = new QTimer{line};
    QObject::connect(beat, &QTimer::timeout, progress, [&workload, beat, activity, bar, progress] {
        constexpr int notches = 1000;
        const std::optional<double> share = workload.progress();
        activity->setText(workload.activity());
        bar->setRange(0, share ? notches : 0);
        bar->setValue(static_cast<int>(share.value_or(0) * notches));
        progress->show();
        beat->start(std::chrono::milliseconds{100});
    });
    QObject::connect(&workload, &Workload::busyChanged, line, [beat, progress](bool busy) {
        progress->hide();
        busy ? beat->start(std::chrono::milliseconds{400}) : beat->stop();
    });
    QObject::connect(cancel, &QToolButton::clicked, &workload, &Workload::cancelled);
    return line;
}

} // namespace sightline
