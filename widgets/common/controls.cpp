#include "widgets/common/controls.h"

#include "widgets/common/text.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QPointer>
#include <QSplitter>
#include <QStyle>
#include <QStylePainter>

namespace sightline {
namespace {

template <class Layout>
Layout* boxLayout(QWidget* owner, QMargins margins, int spacing, LayoutItems items) {
    auto* layout = owner ? new Layout{owner} : new Layout;
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (const LayoutItem& item : items) {
        if (item.widget)
            layout->addWidget(item.widget, item.stretch, item.alignment);
        else if (item.layout)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch();
    }
    return layout;
}

/// Ends a line that is too long with an ellipsis.
class ElidingLabel final : public QLabel {
protected:
    void paintEvent(QPaintEvent* event) override {
        const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width());
        if (wordWrap() || shown == text())
            return QLabel::paintEvent(event);
        QStylePainter{this}.drawItemText(contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(), shown,
                                         foregroundRole());
    }
};

QLabel* withPlainText(QLabel* label, const QString& text, const char* role) {
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

} // namespace

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == role)
        return;
    widget->setProperty("role", role);
    if (widget->testAttribute(Qt::WA_WState_Polished))
        widget->style()->polish(widget);
}

QLabel* plainLabel(const QString& text, const char* role) {
    return withPlainText(new QLabel, text, role);
}

QLabel* yieldingLabel(const QString& text, const char* role) {
    QLabel* label = withPlainText(new ElidingLabel, text, role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon, Tone::Dim));
    button->setToolTip(plainTip(name));
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, "small");
    return button;
}

QToolButton* textButton(const QString& text, const char* role) {
    auto* button = new QToolButton;
    button->setText(plainCaption(text));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    setRole(button, role);
    return button;
}

QFrame* floatingBar() {
    auto* bar = new QFrame;
    bar->setObjectName("floating");
    row(bar, {4, 3, 4, 3}, 2);
    return bar;
}

QVBoxLayout* column(QWidget* owner, QMargins margins, int spacing, LayoutItems items) {
    return boxLayout<QVBoxLayout>(owner, margins, spacing, items);
}

QHBoxLayout* row(QWidget* owner, QMargins margins, int spacing, LayoutItems items) {
    return boxLayout<QHBoxLayout>(owner, margins, spacing, items);
}

void scrollVertically(QScrollArea& area, QWidget* content) {
    area.setWidget(content);
    area.setWidgetResizable(true);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

bool isTyping() {
    const QWidget* field = QApplication::focusWidget();
    return field && field->testAttribute(Qt::WA_InputMethodEnabled) && !field->inherits("QAbstractItemView");
}

void finishTyping() {
    if (!isTyping())
        return;
    const QPointer field = QApplication::focusWidget();
    field->clearFocus();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall); // A rename in the outline is queued.
    if (field && field->isVisible())
        field->setFocus();
}

QWidget* stacked(QWidget* upper, QWidget* lower, double share) {
    constexpr int whole = 10'000;
    auto* both = new QSplitter{Qt::Vertical};
    both->setChildrenCollapsible(false);
    both->addWidget(upper);
    both->addWidget(lower);
    both->setSizes({qRound(whole * share), qRound(whole * (1 - share))});
    both->setFocusProxy(upper);
    return both;
}

QWidget* titled(QLabel* heading, QWidget* view) {
    auto* panel = new QWidget;
    heading->setContentsMargins(14, 12, 8, 2);
    column(panel, {}, 0, {heading, {view, 1}});
    return panel;
}

} // namespace sightline
