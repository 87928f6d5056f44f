#pragma once

#include "core/model/guards/guard.h"
#include "widgets/common/canvas.h"
#include "widgets/diagram/diagram_layout.h"

#include <set>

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
    /// The states and transitions that the run never used. They are dotted.
    void setUnused(std::set<Path> unused);
    /// Types a state's name or a transition's guard in place.
    void edit(const Path& thing);
    [[nodiscard]] const Diagram& diagram() const { return m_diagram; }
    [[nodiscard]] const Light& light() const { return m_light; }

protected:
    [[nodiscard]] QRectF contentBounds() const override;
    void draw(QPainter& painter) override;
    std::optional<CanvasDrag> press(const CanvasPointer& down) override;
    void doubleClick(const CanvasPointer& down) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct EdgeLook {
        QColor color;
        QString text;
        bool isLit = false;
    };
    [[nodiscard]] EdgeLook lookOf(const Diagram::Edge& edge) const;
    void drawLabel(QPainter& painter, const Diagram::Edge& edge) const;
    void drawNode(QPainter& painter, const Diagram::Node& node) const;
    [[nodiscard]] bool wouldConnect(const Diagram::Node& node, QPointF point) const;

    std::string m_name;
    Machine m_machine;
    Diagram m_diagram;
    Light m_light;
    std::set<Path> m_unused;
    bool m_connecting = false;
    std::optional<QPointF> m_connectingFrom;
};

} // namespace sightline
