#include "widgets/plot/heat_plot.h"

#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace sightline {
namespace {

/// One hue, since red and green say whether a cell passes.
QColor cellColor(double share) {
    return blended(theme().raised, theme().selection, 0.75 * share);
}

} // namespace

HeatPlot::HeatPlot(const QString& name) {
    setAccessibleName(name);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(200, 120);
}

void HeatPlot::setContent(Content content) {
    m_content = std::move(content);
    m_range = {infinity, -infinity};
    for (const Cell& cell : m_content.cells)
        m_range = {std::fmin(m_range.x, cell.value), std::fmax(m_range.y, cell.value)};
    m_hovered.reset();
    update();
}

QRectF HeatPlot::boxOf(std::size_t cell) const {
    const std::size_t columns = m_content.across.size();
    const std::size_t row = cell / columns;
    const QSizeF size{area().width() / static_cast<double>(columns),
                      area().height() / static_cast<double>(m_content.upright.size())};
    return {area().bottomLeft() + QPointF{size.width() * static_cast<double>(cell % columns),
                                          -size.height() * static_cast<double>(row + 1)},
            size};
}

void HeatPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    for (std::size_t index = 0; index < m_content.cells.size(); ++index)
        drawCell(painter, index);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_content.cells.empty())
        return;
    drawAxes(painter);
    drawScale(painter);
    if (!m_hovered)
        return;
    const QString& text = m_content.cells[*m_hovered].readout;
    fillRounded(painter, boxOf(*m_hovered), 0, Qt::transparent, QPen{theme().text, 1.5});
    drawPill(painter, keptInside({boxOf(*m_hovered).bottomRight(), pillSize(text)}, rect()), text, theme().text);
}

void HeatPlot::mousePressEvent(QMouseEvent* event) {
    if (const auto cell = cellAt(event->position()))
        emit chosen(*cell);
}

void HeatPlot::mouseMoveEvent(QMouseEvent* event) {
    if (const auto cell = cellAt(event->position()); std::exchange(m_hovered, cell) != cell)
        update();
}

void HeatPlot::leaveEvent(QEvent* /*event*/) {
    m_hovered.reset();
    update();
}

QRectF HeatPlot::area() const {
    return QRectF{rect()}.adjusted(78, 10, -78, -44);
}

std::optional<std::size_t> HeatPlot::cellAt(QPointF point) const {
    for (std::size_t index = 0; index < m_content.cells.size(); ++index)
        if (boxOf(index).contains(point))
            return index;
    return std::nullopt;
}

void HeatPlot::drawCell(QPainter& painter, std::size_t index) const {
    const Cell& cell = m_content.cells[index];
    const QRectF box = boxOf(index);
    const double span = std::max(m_range.y - m_range.x, tolerance);
    const double gap = box.width() > 8 && box.height() > 8 ? 1 : 0;
    painter.fillRect(box.adjusted(0, 0, -gap, -gap),
                     std::isnan(cell.value) ? theme().panel : cellColor((cell.value - m_range.x) / span));
    if (cell.doubt > 0)
        painter.fillRect(
            centeredOn({box.center().x(), box.bottom() - 3}, {box.width() * std::min(2 * cell.doubt / span, 1.0), 2}),
            theme().text);
    if (cell.fails && gap > 0)
        drawCross(painter, box.topLeft() + QPointF{6, 6}, 2.5, theme().harm);
    if (box.height() >= 16 && QFontMetricsF{uiFont(11)}.horizontalAdvance(cell.text) + 16 <= box.width())
        drawText(painter, box, Qt::AlignCenter, cell.text, theme().text, uiFont(11));
}

void HeatPlot::drawAxes(QPainter& painter) const {
    const auto strideFor = [](double room, double each) {
        return static_cast<std::size_t>(std::ceil(room / std::max(each, 0.01)));
    };
    for (std::size_t column = 0; column < m_content.across.size(); column += strideFor(48, boxOf(0).width()))
        drawText(painter, centeredOn({boxOf(column).center().x(), area().bottom() + 12}, {60, 16}), Qt::AlignCenter,
                 numberText(m_content.across[column], 3), theme().dim, uiFont(11));
    for (std::size_t row = 0; row < m_content.upright.size(); row += strideFor(18, boxOf(0).height()))
        drawText(painter, centeredOn({area().left() - 30, boxOf(row * m_content.across.size()).center().y()}, {48, 16}),
                 Qt::AlignRight | Qt::AlignVCenter, numberText(m_content.upright[row], 3), theme().dim, uiFont(11));
    drawText(painter, centeredOn({area().center().x(), area().bottom() + 31}, {area().width(), 16}), Qt::AlignCenter,
             m_content.acrossTitle, theme().dim, uiFont(12));
    painter.save();
    painter.translate(16, area().center().y());
    painter.rotate(-90);
    drawText(painter, centeredOn({}, {area().height() + 20, 16}), Qt::AlignCenter, m_content.uprightTitle, theme().dim,
             uiFont(12));
    painter.restore();
}

void HeatPlot::drawScale(QPainter& painter) const {
    if (m_range.x > m_range.y)
        return;
    const QRectF bar{area().right() + 12, area().top(), 8, area().height()};
    QLinearGradient ramp{bar.bottomLeft(), bar.topLeft()};
    ramp.setStops({{0, cellColor(0)}, {1, cellColor(1)}});
    painter.fillRect(bar, ramp);
    const QRectF words = bar.adjusted(13, 0, 56, 0);
    drawText(painter, words, Qt::AlignTop, numberText(m_range.y), theme().dim, uiFont(11));
    drawText(painter, words, Qt::AlignBottom, numberText(m_range.x), theme().dim, uiFont(11));
}

} // namespace sightline
