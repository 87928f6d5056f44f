#pragma once

#include "widgets/viewport/labels.h"
#include "widgets/viewport/renderer.h"

#include <QSet>
#include <QTimer>
#include <QWidget>

namespace sightline {

/// Shows a DrawList, and lets the mouse and keys fly, orbit, pan and zoom. It knows nothing of documents.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport();

    [[nodiscard]] const Camera& camera() const { return m_camera; }
    [[nodiscard]] const DrawList& drawList() const { return m_list; }
    /// Keeps these points in view, through any resize, until the camera is moved.
    void zoomTo(std::vector<Vec3> points);
    /// A flat view has no perspective.
    void lookFrom(Vec2 look, bool isFlat);
    /// Takes the other's camera, now and whenever that moves.
    void follow(const Viewport& other);

    /// Where each label is on the screen. None covers another.
    [[nodiscard]] std::vector<PlacedLabel> placedLabels() const;
    /// Returns the symbol that is nearest to a point of the screen, if one is there.
    [[nodiscard]] std::optional<PlacedSymbol> symbolAt(QPointF point) const;

signals:
    void cameraChanged();

protected:
    void setDrawList(DrawList list);
    void setCamera(Camera camera);
    /// Over the bodies and marks, and under the labels.
    virtual void drawOverlay(QPainter& painter) = 0;
    /// Labels keep out of these.
    [[nodiscard]] virtual std::vector<QRectF> overlayBoxes() const { return {}; }
    /// Returns whether something is drawn between the camera and a symbol's point.
    [[nodiscard]] virtual bool isCovered(Vec3 /*point*/) const { return false; }
    /// Whether these buttons and keys move the camera, and so are not for a tool.
    static bool isNavigation(const QMouseEvent& event);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void cameraMoved();
    /// Draws again, as a draft if smooth pictures are slow and another change is likely to follow.
    void invalidate(bool inMotion);
    void fly();
    void hover(std::optional<QPointF> pointer);
    void drawMarks(QPainter& painter) const;
    void drawCompass(QPainter& painter) const;

    std::unique_ptr<Renderer> m_renderer;
    bool m_rendererTried = false;
    DrawList m_list;
    Camera m_camera;
    std::vector<Vec3> m_framed;
    QImage m_picture; ///< Null when it must be drawn again.
    QTimer m_settling;
    QTimer m_flight;
    QSet<int> m_heldKeys;
    QPointF m_lastMouse;
    std::vector<QRectF> m_paintedLabels;
    std::optional<QPointF> m_hovered; ///< The pointer, while it rests on a label or a symbol.
};

} // namespace sightline
