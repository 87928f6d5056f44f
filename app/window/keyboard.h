#pragma once

#include <QWidget>

/// How the window is worked without a mouse.
namespace sightline {

/// The control that Tab, or Shift+Tab, leads to: panel by panel, and in each as one reads. Null if there is none.
/// Qt's own order is that of creation, and loops at a panel that passes its focus to a child.
QWidget* nextTabStop(QWidget& window, bool isForward);

/// While it lives, Enter presses the button that has the focus, as Qt has it only in a dialog. So does Space, which
/// would otherwise start playback, if Tab has been used since the mouse was. A check box takes no focus
/// from a click, so Space always ticks it.
class ButtonKeys final : public QObject {
public:
    ButtonKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool m_isTabbing = false; ///< A click can leave the focus on a button too, and Space should then still play.
};

} // namespace sightline
