#pragma once

#include "core/edit/grid_edits.h"
#include "widgets/common/canvas.h"

namespace sightline {

/// The selected cells.
struct CellMark {
    CellBox box;
    std::optional<GridSelection> floating; ///< Those that were just pasted or moved, which still know what they cover.

    /// None if no part of it is on the grid.
    [[nodiscard]] std::optional<CellBox> boxOn(const Grid& grid) const;
    /// Some part must be on the grid.
    [[nodiscard]] GridSelection selectionOf(const Grid& grid) const;
};

/// Hears from the tools that change something other than the document.
class GridListener {
public:
    virtual ~GridListener() = default;

    virtual void ask(Cell cell) = 0;
    virtual void pick(char symbol) = 0;
    virtual void mark(CellMark cells) = 0;
    virtual void measure(Cell from, Cell to) = 0;
};

/// What a grid tool works on.
struct GridToolContext {
    Document document;
    std::string gridName;
    std::string routeName;
    Paint paint;
    std::optional<CellMark> marked;
    GridListener* listener = nullptr;

    [[nodiscard]] const Grid& grid() const { return document.grids.at(gridName); }
    [[nodiscard]] Document with(Grid changed) const;
};

Cell cellUnder(const CanvasPointer& pointer);

struct GridTool {
    /// Gives none if the press is not this tool's to take.
    std::optional<CanvasDrag> (*press)(const GridToolContext& work, const CanvasPointer& down) = nullptr;
    bool paints = true;       ///< It uses the terrain in hand.
    bool yieldsToEnds = true; ///< A route's ends can be dragged while it is in hand.
    bool hasWidth = false;    ///< It paints as wide as the brush is.
};

/// Freehand, or a line while Shift is down.
std::optional<CanvasDrag> pressBrush(const GridToolContext& work, const CanvasPointer& down);
std::optional<CanvasDrag> pressEraser(const GridToolContext& work, const CanvasPointer& down);
std::optional<CanvasDrag> pressLine(const GridToolContext& work, const CanvasPointer& down);
std::optional<CanvasDrag> pressRectangle(const GridToolContext& work, const CanvasPointer& down);
std::optional<CanvasDrag> pressFill(const GridToolContext& work, const CanvasPointer& down);
std::optional<CanvasDrag> pressAsk(const GridToolContext& work, const CanvasPointer& down);
std::optional<CanvasDrag> pressPicker(const GridToolContext& work, const CanvasPointer& down);
/// Draws a box round cells, or drags those that are in it. With Ctrl they leave a copy behind.
std::optional<CanvasDrag> pressSelect(const GridToolContext& work, const CanvasPointer& down);
std::optional<CanvasDrag> pressRuler(const GridToolContext& work, const CanvasPointer& down);
/// Takes a press on the route's start or goal.
std::optional<CanvasDrag> pressRouteEnd(const GridToolContext& work, const CanvasPointer& down);

} // namespace sightline
