#include "widgets/plot/kill_plot.h"

#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/plot/plot.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

Kill killAmong(std::span<const KillStep> steps, double distance) {
    const auto after = std::ranges::upper_bound(steps, distance, {}, &KillStep::distance);
    return after == steps.begin() ? Kill{} : std::prev(after)->kill;
}

std::vector<Vec2> staircaseOf(std::span<const KillStep> steps, double span) {
    std::vector<Vec2> corners;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const double time = steps[index].kill.time.value_or(std::numeric_limits<double>::quiet_NaN());
        corners.emplace_back(steps[index].distance, time);
        corners.emplace_back(index + 1 < steps.size() ? steps[index + 1].distance - 1e-6 : span, time);
    }
    return corners;
}

} // namespace

KillPlot::KillPlot() : m_plot(new Plot{this, "m", "s"}) {
    setMinimumSize(160, 110);
    m_plot->overlay = [this](QPainter& painter) { drawOverlay(painter); };
    m_plot->refill = [this] { fill(); };
    connect(m_plot, &Plot::mousePress, this, [this](QMouseEvent* event) {
        emit distanceChosen(std::max(std::round(m_plot->fromScreen(event->position()).x), 0.0));
    });
}

void KillPlot::setContent(Content content) {
    m_content = std::move(content);
    fill();
}

QString KillPlot::readout() const {
    const double distance = distanceRead();
    const Kill kill = m_content.series.empty() ? Kill{} : killAmong(m_content.series.front().steps, distance);
    if (!kill.time)
        return tr("no kill at %1 m").arg(numberText(distance));
    const double before = killAmong(m_content.ghost, distance).time.value_or(*kill.time);
    return tr("%1 s%2 at %3 m")
        .arg(numberText(*kill.time, 3), differenceText(*kill.time, before, 3), numberText(distance));
}

void KillPlot::fill() {
    m_plot->clearGraphs();
    m_plot->addLine(staircaseOf(m_content.ghost, m_content.span), QPen{faded(theme().dim, 0.55), 1});
    double slowest = 0.1;
    for (std::size_t index = 0; index < m_content.series.size(); ++index) {
        const Series& series = m_content.series[index];
        const bool isCurrent = index == 0;
        QCPGraph* line = m_plot->addLine(staircaseOf(series.steps, m_content.span),
                                         roundPen(faded(series.color, isCurrent ? 1 : 0.75), isCurrent ? 2.5 : 1.5));
        line->setLayer(isCurrent ? "axes" : "main");
        // Another weapon's reloads must not flatten the one being tuned.
        for (const KillStep& step : series.steps)
            slowest = std::max(slowest, std::min(step.kill.time.value_or(0), isCurrent ? infinity : 1.2));
    }
    m_plot->xAxis->setRange(0, m_content.span);
    m_plot->yAxis->setRange(-slowest * 0.01, slowest * 1.25);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void KillPlot::drawOverlay(QPainter& painter) const {
    if (m_content.series.empty())
        return;
    const QRectF area = m_plot->area();
    std::vector<QRectF> taken;
    for (const Series& series : m_content.series) {
        // At the right end of the last stretch that is in view.
        const std::vector<Vec2> corners = staircaseOf(series.steps, m_content.span);
        const auto end = std::find_if(corners.rbegin(), corners.rend(),
                                      [&](Vec2 corner) { return corner.y < m_plot->yAxis->range().upper; });
        if (end == corners.rend())
            continue;
        const QSizeF size{std::min(pillSize(series.name).width() - 6, 140.0), 15};
        QRectF box = keptInside({m_plot->toScreen(*end) - QPointF{size.width() + 4, 16}, size}, area);
        // Along its own line, since a label moved up or down would seem to be another line's.
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            box.translate(-8, 0);
        taken.push_back(box);
        drawText(painter, box, Qt::AlignRight | Qt::AlignVCenter, series.name, series.color,
                 uiFont(12, QFont::DemiBold));
    }
    const double distance = distanceRead();
    m_plot->drawMarker(painter, {distance, killAmong(m_content.series.front().steps, distance).time.value_or(0)},
                       readout());
}

double KillPlot::distanceRead() const {
    const auto hovered = m_plot->hoveredX();
    return hovered ? std::round(*hovered) : m_content.marker;
}

} // namespace sightline
