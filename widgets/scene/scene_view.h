#pragma once

#include "widgets/scene/scene_picture.h"
#include "widgets/scene/tools/scene_tool.h"
#include "widgets/viewport/viewport.h"

namespace sightline {

/// A frame in 3D. It routes the left button to handles, labels, rays and the tool, in that order.
class SceneView : public Viewport {
    Q_OBJECT

public:
    explicit SceneView(EditSink& sink);

    void setFrame(SceneFrame frame);
    /// The tool must outlive its use here. Ctrl reverses whether it snaps.
    void setTool(const SceneTool& tool, Snapping snapping);
    /// Shown in a corner, to tell one view from another.
    void setCaption(const QString& caption) { m_caption = caption; }
    /// Drawn with the next frame, and every one after it.
    void setAnnotations(DrawList annotations) { m_annotations = std::move(annotations); }
    /// With nothing selected, the whole scene.
    void frameSelection();
    [[nodiscard]] const SceneFrame& frame() const { return m_frame; }
    /// Returns the designer's own camera, unless it is still as the scene opened.
    [[nodiscard]] std::optional<Camera> movedCamera() const;
    using Viewport::setCamera;
    [[nodiscard]] std::vector<Handle> handles() const;
    /// The heat map's value under a point of the screen. Empty if there is none.
    [[nodiscard]] QString heatAt(QPointF point) const;

signals:
    /// An actor's label was clicked.
    void actorAsked(const std::string& actor);
    /// Or a planned path.
    void rayAsked(sightline::EventId ray);
    /// A tool that adds something has been used once.
    void toolUsed();

protected:
    void drawOverlay(QPainter& painter) override;
    [[nodiscard]] std::vector<QRectF> overlayBoxes() const override;
    [[nodiscard]] bool isCovered(Vec3 point) const override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// A rectangle that is being dragged round things to select them.
    struct Marquee {
        QPointF from;
        QPointF to;
        Selection kept;

        [[nodiscard]] QRectF area() const { return QRectF{from, to}.normalized(); }
        [[nodiscard]] bool isOpen() const { return (to - from).manhattanLength() > 6; }
    };

    void frameAsOpened();
    void followViewer();
    void endWaitingDrag();
    /// Returns false for a key that is no part of a length.
    bool type(const QKeyEvent& key);
    [[nodiscard]] std::optional<int> flatAxis() const;
    void redraw();
    void drawHeat(QPainter& painter) const;
    [[nodiscard]] QRectF captionBox() const;
    void drawHandles(QPainter& painter) const;
    void dragTo(ScenePointer pointer);
    [[nodiscard]] ScenePointer pointerOf(const QMouseEvent& event) const;
    [[nodiscard]] std::optional<Handle> handleAt(QPointF point) const;
    [[nodiscard]] std::optional<Path> labelAt(QPointF point) const;
    [[nodiscard]] std::optional<EventId> rayAt(QPointF point) const;
    /// Selects or asks about what is under a press. True if the press may go on to drag it.
    bool choose(const ScenePointer& down, bool extends);

    EditSink& m_sink;
    SceneFrame m_frame;
    const SceneTool* m_tool = nullptr;
    Snapping m_snapping;
    DragTracker<ScenePointer> m_drag;
    std::optional<QPointF> m_firstClick; ///< Of a tool that takes two, while its button is down.
    bool m_awaitsClick = false;
    ScenePointer m_dragged; ///< Where the drag was last.
    QString m_typed;        ///< During it.
    std::optional<Marquee> m_marquee;
    PreviewDrag m_preview; ///< While it is being drawn.
    DrawList m_sketched;   ///< It stays until the tool is put down.
    DrawList m_previewed;
    DrawList m_annotations;
    Backdrop m_backdrop;
    std::optional<Camera> m_freeCamera; ///< Kept while the frame is seen through an actor.
    bool m_isAsOpened = true;
    QPointF m_hover;
    QString m_hotHandle;
    QString m_caption;
};

} // namespace sightline
