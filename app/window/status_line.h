#pragma once

#include <QStatusBar>

namespace sightline {

class Workload;

/// `hint` says what the mouse will do. Work that takes long enough to notice gets a progress bar and a Cancel button.
QStatusBar* statusLine(QWidget* hint, Workload& workload);

} // namespace sightline
