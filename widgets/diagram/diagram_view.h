#pragma once

#include "widgets/common/canvas.h"
#include "widgets/diagram/diagram_painter.h"

namespace sightline {

/// A state machine, lit by what one actor is doing with it.
class DiagramView : public Canvas {
    Q_OBJECT
public:
    explicit DiagramView(EditSink& sink);

    /// `placed` is the machine as `withStatesPlaced` gave it, which may be an edit behind, or null while that is
    /// awaited. It gives the places of the states that have none of their own.
    void setMachine(const std::string& machine, const Machine* placed);
    void setLight(DiagramLight light);
    /// Makes a drag from anywhere on a state connect it, and not only one from its rim.
    void setConnecting(bool connecting) { m_connecting = connecting; }
    /// The states and transitions that the run never used. They are dotted.
    void setUnused(std::set<Path> unused);

    /// Types a state's name or a transition's guard in place.
    void edit(const Path& thing);
    /// Adds a state to a state or to the machine, and opens its name for typing.
    void addState(const Path& parent, std::optional<QPointF> point = {});
    void toggleFold(const Path& state);

    [[nodiscard]] const Diagram& diagram() const { return m_diagram; }
    [[nodiscard]] const DiagramLight& light() const { return m_light; }
    [[nodiscard]] DiagramPainter picture() const;

protected:
    [[nodiscard]] QRectF contentBounds() const override;
    void draw(QPainter& painter) override;
    std::optional<CanvasDrag> press(const CanvasPointer& down) override;
    void doubleClick(const CanvasPointer& down) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Returns the document with each state held where it is now.
    [[nodiscard]] Document pinned() const;
    /// Returns the transition or the state at a point, or an empty path.
    [[nodiscard]] Path thingAt(QPointF point, const DiagramPainter& shown) const;
    [[nodiscard]] bool wouldConnect(const Diagram::Node& node, QPointF point) const;
    void placeLabelsForZoom();

    std::string m_name;
    Machine m_machine; ///< With a position for each state.
    Diagram m_diagram;
    double m_labelScale = 0; ///< That for which the labels were placed.
    DiagramLight m_light;
    std::set<Path> m_unused;
    Path m_pointedAt;
    Path m_toEdit; ///< A new state that is yet to be placed.
    bool m_connecting = false;
    std::optional<QPointF> m_connectingFrom;
};

} // namespace sightline
