#include "widgets/plot/step_chart.h"

#include "widgets/common/painting.h"
#include "widgets/plot/plot.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/playhead.h"

namespace sightline {

StepChart::StepChart(Playhead& playhead) : m_playhead(playhead), m_plot(new Plot{this}) {
    m_plot->axisRect()->setMargins({210, 8, 24, 24});
    m_plot->xAxis->grid()->setVisible(false);
    m_plot->xAxis->ticker()->setTickCount(9);

    m_plot->refill = [this] { fill(); };
    m_plot->overlay = [this](QPainter& painter) {
        const QRectF area = m_plot->area();
        drawText(painter, {14, area.top(), 150, area.height()}, Qt::AlignVCenter, tr("f of each closed cell"),
                 theme().dim, uiFont(12));
        const double x = m_plot->toScreen({m_playhead.position(), 0}).x();
        painter.fillRect(QRectF{QPointF{x, area.top()}, area.bottomRight()}, faded(theme().panel, 0.68));
        painter.setPen(QPen{theme().selection, 2});
        painter.drawLine(QPointF{x, area.top() - 4}, QPointF{x, area.bottom() + 2});
    };
    const auto scrub = [this](QMouseEvent* event) {
        if (event->buttons().testFlag(Qt::LeftButton))
            m_playhead.scrubTo(m_plot->fromScreen(event->position()).x);
    };
    connect(m_plot, &Plot::mousePress, this, scrub);
    connect(m_plot, &Plot::mouseMove, this, scrub);
    connect(&playhead, &Playhead::changed, m_plot, qOverload<>(&QWidget::update));
    fill();
}

void StepChart::setSearch(std::shared_ptr<const Search> search) {
    m_search = std::move(search);
    fill();
}

void StepChart::fill() {
    constexpr std::size_t mostBars = 220;
    const std::size_t steps = m_search ? m_search->stepCount() : 0;
    const std::size_t stride = steps / mostBars + 1;
    m_plot->clearPlottables();
    m_plot->setBackground(theme().panel);
    auto* bars = new QCPBars{m_plot->xAxis, m_plot->yAxis};
    bars->setPen(Qt::NoPen);
    // Qt hands every see-through or smoothed bar to its thread pool, which takes forty times as long.
    bars->setBrush(blended(theme().panel, theme().selection, 0.8));
    bars->setAntialiased(false);
    bars->setAntialiasedFill(false);
    bars->setWidth(static_cast<double>(stride) * 0.82);
    double highest = 1e-3;
    for (std::size_t step = 1; step <= steps; step += stride) {
        const double f = m_search->closedBy(step).f();
        bars->addData(static_cast<double>(step - 1) + static_cast<double>(stride) / 2, f);
        highest = std::max(highest, f);
    }
    m_plot->xAxis->setRange(0, std::max({static_cast<double>(steps), m_playhead.end(), 10.0}));
    m_plot->yAxis->setRange(0, steps > 0 ? highest * 1.05 : 1);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace sightline
