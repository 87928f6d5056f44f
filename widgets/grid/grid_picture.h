#pragma once

#include "core/analysis/grid_overlay.h"

#include <QRectF>

class QPainter;

namespace sightline {

class Canvas;

/// A grid with one route's search, as it stood after some step.
struct GridPicture {
    std::string gridName;
    Grid grid;
    std::string routeName;
    std::shared_ptr<const GridStudy> study;     ///< Each of these two may be null, or an edit behind the grid.
    std::shared_ptr<const GridOverlay> overlay; ///< It takes the place of the search's marks and figures.
    std::vector<Cell> ghostPath;
    std::size_t step = 0;
    std::optional<Cell> askedCell;

    [[nodiscard]] const Search* search() const { return study ? study->search.get() : nullptr; }
    [[nodiscard]] const Route* route() const { return grid.routes.find(routeName); }
};

/// A cell is one unit of the canvas each way. The nearer the zoom, the more each cell shows.
void drawGrid(QPainter& painter, const Canvas& canvas, const GridPicture& picture);

QRectF cellBox(const Canvas& canvas, Cell cell);

} // namespace sightline
