#include "widgets/outline/outline_delegate.h"

#include "widgets/common/painting.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

int indentOf(const OutlineRow& row) {
    return row.kind == OutlineRow::Kind::Thing && !row.folder.isEmpty() ? 14 : 12 * std::min(row.depth, 6);
}

void paintIcon(QPainter& painter, const QRect& row, OutlineDelegate::Part part, const char* name, Tone tone) {
    themedIcon(name, tone).paint(&painter, OutlineDelegate::boxOf(part, row).adjusted(3, 3, -3, -3));
}

/// One that is off shows only under the mouse.
void paintSwitches(QPainter& painter, const QRect& row, const OutlineRow& item, bool hovered) {
    using enum OutlineDelegate::Part;
    if (hovered || item.isHidden)
        paintIcon(painter, row, Eye, item.isHidden ? "hidden" : "shown", item.isHidden ? Tone::Plain : Tone::Dim);
    if (hovered || item.isLocked)
        paintIcon(painter, row, Lock, item.isLocked ? "locked" : "unlocked", item.isLocked ? Tone::Plain : Tone::Dim);
}

} // namespace

QRect OutlineDelegate::boxOf(Part part, const QRect& row) {
    const int left = part == Part::Arrow ? row.left() + 14 : row.right() - (part == Part::Lock ? 47 : 27);
    return {left, row.top() + (part == Part::Add ? 3 : 2), 20, 20};
}

QSize OutlineDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {80, 24};
}

void OutlineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const OutlineRow& item = outlineRowAt(index);
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    QRect box = option.rect.adjusted(6, 0, -4, 0);
    painter->setRenderHint(QPainter::Antialiasing);
    if (item.kind == OutlineRow::Kind::Heading) {
        drawText(*painter, box.adjusted(7, 0, -26, -3), Qt::AlignBottom, item.label.toUpper(), theme().dim,
                 uiFont(11, QFont::DemiBold));
        if (item.action)
            paintIcon(*painter, option.rect, Part::Add, "add", hovered ? Tone::Accent : Tone::Dim);
        return;
    }
    if (const bool isSelected = option.state.testFlag(QStyle::State_Selected); isSelected || hovered)
        fillRounded(*painter, box, 4, isSelected ? theme().selected : theme().raised);
    box.setLeft(box.left() + indentOf(item));
    if (item.kind == OutlineRow::Kind::Folder)
        paintIcon(*painter, option.rect, Part::Arrow, item.isOpen ? "less" : "more", Tone::Dim);
    else
        fillRounded(*painter, centeredOn(QPointF{box.left() + 18.0, QRectF{box}.center().y()}, {10, 10}), 3,
                    thingColor(m_sink.document(), item.thing), QPen{faded(theme().dim, 0.35), 1});
    if (item.hasSwitches() && (hovered || item.isHidden || item.isLocked)) {
        paintSwitches(*painter, option.rect, item, hovered);
        box.setRight(boxOf(Part::Lock, option.rect).left() + 4);
    }
    const int noteWidth = item.note.isEmpty() ? 0 : QFontMetrics{uiFont(12)}.horizontalAdvance(item.note) + 8;
    const QRect labelBox = box.adjusted(31, 0, -noteWidth - 4, 0);
    const QFont font = uiFont(13, item.isCurrent ? QFont::DemiBold : QFont::Normal);
    // Long names mostly differ at their ends.
    drawText(*painter, labelBox, Qt::AlignVCenter,
             QFontMetricsF{font}.elidedText(item.label.simplified(), Qt::ElideMiddle, labelBox.width()),
             item.isHidden ? theme().dim : theme().text, font);
    drawText(*painter, box.adjusted(0, 0, -6, 0), Qt::AlignVCenter | Qt::AlignRight, item.note, theme().dim,
             uiFont(12));
}

void OutlineDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex& index) const {
    editor->setGeometry(option.rect.adjusted(29 + indentOf(outlineRowAt(index)), 0, -4, 0));
}

} // namespace sightline
