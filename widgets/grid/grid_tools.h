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

class GridTool {
public:
    virtual ~GridTool() = default;
    /// Whether it uses the terrain in hand.
    [[nodiscard]] virtual bool paints() const { return true; }
    /// Whether a route's ends can be dragged while it is in hand.
    [[nodiscard]] virtual bool yieldsToEnds() const { return true; }
    /// Whether it paints as wide as the brush is.
    [[nodiscard]] virtual bool hasWidth() const { return false; }
    /// None if the press is not this tool's to take.
    [[nodiscard]] virtual std::optional<CanvasDrag> press(const GridToolContext& work,
                                                          const CanvasPointer& down) const = 0;
};

/// Freehand, or a line while Shift is down.
class BrushTool final : public GridTool {
public:
    [[nodiscard]] bool hasWidth() const override { return true; }
    [[nodiscard]] std::optional<CanvasDrag> press(const GridToolContext& work,
                                                  const CanvasPointer& down) const override;
};

class EraseTool final : public GridTool {
public:
    [[nodiscard]] bool paints() const override { return false; }
    [[nodiscard]] bool hasWidth() const override { return true; }
    [[nodiscard]] std::optional<CanvasDrag> press(const GridToolContext& work,
                                                  const CanvasPointer& down) const override;
};

class LineTool final : public GridTool {
public:
    [[nodiscard]] bool hasWidth() const override { return true; }
    [[nodiscard]] std::optional<CanvasDrag> press(const GridToolContext& work,
                                                  const CanvasPointer& down) const override;
};

class RectangleTool final : public GridTool {
public:
    [[nodiscard]] std::optional<CanvasDrag> press(const GridToolContext& work,
                                                  const CanvasPointer& down) const override;
};

class FillTool final : public GridTool {
public:
    [[nodiscard]] std::optional<CanvasDrag> press(const GridToolContext& work,
                                                  const CanvasPointer& down) const override;
};

class AskTool final : public GridTool {
public:
    [[nodiscard]] bool paints() const override { return false; }
    [[nodiscard]] std::optional<CanvasDrag> press(const GridToolContext& work,
                                                  const CanvasPointer& down) const override;
};

class PickTool final : public GridTool {
public:
    [[nodiscard]] bool paints() const override { return false; }
    [[nodiscard]] bool yieldsToEnds() const override { return false; }
    [[nodiscard]] std::optional<CanvasDrag> press(const GridToolContext& work,
                                                  const CanvasPointer& down) const override;
};

/// Draws a box round cells, or drags those that are in it. With Ctrl they leave a copy behind.
class SelectTool final : public GridTool {
public:
    [[nodiscard]] bool paints() const override { return false; }
    [[nodiscard]] bool yieldsToEnds() const override { return false; }
    [[nodiscard]] std::optional<CanvasDrag> press(const GridToolContext& work,
                                                  const CanvasPointer& down) const override;
};

class RulerTool final : public GridTool {
public:
    [[nodiscard]] bool paints() const override { return false; }
    [[nodiscard]] bool yieldsToEnds() const override { return false; }
    [[nodiscard]] std::optional<CanvasDrag> press(const GridToolContext& work,
                                                  const CanvasPointer& down) const override;
};

/// Takes a press on the route's start or goal.
class RouteEndTool final : public GridTool {
public:
    [[nodiscard]] std::optional<CanvasDrag> press(const GridToolContext& work,
                                                  const CanvasPointer& down) const override;
};

} // namespace sightline
