#include "app/window/tab_order.h"

#include <QWidget>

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

} // namespace sightline
