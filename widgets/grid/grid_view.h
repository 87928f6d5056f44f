#pragma once

#include "widgets/grid/grid_picture.h"
#include "widgets/grid/grid_tools.h"

namespace sightline {

class GridView : public Canvas {
    Q_OBJECT

public:
    explicit GridView(EditSink& sink);

    void setPicture(GridPicture picture);
    /// With no tool, a click asks about the cell.
    void setTool(const GridTool* tool, Paint paint);
    [[nodiscard]] const GridPicture& picture() const { return m_picture; }
    /// Zooms in on a cell, far enough to show g, h and f.
    void focusOn(Cell cell);
    /// As focusOn, unless the cell can be read where it is.
    void bringIntoView(Cell cell);

signals:
    void cellAsked(sightline::Cell cell);
    void terrainPicked(char symbol);

protected:
    [[nodiscard]] QRectF contentBounds() const override;
    void draw(QPainter& painter) override;
    std::optional<CanvasDrag> press(const CanvasPointer& down) override;

private:
    void drawMirrorLines(QPainter& painter) const;
    [[nodiscard]] GridWork work() const;

    GridPicture m_picture;
    const GridTool* m_tool = nullptr;
    Paint m_paint;
};

} // namespace sightline
