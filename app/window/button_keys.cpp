#include "app/window/button_keys.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>

namespace sightline {

ButtonKeys::ButtonKeys() {
    QCoreApplication::instance()->installEventFilter(this);
}

bool ButtonKeys::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress)
        m_isTabbing = false;
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    m_isTabbing = m_isTabbing || press.key() == Qt::Key_Tab || press.key() == Qt::Key_Backtab;
    auto* button = qobject_cast<QAbstractButton*>(watched);
    if (event->type() == QEvent::ShortcutOverride) {
        const bool wasTabbedTo = m_isTabbing && (button || qobject_cast<QComboBox*>(watched));
        const bool keepsSpace = press.key() == Qt::Key_Space && (wasTabbedTo || qobject_cast<QCheckBox*>(watched));
        if (keepsSpace)
            event->accept();
        return keepsSpace;
    }
    const bool isEnter = press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
    if (!isEnter || !button || press.isAutoRepeat() || qobject_cast<QDialog*>(button->window()))
        return false;
    button->click();
    return true;
}

} // namespace sightline
