#include "widgets/plot/plot.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

class UnitTicker final : public QCPAxisTicker {
public:
    explicit UnitTicker(QString unit) : m_unit(std::move(unit)) {}

protected:
    double getTickStep(const QCPRange& range) override { return roundStep(range.size() / (tickCount() + 1)); }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return m_unit.isEmpty() || tick == 0 ? numberText(tick, 4) : numberText(tick, 4) + " " + m_unit;
    }

private:
    QString m_unit;
};

} // namespace

Plot::Plot(QWidget* owner, const QString& xUnit, const QString& yUnit) {
    column(owner)->addWidget(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAccessibleName(owner->accessibleName());
    setPlottingHint(QCP::phFastPolylines);
    setPlottingHint(QCP::phCacheLabels, false);
    axisRect()->setAutoMargins(QCP::msNone);
    axisRect()->setMargins({52, 10, 26, 28});
    xAxis->setTicker(QSharedPointer<UnitTicker>::create(xUnit));
    yAxis->setTicker(QSharedPointer<UnitTicker>::create(yUnit));
    restyle();
}

std::optional<double> Plot::hoveredX() const {
    return m_hover && area().contains(*m_hover) ? std::optional{fromScreen(*m_hover).x} : std::nullopt;
}

QCPGraph* Plot::addLine(std::span<const Vec2> points, const QPen& pen) {
    QCPGraph* line = addGraph();
    line->setPen(pen);
    for (const Vec2 point : points)
        line->addData(point.x, point.y);
    return line;
}

void Plot::drawMarker(QPainter& painter, Vec2 point, const QString& text) const {
    const QPointF dot = toScreen(point);
    if (dot.x() > area().right() + 1)
        return;
    painter.setPen(QPen{theme().dim, 1, Qt::DashLine});
    painter.drawLine(QPointF{dot.x(), area().top()}, QPointF{dot.x(), area().bottom()});
    drawDisc(painter, dot, 3.5, theme().text);
    const QSizeF size = pillSize(text);
    const double above = dot.y() - size.height() - 10;
    const QRectF box{QPointF{dot.x() + 8, above > area().top() ? above : dot.y() + 12}, size};
    drawPill(painter, keptInside(box, area()), text, theme().text);
}

void Plot::paintEvent(QPaintEvent* event) {
    QCustomPlot::paintEvent(event);
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    if (overlay)
        overlay(painter);
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && refill) {
        restyle();
        refill();
    }
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    m_hover = event->position();
    QCustomPlot::mouseMoveEvent(event);
    update();
}

void Plot::leaveEvent(QEvent* /*event*/) {
    m_hover.reset();
    update();
}

void Plot::restyle() {
    setBackground(theme().background);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme().dim);
        axis->setTickLabelFont(uiFont(11));
        axis->setTickLabelPadding(7);
        axis->grid()->setPen(QPen{faded(theme().line, 0.6), 0});
        axis->grid()->setZeroLinePen(QPen{theme().line, 0});
    }
}

} // namespace sightline
