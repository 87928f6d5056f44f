#pragma once

class QWidget;

namespace sightline {

/// The control that Tab, or Shift+Tab, leads to: panel by panel, and in each as one reads. Null if there is none.
/// Qt's own order is that of creation, and loops at a panel that passes its focus to a child.
QWidget* nextTabStop(QWidget& window, bool isForward);

} // namespace sightline
