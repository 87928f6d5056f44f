#pragma once

#include "widgets/grid/grid_picture.h"

namespace sightline {

class GridView : public Canvas {
    Q_OBJECT

public:
    GridView(EditSink& sink, GridListener& listener);

    void setPicture(GridPicture picture);
    void setTool(const GridTool& tool, Paint paint);
    /// None while the mouse is not over the grid.
    [[nodiscard]] std::optional<Cell> hoveredCell() const;
    [[nodiscard]] const GridPicture& picture() const { return m_picture; }
    /// Zooms in on a cell, far enough to show g, h and f.
    void focusOn(Cell cell);
    /// As focusOn, unless the cell can be read where it is.
    void bringIntoView(Cell cell);

protected:
    [[nodiscard]] QRectF contentBounds() const override;
    void draw(QPainter& painter) override;
    std::optional<CanvasDrag> press(const CanvasPointer& down) override;

private:
    void drawMirrorLines(QPainter& painter) const;
    void drawRuler(QPainter& painter, const GridAnalysis& ruler) const;
    void drawHover(QPainter& painter, Cell cell) const;
    [[nodiscard]] GridToolContext work() const;

    GridListener& m_listener;
    GridPicture m_picture;
    const GridTool* m_tool = nullptr;
    Paint m_paint;
};

} // namespace sightline
