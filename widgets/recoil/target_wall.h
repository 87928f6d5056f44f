#pragma once

#include "core/analysis/weapons/weapon_analysis.h"
#include "widgets/common/canvas.h"
#include "widgets/plot/plot_trace.h"

#include <QImage>

namespace sightline {

/// A weapon's recoil pattern as numbered holes, over its hits and a figure for scale. Its unit is the degree.
class TargetWall : public Canvas {
    Q_OBJECT

public:
    struct Content {
        std::string weapon;
        Recoil recoil;
        std::optional<Recoil> ghost;
        std::vector<PlotTrace> fitted;                  ///< The holes with attachments.
        std::shared_ptr<const WeaponAnalysis> analysis; ///< Null, or one with results.
        Character target;
        double range = 20;
        std::optional<std::size_t> askedShot;
    };

    explicit TargetWall(EditSink& sink);

    void setContent(Content content);
    [[nodiscard]] const Content& content() const { return m_content; }
    /// Lays a picture behind the holes, to be traced. With Ctrl, a drag moves it and the wheel scales it. It may be
    /// null.
    void setPicture(QImage picture);
    /// In degrees.
    [[nodiscard]] const QRectF& pictureArea() const { return m_pictureArea; }

    /// A corner of the box round several selected holes.
    struct Corner {
        QPointF screen;
        Vec2 at{0};
        Vec2 opposite{0};
    };
    [[nodiscard]] std::vector<Corner> corners() const;
    /// About what is under the mouse.
    [[nodiscard]] QString readout() const;

signals:
    void shotAsked(std::size_t shot);

protected:
    [[nodiscard]] QRectF contentBounds() const override;
    void draw(QPainter& painter) override;
    std::optional<CanvasDrag> press(const CanvasPointer& down) override;
    void doubleClick(const CanvasPointer& down) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void drawLines(QPainter& painter) const;
    void drawHoles(QPainter& painter) const;
    void drawSelection(QPainter& painter) const;
    std::optional<CanvasDrag> pressHole(std::size_t hole, const CanvasPointer& down);
    CanvasDrag boxing(const CanvasPointer& down);
    void showHoleMenu(std::size_t hole, QPointF where);
    [[nodiscard]] std::span<const SprayShot> shots() const;
    [[nodiscard]] std::vector<std::size_t> selectedHoles() const;
    [[nodiscard]] QPolygonF lineThrough(std::span<const Vec2> holes) const;
    [[nodiscard]] Path kickPath(std::size_t hole) const;

    Content m_content;
    QImage m_picture;
    QRectF m_pictureArea;
    QRectF m_box; ///< That is being dragged round holes.
};

} // namespace sightline
