#include "widgets/inspector/name_edit.h"

#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

namespace sightline {

QString NameEdit::shownText() const {
    return hasFocus() ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, textArea().width());
}

void NameEdit::paintEvent(QPaintEvent* event) {
    if (shownText() == text())
        return QLineEdit::paintEvent(event);
    QPainter painter{this};
    drawText(painter, textArea(), Qt::AlignLeft | Qt::AlignVCenter, shownText(), theme().text, font());
}

QRect NameEdit::textArea() const {
    constexpr int inset = 3; // The border and QLineEdit's own margin, so that the text stays put on a click.
    return rect().adjusted(inset, 0, -inset, 0);
}

} // namespace sightline
