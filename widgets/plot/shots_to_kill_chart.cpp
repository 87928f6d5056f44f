#include "widgets/plot/shots_to_kill_chart.h"

#include "core/model/attachments.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/plot/plot.h"
#include "widgets/theme/theme.h"

#include <numeric>
#include <set>

namespace sightline {

ShotsToKillChart::ShotsToKillChart() : m_plot(new Plot{this, "m"}) {
    setMinimumSize(160, 110);
    m_plot->axisRect()->setMargins({124, 6, 26, 28});
    m_plot->yAxis->setVisible(false);
    m_plot->yAxis->setRangeReversed(true);

    m_plot->refill = [this] { fill(); };
    m_plot->overlay = [this](QPainter& painter) {
        for (std::size_t line = 0; line < m_rows.size(); ++line)
            drawLine(painter, line);
        if (m_rows.size() < m_inScope)
            drawText(painter, rect().adjusted(14, 0, 0, -8), Qt::AlignBottom,
                     tr("%1 of %2 shown").arg(m_rows.size()).arg(m_inScope), theme().dim, uiFont(11));
        drawReadout(painter);
    };
    connect(m_plot, &Plot::mousePress, this, [this](QMouseEvent* event) {
        if (const auto line = lineAt(event->position()); line && event->button() == Qt::LeftButton)
            emit chosen(std::string{m_arsenal->rows[m_rows[*line]].weapon.name},
                        std::round(m_plot->fromScreen(event->position()).x));
    });
}

void ShotsToKillChart::setArsenal(std::shared_ptr<const Arsenal> arsenal, std::string current) {
    m_arsenal = std::move(arsenal);
    m_current = std::move(current);
    fill();
}

QPointF ShotsToKillChart::toScreen(std::size_t line, double distance) const {
    return m_plot->toScreen({distance, static_cast<double>(line) + 0.5});
}

void ShotsToKillChart::resizeEvent(QResizeEvent* /*event*/) {
    fill();
}

void ShotsToKillChart::fill() {
    constexpr std::size_t fewestLines = 6;
    chooseRows();
    m_plot->setExtent({0, m_arsenal ? m_arsenal->setup.farthest : 100}, {0, std::max(m_rows.size(), fewestLines)},
                      Qt::Horizontal);
}

/// If not all can be read, the current weapon and the winners come first.
void ShotsToKillChart::chooseRows() {
    constexpr int lowestLine = 15;
    const QMargins margins = m_plot->axisRect()->margins();
    const auto room = static_cast<std::size_t>(std::max((height() - margins.top() - margins.bottom()) / lowestLine, 1));
    m_rows.resize(m_arsenal ? m_arsenal->rows.size() : 0);
    std::iota(m_rows.begin(), m_rows.end(), 0);
    std::erase_if(m_rows, [this](std::size_t row) { return !m_arsenal->rows[row].isShown; });
    m_inScope = m_rows.size();
    std::ranges::stable_partition(m_rows, [this](std::size_t row) { return !m_arsenal->stretchesWonBy(row).empty(); });
    std::ranges::stable_partition(m_rows,
                                  [this](std::size_t row) { return m_arsenal->rows[row].weapon.name == m_current; });
    m_rows.resize(std::min(m_rows.size(), room));
    // Each class stands together, since its green is won among its own.
    const std::vector<std::string> classes =
        m_arsenal ? weaponClasses(m_arsenal->setup.document) : std::vector<std::string>{};
    std::ranges::sort(m_rows, {}, [&](std::size_t row) {
        const auto isItsOwn = [&](const std::string& each) {
            return isOfClass(m_arsenal->rows[row].weapon.value, each);
        };
        return std::pair{std::ranges::find_if(classes, isItsOwn), row};
    });
}

void ShotsToKillChart::drawLine(QPainter& painter, std::size_t line) const {
    const double height = std::min((toScreen(1, 0) - toScreen(0, 0)).y() * 0.84, 26.0);
    const auto barOf = [&](double from, double to) {
        return QRectF{toScreen(line, from) - QPointF{0, height / 2}, toScreen(line, to) + QPointF{0, height / 2}};
    };
    const Arsenal::Row& row = m_arsenal->rows[m_rows[line]];
    const double left = m_plot->xAxis->range().lower;
    if (line > 0 && !Arsenal::areRivals(row, m_arsenal->rows[m_rows[line - 1]]))
        painter.fillRect(
            QRectF{12, (toScreen(line - 1, 0) + toScreen(line, 0)).y() / 2, m_plot->area().right() - 12, 1},
            faded(theme().dim, 0.5));
    drawText(painter, barOf(left, left).adjusted(-114, -2, -10, 2), Qt::AlignRight | Qt::AlignVCenter,
             qt(row.fitting).simplified(), row.weapon.name == m_current ? theme().selection : theme().text, uiFont(12));

    const std::vector<Vec2> won = m_arsenal->stretchesWonBy(m_rows[line]);
    std::set cuts{m_arsenal->setup.farthest};
    for (const KillStep& step : row.steps)
        cuts.insert(step.distance);
    for (const Vec2 stretch : won)
        cuts.insert({stretch.x, stretch.y});
    for (double from = 0; const double to : cuts) {
        const double middle = (from + to) / 2;
        const QRectF bar = barOf(std::exchange(from, to), to) & m_plot->area();
        const auto shots = killAmong(row.steps, middle).shots;
        if (!shots || bar.isEmpty())
            continue;
        const bool isWon =
            std::ranges::any_of(won, [&](Vec2 stretch) { return stretch.x <= middle && middle <= stretch.y; });
        painter.fillRect(bar.adjusted(0, 0, bar.width() > 4 ? -2 : 0, 0),
                         blended(theme().background, isWon ? theme().good : theme().wall, 0.45));
        if (const QString text = numberText(*shots, 0); bar.width() > 8.0 * static_cast<double>(text.size()) + 4)
            drawText(painter, bar, Qt::AlignCenter, text, theme().text,
                     uiFont(11, isWon ? QFont::Bold : QFont::Normal));
    }
}

void ShotsToKillChart::drawReadout(QPainter& painter) const {
    const auto line = m_plot->hoveredX() ? lineAt(*m_plot->hover()) : std::nullopt;
    if (!line)
        return;
    const Arsenal::Row& row = m_arsenal->rows[m_rows[*line]];
    const double distance = std::round(*m_plot->hoveredX());
    const Kill kill = killAmong(row.steps, distance);
    const QString outcome =
        kill.time ? tr("%1 in %2 s")
                        .arg(qt(counted(static_cast<std::size_t>(*kill.shots), "shot")), numberText(*kill.time, 3))
                  : tr("no kill");
    m_plot->drawMarker(painter, {distance, static_cast<double>(*line) + 0.5},
                       tr("%1 at %2 m: %3").arg(qt(row.fitting), numberText(distance), outcome));
}

std::optional<std::size_t> ShotsToKillChart::lineAt(QPointF screen) const {
    const double line = m_plot->fromScreen(screen).y;
    return line >= 0 && line < static_cast<double>(m_rows.size()) ? std::optional{static_cast<std::size_t>(line)}
                                                                  : std::nullopt;
}

} // namespace sightline
