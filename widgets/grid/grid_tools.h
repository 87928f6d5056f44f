#pragma once

#include "core/model/edits/grid_edits.h"
#include "widgets/common/canvas.h"

namespace sightline {

/// What a grid tool works on.
struct GridWork {
    Document document;
    std::string gridName;
    std::string routeName;
    Paint paint;

    [[nodiscard]] const Grid& grid() const { return document.grids.at(gridName); }
    [[nodiscard]] Document with(Grid changed) const;
};

Cell cellUnder(const CanvasPointer& pointer);

class GridTool {
public:
    virtual ~GridTool() = default;
    /// Whether it paints as wide as the brush is.
    [[nodiscard]] virtual bool hasWidth() const { return false; }
    /// None if the press is not this tool's to take.
    [[nodiscard]] virtual std::optional<CanvasDrag> press(const GridWork& work, const CanvasPointer& down) const = 0;
};

/// Freehand, or a line while Shift is down.
class BrushTool final : public GridTool {
public:
    [[nodiscard]] bool hasWidth() const override { return true; }
    [[nodiscard]] std::optional<CanvasDrag> press(const GridWork& work, const CanvasPointer& down) const override;
};

class EraseTool final : public GridTool {
public:
    [[nodiscard]] bool hasWidth() const override { return true; }
    [[nodiscard]] std::optional<CanvasDrag> press(const GridWork& work, const CanvasPointer& down) const override;
};

class LineTool final : public GridTool {
public:
    [[nodiscard]] bool hasWidth() const override { return true; }
    [[nodiscard]] std::optional<CanvasDrag> press(const GridWork& work, const CanvasPointer& down) const override;
};

class RectangleTool final : public GridTool {
public:
    [[nodiscard]] std::optional<CanvasDrag> press(const GridWork& work, const CanvasPointer& down) const override;
};

class FillTool final : public GridTool {
public:
    [[nodiscard]] std::optional<CanvasDrag> press(const GridWork& work, const CanvasPointer& down) const override;
};

/// Takes a press on the route's start or goal.
class RouteEndTool final : public GridTool {
public:
    [[nodiscard]] std::optional<CanvasDrag> press(const GridWork& work, const CanvasPointer& down) const override;
};

} // namespace sightline
