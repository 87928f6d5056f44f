#include "widgets/plot/line_plot.h"

#include "widgets/common/painting.h"
#include "widgets/plot/plot.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

Vec2 heightsOf(std::span<const PlotTrace> traces) {
    Vec2 range{0};
    for (const PlotTrace& trace : traces)
        for (const Vec2 point : trace.points)
            if (trace.look != PlotTrace::Look::Ghost)
                range = {std::fmin(range.x, point.y), std::fmax(range.y, point.y)};
    const double margin = std::max((range.y - range.x) * 0.1, 0.005);
    return range + Vec2{-margin, margin};
}

} // namespace

LinePlot::LinePlot(const QString& name) : m_plot(new Plot{this}) {
    setAccessibleName(name);
    setMinimumSize(160, 84);
    m_plot->refill = [this] { fill(); };
    m_plot->overlay = [this](QPainter& painter) {
        m_plot->clipIfZoomed(painter);
        drawZonesAndDots(painter);
        std::vector<QRectF> taken;
        if (const auto x = placeRead()) {
            const Readout readout = m_content.read(*x);
            taken.push_back(m_plot->drawMarker(
                painter, {*x, std::clamp(readout.y, m_plot->yAxis->range().lower, m_plot->yAxis->range().upper)},
                readout.text));
        }
        m_plot->drawNames(painter, m_content.traces, taken);
    };
    connect(m_plot, &Plot::mousePress, this, [this](QMouseEvent* event) {
        if (event->button() == Qt::LeftButton)
            emit chosen(roundedPlace(m_plot->fromScreen(event->position()).x));
    });
}

void LinePlot::setContent(Content content) {
    m_content = std::move(content);
    fill();
}

QString LinePlot::readout() const {
    const auto x = placeRead();
    return x ? m_content.read(*x).text : QString{};
}

QPointF LinePlot::toScreen(Vec2 point) const {
    return m_plot->toScreen(point);
}

void LinePlot::fill() {
    m_plot->clearGraphs();
    if (const auto& band = m_content.band) {
        QCPGraph* low = m_plot->addTrace({.points = band->low});
        QCPGraph* high = m_plot->addTrace({.points = band->high});
        low->setPen(Qt::NoPen);
        high->setPen(Qt::NoPen);
        high->setBrush(faded(band->color, 0.16));
        high->setChannelFillGraph(low);
    }
    for (const PlotTrace& trace : m_content.traces)
        m_plot->addTrace(trace);
    const Vec2 upright = m_content.upright ? *m_content.upright : heightsOf(m_content.traces);
    m_plot->setUnits(m_content.acrossUnit, m_content.uprightUnit);
    m_plot->setExtent(m_content.across, upright);
}

void LinePlot::drawZonesAndDots(QPainter& painter) const {
    const Vec2 low = m_plot->fromScreen(m_plot->area().bottomLeft());
    const Vec2 high = m_plot->fromScreen(m_plot->area().topRight());
    const auto inView = [&](Vec2 point) { return toScreen(glm::min(glm::max(point, low), high)); };
    for (const Zone& zone : m_content.zones) {
        const QRectF box = QRectF{inView(zone.low), inView(zone.high)}.normalized();
        const bool isLine = std::min(box.width(), box.height()) < 2;
        painter.fillRect(isLine ? box.adjusted(-1, -1, 1, 1) : box, faded(zone.color, isLine ? 0.5 : 0.1));
    }
    for (const auto& [at, fails] : m_content.dots)
        if (at.x >= low.x && at.x <= high.x)
            fails ? drawCross(painter, inView(at), 3.5, theme().harm)
                  : drawDisc(painter, inView(at), 3.5, theme().good);
}

std::optional<double> LinePlot::placeRead() const {
    if (!m_content.read)
        return std::nullopt;
    const auto hovered = m_plot->hoveredX();
    return hovered ? roundedPlace(*hovered) : m_content.marker;
}

double LinePlot::roundedPlace(double x) const {
    if (!m_content.dots.empty())
        return std::ranges::min(m_content.dots, {}, [x](const Dot& dot) { return std::abs(dot.at.x - x); }).at.x;
    return std::clamp(snapped(x, m_content.step), m_content.across.x, m_content.across.y);
}

} // namespace sightline
