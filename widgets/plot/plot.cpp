#include "widgets/plot/plot.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QPaintEngine>

namespace sightline {
namespace {

class UnitTicker final : public QCPAxisTicker {
public:
    void setUnit(const QString& unit) { m_unit = unit; }

protected:
    double getTickStep(const QCPRange& range) override { return roundStep(range.size() / (tickCount() + 1)); }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return m_unit.isEmpty() || tick == 0 ? numberText(tick, 4) : numberText(tick, 4) + " " + m_unit;
    }

private:
    QString m_unit;
};

QPen penFor(const PlotTrace& trace) {
    switch (trace.look) {
    case PlotTrace::Look::Main:
        return roundPen(trace.color, 2.3);
    case PlotTrace::Look::Dashed:
        return roundPen(trace.color, 1.6, Qt::DashLine);
    case PlotTrace::Look::Ghost:
        return QPen{faded(theme().dim, 0.55), 1};
    default:
        return roundPen(faded(trace.color, 0.75), 1.5);
    }
}

double valueOn(const PlotTrace& trace, double x) {
    const auto next = std::ranges::lower_bound(trace.points, x, {}, [](Vec2 point) { return point.x; });
    if (next == trace.points.begin() || next == trace.points.end())
        return std::numeric_limits<double>::quiet_NaN();
    const Vec2 last = *std::prev(next);
    return std::lerp(last.y, next->y, (x - last.x) / (next->x - last.x));
}

} // namespace

