#pragma once

#include "core/analysis/weapons/arsenal.h"

#include <QWidget>

namespace sightline {

class Plot;

/// A bar for each weapon, cut where its shots to kill change, and green where none is quicker.
class ShotsToKillChart : public QWidget {
    Q_OBJECT

public:
    ShotsToKillChart();

    /// `arsenal` may be null.
    void setArsenal(std::shared_ptr<const Arsenal> arsenal, std::string current);
    [[nodiscard]] QPointF toScreen(std::size_t line, double distance) const;

signals:
    void chosen(const std::string& weapon, double distance);

private:
    void resizeEvent(QResizeEvent* event) override;
    void fill();
    void chooseRows();
    void drawLine(QPainter& painter, std::size_t line) const;
    void drawReadout(QPainter& painter) const;
    [[nodiscard]] std::optional<std::size_t> lineAt(QPointF screen) const;

    Plot* m_plot;
    std::shared_ptr<const Arsenal> m_arsenal;
    std::string m_current;
    std::size_t m_inScope = 0;
    std::vector<std::size_t> m_rows; ///< The arsenal's row on each line.
};

} // namespace sightline
