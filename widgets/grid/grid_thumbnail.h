#pragma once

#include "core/model/grid.h"

#include <QWidget>

namespace sightline {

/// A whole grid in its terrains' colours, over a key to them.
class GridThumbnail : public QWidget {
    Q_OBJECT

public:
    void setGrid(Grid grid);
    [[nodiscard]] const Grid& grid() const { return m_grid; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Gives the height that it takes.
    double drawKey(QPainter& painter) const;

    Grid m_grid;
};

} // namespace sightline