Plot::Plot(QWidget* owner, const QString& xUnit) {
    column(owner)->addWidget(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAccessibleName(owner->accessibleName());
    setPlottingHint(QCP::phFastPolylines);
    setPlottingHint(QCP::phCacheLabels, false);
    axisRect()->setAutoMargins(QCP::msNone);
    axisRect()->setMargins({62, 10, 26, 28});
    xAxis->setTicker(QSharedPointer<UnitTicker>::create());
    yAxis->setTicker(QSharedPointer<UnitTicker>::create());
    setUnits(xUnit, {});
    restyle();
}

void Plot::setUnits(const QString& xUnit, const QString& yUnit) {
    xAxis->ticker().staticCast<UnitTicker>()->setUnit(xUnit);
    yAxis->ticker().staticCast<UnitTicker>()->setUnit(yUnit);
}

void Plot::setExtent(Vec2 across, Vec2 upright, Qt::Orientations zoomed) {
    m_low = {across.x, upright.x};
    m_high = {across.y, upright.y};
    m_zoomed = zoomed;
    showView();
}

void Plot::clipIfZoomed(QPainter& painter) const {
    if (m_span != Vec2{1})
        painter.setClipRect(area().adjusted(-5, -5, 5, 5));
}

void Plot::showView() {
    m_corner = glm::clamp(m_corner, Vec2{0}, 1.0 - m_span);
    const Vec2 low = glm::mix(m_low, m_high, m_corner);
    const Vec2 high = glm::mix(m_low, m_high, m_corner + m_span);
    xAxis->setRange(low.x, high.x);
    yAxis->setRange(low.y, high.y);
    replot(rpQueuedReplot);
}

void Plot::wheelEvent(QWheelEvent* event) {
    constexpr double closest = 0.01;
    if (!m_zoomed)
        return event->ignore();
    const double factor = std::pow(0.8, event->angleDelta().y() / 120.0);
    const Vec2 pointer = (fromScreen(event->position()) - m_low) / (m_high - m_low);
    const Vec2 span = glm::clamp(
        m_span * Vec2{m_zoomed.testFlag(Qt::Horizontal) ? factor : 1, m_zoomed.testFlag(Qt::Vertical) ? factor : 1},
        closest, 1.0);
    m_corner = pointer - (pointer - m_corner) * span / m_span;
    m_span = span;
    showView();
}

std::optional<double> Plot::hoveredX() const {
    return m_hover && area().contains(*m_hover) ? std::optional{fromScreen(*m_hover).x} : std::nullopt;
}

QCPGraph* Plot::addTrace(const PlotTrace& trace) {
    QCPGraph* line = addGraph();
    line->setPen(penFor(trace));
    line->setLayer(trace.look == PlotTrace::Look::Main ? "axes" : "main");
    for (const Vec2 point : trace.points)
        line->addData(point.x, point.y);
    return line;
}

void Plot::drawNames(QPainter& painter, std::span<const PlotTrace> traces, std::vector<QRectF> taken) const {
    for (const PlotTrace& trace : traces) {
        const QSizeF size{std::min(pillSize(trace.name).width() - 6, 170.0), 15};
        // It slides along its own line, since a name moved up or down would seem to be another line's.
        for (int right = axisRect()->right() - 4; !trace.name.isEmpty() && right > area().left() + size.width() / 2;
             right -= 8) {
            const auto heightAt = [&](double x) { return yAxis->coordToPixel(valueOn(trace, xAxis->pixelToCoord(x))); };
            const double y = std::min(heightAt(right), heightAt(right - size.width() / 2));
            if (std::isnan(valueOn(trace, xAxis->pixelToCoord(right))) || y < area().top() || y > area().bottom() + 1)
                continue;
            const QRectF box = keptInside({QPointF{right - size.width(), y - 16}, size}, area());
            if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            fillRounded(painter, box.adjusted(4, 1, -4, -1), 3, faded(theme().background, 0.8));
            drawText(painter, taken.emplace_back(box), Qt::AlignCenter, trace.name, trace.color,
                     uiFont(12, QFont::DemiBold));
            break;
        }
    }
}

QRectF Plot::drawMarker(QPainter& painter, Vec2 point, const QString& text) const {
    const QPointF dot = toScreen(point);
    if (dot.x() > area().right() + 1 || dot.x() < area().left() - 2)
        return {};
    painter.setPen(QPen{theme().dim, 1, Qt::DashLine});
    painter.drawLine(QPointF{dot.x(), area().top()}, QPointF{dot.x(), area().bottom()});
    drawDisc(painter, dot, 3.5, theme().text);
    const QSizeF size = pillSize(text);
    // A tall one would hide the lines round its dot, so it goes to an edge. Its lines rise, so the lower is emptier.
    const double farEdge = dot.y() + size.height() + 6 < area().bottom() ? area().bottom() : area().top();
    const double above = dot.y() - size.height() - 10;
    const double top = text.contains('\n') ? farEdge : above > area().top() ? above : dot.y() + 12;
    const QRectF box = keptInside({QPointF{dot.x() + 8, top}, size}, area());
    drawPill(painter, box, text, theme().text);
    return box;
}

void Plot::paintEvent(QPaintEvent* event) {
    QCPPainter printer{this};
    const bool isPrinting = printer.paintEngine()->type() == QPaintEngine::Pdf ||
                            printer.paintEngine()->paintDevice()->devicePixelRatio() > devicePixelRatio();
    if (isPrinting) {
        // An export gets lines and text, and not the screen's buffer of pixels.
        printer.setMode(QCPPainter::pmVectorized);
        toPainter(&printer);
    }
    printer.end();
    if (!isPrinting)
        QCustomPlot::paintEvent(event);

    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    if (overlay)
        overlay(painter);
}

void Plot::resizeEvent(QResizeEvent* event) {
    constexpr int pixelsForATick = 44;
    constexpr int pixelsAcross = 80;
    const int axisWidth = width() - axisRect()->margins().left() - axisRect()->margins().right();
    yAxis->ticker()->setTickCount(std::clamp(height() / pixelsForATick, 1, 7));
    xAxis->ticker()->setTickCount(std::clamp(axisWidth / pixelsAcross, 1, 10));
    QCustomPlot::resizeEvent(event);
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && refill) {
        restyle();
        refill();
    }
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    if (m_zoomed && m_hover && event->buttons().testFlag(Qt::MiddleButton)) {
        m_corner += (fromScreen(*m_hover) - fromScreen(event->position())) / (m_high - m_low);
        showView();
    }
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
