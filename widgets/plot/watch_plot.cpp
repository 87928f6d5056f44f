#include "widgets/plot/watch_plot.h"

#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/plot/plot.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/playhead.h"

namespace sightline {
namespace {

constexpr int watchNameWidth = 250;

Vec2 finiteRangeOf(const MachineAnalysis::Series& series) {
    Vec2 range = series.isTruthValued ? Vec2{0, 1} : Vec2{infinity, -infinity};
    for (const double value : series.values)
        if (std::isfinite(value))
            range = {std::min(range.x, value), std::max(range.y, value)};
    return range;
}

} // namespace

WatchPlot::WatchPlot(Playhead& playhead) : m_playhead(playhead), m_plot(new Plot{this, "s"}) {
    m_plot->axisRect()->setMargins({watchNameWidth, 2, 90, 22});
    m_plot->setMinimumSize(watchNameWidth, 40); // With no area it cannot paint.
    m_plot->yAxis->setVisible(false);
    m_plot->yAxis->setRangeReversed(true);
    m_plot->xAxis->ticker()->setTickCount(8);
    m_plot->refill = [this] { fill(); };
    m_plot->overlay = [this](QPainter& painter) { drawCaptions(painter); };
    for (const auto signal : {&Plot::mousePress, &Plot::mouseMove})
        connect(m_plot, signal, this, [this](QMouseEvent* event) { takeMouse(*event); });
    connect(&playhead, &Playhead::changed, m_plot, qOverload<>(&QWidget::update));
    fill();
}

void WatchPlot::setAnalysis(std::shared_ptr<const MachineAnalysis> analysis) {
    m_analysis = std::move(analysis);
    fill();
}

QString WatchPlot::valueText(std::size_t watch) const {
    const MachineAnalysis::Series& series = m_analysis->watches[watch];
    if (series.values.empty())
        return {};
    const double value = series.values[m_analysis->setup.run->recording.info().tickAt(m_playhead.position())];
    return series.isTruthValued ? (isTrue(value) ? tr("true") : tr("false")) : numberText(value);
}

QPointF WatchPlot::pointOf(std::size_t watch, double time) const {
    return m_plot->toScreen({time, static_cast<double>(watch) + 0.5});
}

void WatchPlot::fill() {
    m_plot->clearPlottables();
    m_plot->setBackground(theme().panel);
    m_ranges.clear();
    for (std::size_t watch = 0; m_analysis && watch < m_analysis->watches.size(); ++watch) {
        const RunInfo& info = m_analysis->setup.run->recording.info();
        const std::vector<double>& values = m_analysis->watches[watch].values;
        const Vec2 range = m_ranges.emplace_back(finiteRangeOf(m_analysis->watches[watch]));
        PlotTrace trace{.color = theme().seriesColor(watch)};
        for (std::size_t tick = 0; tick < values.size(); ++tick) {
            const double share = range.y > range.x ? (values[tick] - range.x) / (range.y - range.x) : 0.5;
            // What is not finite leaves a gap.
            trace.points.emplace_back(info.timeOf(tick), std::isfinite(values[tick])
                                                             ? static_cast<double>(watch) + 0.86 - 0.72 * share
                                                             : qQNaN());
        }
        QCPGraph* line = m_plot->addTrace(trace);
        line->setPen(QPen{trace.color, 1});
        line->setLineStyle(QCPGraph::lsStepLeft);
        m_plot->xAxis->setRange(0, info.duration);
    }
    m_plot->yAxis->setRange(0, static_cast<double>(std::max<std::size_t>(m_ranges.size(), 1)));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void WatchPlot::drawCaptions(QPainter& painter) const {
    const QRectF area = m_plot->area();
    const double height = area.height() / static_cast<double>(std::max<std::size_t>(m_ranges.size(), 1));
    for (std::size_t watch = 0; watch < m_ranges.size(); ++watch) {
        const MachineAnalysis::Series& series = m_analysis->watches[watch];
        const QRectF strip{area.left(), area.top() + static_cast<double>(watch) * height, area.width(), height};
        const QRectF caption{14, strip.top(), watchNameWidth - 26, height};
        painter.fillRect(QRectF{caption.left(), strip.bottom(), width() - 2 * caption.left(), 1},
                         faded(theme().line, 0.6));
        drawText(painter, caption.adjusted(0, 0, -52, 0), Qt::AlignVCenter,
                 qt(m_analysis->setup.machine.value.watches[watch].expression).simplified(), theme().seriesColor(watch),
                 uiFont(12));
        drawText(painter, caption, Qt::AlignVCenter | Qt::AlignRight, valueText(watch), theme().text,
                 uiFont(12, QFont::DemiBold));
        if (!series.fault.empty())
            drawText(painter, strip.adjusted(8, 0, 0, 0), Qt::AlignVCenter, qt(series.fault), theme().harm, uiFont(12));
        else if (const Vec2 range = m_ranges[watch]; !series.isTruthValued && range.x < range.y)
            drawText(painter, {strip.right() + 8, strip.top(), 80, height}, Qt::AlignVCenter,
                     tr("%1 to %2").arg(numberText(range.x, 1), numberText(range.y, 1)), theme().dim, uiFont(11));
    }
    painter.fillRect(QRectF{pointOf(0, m_playhead.position()).x() - 0.75, area.top(), 1.5, area.height()},
                     theme().selection);
}

void WatchPlot::takeMouse(const QMouseEvent& event) {
    if (!event.buttons().testFlag(Qt::LeftButton))
        return;
    const Vec2 at = m_plot->fromScreen(event.position());
    if (event.type() == QEvent::MouseMove || event.position().x() >= watchNameWidth - 8)
        m_playhead.scrubTo(at.x);
    else if (at.y >= 0 && at.y < static_cast<double>(m_ranges.size()))
        emit watchChosen(static_cast<std::size_t>(at.y));
}

} // namespace sightline
