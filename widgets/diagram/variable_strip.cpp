#include "widgets/diagram/variable_strip.h"

#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace sightline {
namespace {

constexpr double chipMargin = 6;
constexpr double valueWidth = 40; // It is fixed, so that no chip moves as the run plays.

} // namespace

VariableStrip::VariableStrip() {
    setAccessibleName(tr("Variables"));
    setToolTip(tr("Click a variable to see who changed it, and double-click to plot it. F9 breaks where it changes."));
    hide();
}

void VariableStrip::setChips(std::vector<Chip> chips, const std::string& chosen) {
    m_chips = std::move(chips);
    m_chosen = chosen;
    setVisible(!m_chips.empty());
    fitHeight();
    update();
}

std::vector<QRectF> VariableStrip::boxes() const {
    const QFontMetricsF metrics{uiFont(12)};
    std::vector<QRectF> all;
    QPointF corner{chipMargin, chipMargin};
    for (const Chip& chip : m_chips) {
        const QSizeF size{std::min(metrics.horizontalAdvance(qt(chip.name)), 140.0) + valueWidth + 20, 22};
        if (corner.x() > chipMargin && corner.x() + size.width() > width() - chipMargin)
            corner = {chipMargin, corner.y() + size.height() + 4};
        all.emplace_back(corner, size);
        corner.rx() += size.width() + 4;
    }
    return all;
}

void VariableStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.fillRect(rect(), theme().panel);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; const QRectF& box : boxes()) {
        const Chip& chip = m_chips[index++];
        fillRounded(painter, box, 5, blended(theme().raised, theme().reduced, 0.5 * chip.flash()),
                    QPen{chip.name == m_chosen ? theme().selection : theme().line, 1});
        drawText(painter, box.adjusted(8, 0, -valueWidth - 8, 0), Qt::AlignVCenter, qt(chip.name),
                 chip.flash() > 0 ? theme().text : theme().dim, uiFont(12));
        drawText(painter, box.adjusted(box.width() - valueWidth - 10, 0, -7, 0), Qt::AlignVCenter | Qt::AlignRight,
                 numberText(chip.value, std::abs(chip.value) < 100 ? 2 : 0), theme().text, uiFont(12, QFont::DemiBold));
        if (chip.hasBreakpoint)
            drawDisc(painter, box.topLeft() + QPointF{2, 2}, 4, theme().harm);
    }
}

void VariableStrip::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void VariableStrip::mousePressEvent(QMouseEvent* event) {
    if (const Chip* chip = chipAt(event->position()))
        emit chosen(std::string{chip->name});
}

void VariableStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Chip* chip = chipAt(event->position()))
        emit plotWanted(std::string{chip->name});
}

const VariableStrip::Chip* VariableStrip::chipAt(QPointF point) const {
    const std::vector<QRectF> all = boxes();
    const auto found = std::ranges::find_if(all, [&](const QRectF& box) { return box.contains(point); });
    return found == all.end() ? nullptr : &m_chips[static_cast<std::size_t>(found - all.begin())];
}

void VariableStrip::fitHeight() {
    constexpr double mostHeight = 4 * 26 + chipMargin;
    setFixedHeight(m_chips.empty() ? 0 : static_cast<int>(std::min(boxes().back().bottom() + chipMargin, mostHeight)));
}

} // namespace sightline
