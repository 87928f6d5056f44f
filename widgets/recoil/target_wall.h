#pragma once

#include "core/analysis/spray.h"
#include "widgets/common/canvas.h"

namespace sightline {

/// A weapon's recoil pattern as numbered holes, over one seed's hits and a figure for scale. Its unit is the degree.
class TargetWall : public Canvas {
    Q_OBJECT

public:
    struct Content {
        std::string weapon;
        Recoil recoil;
        std::optional<Recoil> ghost;
        std::vector<SprayShot> shots; ///< Of the chosen seed.
        std::vector<Vec2> cloud;      ///< Of other seeds.
        Character target;
        double range = 20;
        std::optional<std::size_t> askedShot;
    };

    explicit TargetWall(EditSink& sink);

    void setContent(Content content);
    [[nodiscard]] const Content& content() const { return m_content; }

signals:
    void shotAsked(std::size_t shot);

protected:
    [[nodiscard]] QRectF contentBounds() const override;
    void draw(QPainter& painter) override;
    std::optional<CanvasDrag> press(const CanvasPointer& down) override;
    void doubleClick(const CanvasPointer& down) override;

private:
    void drawSquares(QPainter& painter) const;
    void drawFigure(QPainter& painter) const;
    void drawHits(QPainter& painter) const;
    void drawHoles(QPainter& painter) const;
    void showHoleMenu(std::size_t hole, QPointF where);
    [[nodiscard]] QPolygonF lineThrough(std::span<const Vec2> holes) const;
    [[nodiscard]] Path kickPath(std::size_t hole) const;

    Content m_content;
};

} // namespace sightline
