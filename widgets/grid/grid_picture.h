#pragma once

#include "core/analysis/grids/grid_overlay.h"
#include "widgets/grid/grid_tools.h"

#include <QImage>

namespace sightline {

/// A grid with one route's search, as it stood after some step.
struct GridPicture {
    std::string gridName;
    Grid grid;
    std::string routeName;
    std::shared_ptr<const GridAnalysis> analysis; ///< Each of these two may be null, or an edit behind the grid.
    std::shared_ptr<const GridOverlay> overlay;   ///< It takes the place of the search's marks and figures.
    std::vector<Cell> ghostPath;
    std::size_t step = 0;
    std::optional<Cell> askedCell;
    std::optional<CellMark> marked;
    std::shared_ptr<const GridAnalysis> ruler; ///< Of one route. It may be null.
    QImage backdrop;                           ///< The grid's picture, or a null one.
    QString backdropFault;

    [[nodiscard]] const Search* search() const { return analysis ? analysis->search.get() : nullptr; }
    [[nodiscard]] const Route* route() const { return grid.routes.find(routeName); }
};

/// A cell is one unit of the canvas each way. The nearer the zoom, the more each cell shows.
void drawGrid(QPainter& painter, const Canvas& canvas, const GridPicture& picture);

QRectF cellBox(const Canvas& canvas, Cell cell);
void drawCellPath(QPainter& painter, const Canvas& canvas, std::span<const Cell> cells, const QPen& pen);

} // namespace sightline
