#include "app/window/keyboard.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>

#include <algorithm>

namespace sightline {
namespace {

/// A line holds those that begin above the middle of its highest one.
QWidgetList childrenByLine(const QWidget& parent) {
    QWidgetList children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return child->isWindow() || !child->isVisible(); });
    std::ranges::stable_sort(children, {}, &QWidget::y);
    for (auto line = children.begin(); line != children.end();) {
        const int middle = (*line)->geometry().center().y();
        const auto end =
            std::find_if(line + 1, children.end(), [&](const QWidget* each) { return each->y() > middle; });
        std::ranges::stable_sort(line, end, {}, &QWidget::x);
        line = end;
    }
    return children;
}

QWidgetList inReadingOrder(QWidget& widget) {
    QWidgetList all{&widget};
    for (QWidget* child : childrenByLine(widget))
        all += inReadingOrder(*child);
    return all;
}

} // namespace

QWidget* nextTabStop(QWidget& window, bool isForward) {
    QWidgetList widgets = inReadingOrder(window);
    if (!isForward)
        std::ranges::reverse(widgets);
    std::ranges::rotate(widgets, widgets.begin() + widgets.indexOf(window.focusWidget()) + 1);
    const auto stop = std::ranges::find_if(widgets, [](const QWidget* widget) {
        return widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
    });
    return stop == widgets.end() ? nullptr : *stop;
}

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
