#pragma once

#include <QStatusBar>

class QLabel;

namespace sightline {

class Workload;

/// Says what the mouse will do. Work that takes long enough to notice gets a progress bar and a way to cancel it.
class StatusLine : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusLine(Workload& workload);

    void setHint(const QString& hint);

private:
    QLabel* m_hint;
};

} // namespace sightline
