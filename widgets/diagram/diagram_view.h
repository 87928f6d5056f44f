#pragma once

#include "core/model/guard.h"
#include "widgets/common/canvas.h"
#include "widgets/diagram/diagram_layout.h"

namespace sightline {

/// A state machine, lit by what one actor is doing with it.
class DiagramView : public Canvas {
    Q_OBJECT

public:
    struct Light {
        std::string state;
        Path lastTransition;
        std::optional<Senses> senses; ///< For the guards that leave `state`.
        Named<double> variables;
    };

    explicit DiagramView(EditSink& sink);

    void setMachine(const std::string& machine);
    void setLight(Light light);
    /// Makes a drag from anywhere on a state connect it, and not only one from its rim.
    void setConnecting(bool connecting) { m_connecting = connecting; }
    [[nodiscard]] const Diagram& diagram() const { return m_diagram; }
    [[nodiscard]] const Light& light() const { return m_light; }

protected:
    [[nodiscard]] QRectF contentBounds() const override;
    void draw(QPainter& painter) override;
    std::optional<CanvasDrag> press(const CanvasPointer& down) override;
    void doubleClick(const CanvasPointer& down) override;

private:
    struct EdgeLook {
        QColor color;
        QString text;
        bool isLit = false;
    };
    [[nodiscard]] EdgeLook lookOf(const Diagram::Edge& edge) const;
    void drawNode(QPainter& painter, const Diagram::Node& node) const;
    [[nodiscard]] bool wouldConnect(const Diagram::Node& node, QPointF point) const;

    std::string m_name;
    Machine m_machine;
    Diagram m_diagram;
    Light m_light;
    bool m_connecting = false;
    std::optional<QPointF> m_connectingFrom;
};

} // namespace sightline
